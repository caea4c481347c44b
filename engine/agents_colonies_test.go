package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"starpost/engine/bot"
	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// intrigue is a game of colonies with agents, in which the second empire also has Deneb II and Deneb III.
func intrigue(t *testing.T, settings ...string) *rig {
	t.Helper()
	r := ruledBy(t, "classic", append([]string{"systems.agents=true", detection("U")}, settings...)...)
	only(r, "")
	g := rigged(t, r)
	for _, name := range []string{"Deneb II", "Deneb III"} {
		c := g.w.Settle(g.w.Planet(g.w.SlotNamed(name)), g.crown)
		c.Settlement = g.crown.Colonies[0].Settlement
	}
	g.crown.Fleets = nil
	g.pass(1)
	return g
}

func (g *rig) colony(name string) view.Colony {
	for _, c := range g.Position(g.w.Planet(g.w.SlotNamed(name)).Owner).View().Colonies {
		if c.Name == name {
			return c
		}
	}
	g.Fatalf("no colony %s", name)
	return view.Colony{}
}

// told gives the level and cause of an empire's first event of a kind.
func (g *rig) told(e *world.Empire, kind string) []string {
	for _, event := range e.Events {
		if event.Kind == kind {
			return []string{string(event.Level), event.Why}
		}
	}
	return nil
}

func TestCharactersInDifferentPlacesTakeOneOrder(t *testing.T) {
	g := intrigue(t, hits("diplomacy", 0))
	where := func() (planets []view.PlanetID) {
		for _, c := range g.crown.Agents.Characters {
			planets = append(planets, c.Planet)
		}
		return planets
	}
	g.play(g.crown, "{dispatch: A1, to: Deneb II}")
	g.play(g.crown, "{dispatch: [A1, A2], to: Deneb III}")
	g.want("after meeting", where(), "[403 403 503]")
	// Nothing is left to win at home, so A3 is refused, and A1 with it.
	const both = "{mission: diplomacy, with: [A1, A3]}"
	g.refuses(g.crown, "cannot be tried on Altair III", both)
	g.Resolve(Orders{g.crown.ID: g.lines(both)})
	g.want("A1 after a refusal", g.crown.Agents.Characters[0].Idle(), true)
	g.play(g.crown, "{mission: diplomacy, with: [A1, A3], at: Deneb II}")
	g.want("on a mission", where(), "[402 403 402]")
	g.want("teams at work", len(g.crown.Agents.Operations[0].Attempts), 1)
}

func TestLoyaltyLeftAloneStaysPut(t *testing.T) {
	g := intrigue(t)
	g.pass(10)
	g.want("a home, a colony, and the characters", []int{g.mood("Altair III").Step, g.mood("Deneb II").Step, len(g.crown.Agents.Characters)}, "[-2 -1 3]")
}

func TestTaxBuysMoneyWithLoyalty(t *testing.T) {
	g := intrigue(t)
	heads := g.colony("Deneb II").Population
	g.receipt(g.crown, "brings Deneb II to rebellion in 16 turns", "{tax: full, at: Deneb II}")
	g.play(g.crown, "{tax: full, at: Deneb II}")
	g.want("the tax", g.crown.Ledger[0], view.Entry{Reason: "taxes", Stock: view.Stock{Money: heads.Mul(rules.One / 5)}})
	// A quarter of a step each turn: loyal to unrest is three steps, and one more is rebellion.
	g.pass(14)
	g.want("after 15 turns", []any{g.mood("Deneb II").Step, g.mood("Deneb II").Pressure}, "[2 0.75]")
	g.pass(1)
	g.want("the news", g.told(g.crown, "rebellion"), "[setback full tax]")
	g.want("after 16", []any{g.mood("Deneb II").State, g.colony("Deneb II").Output}, []any{view.Rebellion, view.Output{}})
	g.want("the domino, which passes the home by", []int{g.mood("Deneb III").Step, g.mood("Altair III").Step}, "[0 -2]")
	g.pass(7)
	g.want("seven turns of 0.15 next door", g.mood("Deneb III").Step, 1)
	g.play(g.crown, "{tax: normal}")
	g.want("with no patron it burns out", g.mood("Deneb II").State, view.Stopped)
	g.pass(30)
	g.want("and settles", []any{g.mood("Deneb II").State, g.mood("Deneb II").Step}, "[ -1]")
}

func TestFamineAndConquestLowerLoyalty(t *testing.T) {
	g := intrigue(t)
	for range 3 {
		g.crown.ColonyOn(g.w.SlotNamed("Deneb II")).Diet = 0
		g.pass(1)
	}
	g.want("three turns of 0.34", g.mood("Deneb II").Step, 0)
	conquer := func(by int) {
		g.w.Transfer(g.w.Planet(g.w.SlotNamed("Deneb III")), g.w.Empires[by]).Taken = g.w.Tick + 1
		g.pass(1)
	}
	conquer(0)
	g.want("conquered", []any{g.mood("Deneb III").Step, g.mood("Deneb III").Patron}, "[1 2]")
	conquer(1)
	g.want("won back", g.mood("Deneb III").Step, -1)
}

func TestAnAgentCanWinAColonyOver(t *testing.T) {
	g := intrigue(t, hits("diplomacy", 1), hits("start_rebellion", 1), "agents.unrest.defect=1")
	g.refuses(g.rebels, "not seen", "{mission: diplomacy, at: Deneb II}")
	g.rebels.Remember(world.Memory{System: 4, Sighting: *g.crown.Recall(4)})
	g.receipt(g.rebels, "arrives in turn 3", "{mission: diplomacy, at: Deneb II}") // 30 light years at 20
	g.play(g.rebels, "{mission: [diplomacy, start rebellion], at: Deneb II}")
	g.pass(1)
	g.want("the first step is news", g.told(g.crown, "loyalty_moved"), "[setback a rival's agitators]")
	g.pass(3)
	g.want("three steps and a rising", g.mood("Deneb II").State, view.Rebellion)
	g.want("whose work it is", g.told(g.crown, "rebellion"), "[setback a rival's agitators]")
	g.want("and to those who did it", g.told(g.rebels, "rebellion"), "[good your agents]")
	g.want("strangers that its owner sees", g.Position(2).View().Agents.Worlds.On(402).Regions[0].Strangers, "[]")
	// A base with a number that its new owner has not issued fails the audit unless it is renumbered.
	g.crown.LastShip += 50
	g.crown.ColonyOn(402).Bases = []*world.Ship{stats.NewShip(g.w.Actor(g.crown), "scout")}
	g.pass(2)
	g.want("its owner", g.w.Planet(402).Owner, 2)
	g.pass(1)
	g.want("its owner after three turns", g.w.Planet(402).Owner, 1)
}

func TestAMissionIsRefusedByWhatWasLastSeen(t *testing.T) {
	g := intrigue(t)
	old := *g.crown.Recall(4)
	old.Planets = slices.Clone(old.Planets)
	for i := range old.Planets {
		old.Planets[i].Owner = 0
	}
	g.rebels.Remember(world.Memory{System: 4, Sighting: old})
	g.pass(1)
	g.refuses(g.rebels, "when you last saw it", "{mission: diplomacy, at: Deneb II}")
}

func TestAGarrisonQuellsOrPurges(t *testing.T) {
	g := intrigue(t, "agents.unrest.quell=1")
	c := g.crown.ColonyOn(402)
	c.Mood.State, c.Mood.Since = view.Rebellion, g.w.Tick
	g.play(g.crown, "{atrocity: purge, at: Deneb II}")
	g.want("with no troops", []any{c.Mood.State, len(g.crown.Agents.Policy.Atrocities)}, "[rebellion 0]")
	c.Troops = 20
	g.pass(1)
	g.want("with some", c.Mood.State, view.Stopped)

	c.Mood.State = view.Rebellion
	heads := c.Population
	g.play(g.crown, "{atrocity: purge, at: Deneb II}")
	g.want("a purge", []any{c.Mood.State, c.Population < heads*9/10, g.mood("Deneb III").Step, g.mood("Altair III").Step}, "[ true 0 -1]")
}

// Random intrigue, on top of a computer player's colonies and wars, must break nothing and replay exactly.
func TestAgentsBesideColonies(t *testing.T) {
	r := ruledBy(t, "classic", "systems.agents=true", "events.enabled=true", "galaxy.stars=24")
	for seed := range uint64(long(1, 12)) {
		g, dice, missions := botGame(t, r, seed, 4), rand.New(rand.NewPCG(seed, 2)), 0
		for g.Turn() <= long(40, 120) && !g.w.Over {
			given, stored := botOrders(g), reloaded(t, g)
			if v := g.Position(1).View(); len(v.Agents.Worlds) > 0 {
				given[1] = append(given[1], atRandom(v, dice)...)
			}
			given[2] = bot.Play(g.Position(2).View(), "intrigue")
			g.Position(2).Forecast(given[2])
			g.Resolve(given)
			must(t, g.Audit())
			if stored.Resolve(given); !sameBytes(stored.Save(), g.Save()) {
				t.Fatalf("seed %d: turn %d does not replay", seed, g.Turn()-1)
			}
			for _, e := range g.w.Empires[1:] {
				missions += len(e.Agents.Operations)
				for _, result := range e.Results {
					if result.Refused() {
						t.Fatalf("seed %d, turn %d: %+v", seed, g.Turn()-1, result)
					}
				}
			}
		}
		if missions == 0 {
			t.Errorf("seed %d: the computer ran no mission", seed)
		}
	}
}

// BenchmarkAgents times turn 20 of a large game with and without agents: orders, the turn and every view.
func BenchmarkAgents(b *testing.B) {
	for _, on := range []string{"false", "true"} {
		b.Run(on, func(b *testing.B) {
			r := ruledBy(b, "classic", "galaxy.stars=500", "systems.agents="+on)
			g := botGame(b, r, 1, 78)
			for g.Turn() < 20 {
				g.Resolve(botOrders(g))
			}
			for b.Loop() {
				next := reloaded(b, g)
				next.Resolve(botOrders(next))
			}
		})
	}
}
