package engine

import (
	"slices"

	"starpost/engine/internal/sight"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
)

// Commons is the public part of a game. It is safe to share between goroutines.
type Commons struct {
	public *world.Public
	rules  *rules.Rules
}

// Turn is the turn whose orders are awaited.
func (c *Commons) Turn() int { return c.public.Turn }

// Rules are the game's, under the overrides that hold for every empire.
func (c *Commons) Rules() *rules.Rules { return c.rules }

// Powers lists the empires in ID order.
func (c *Commons) Powers() []view.Power { return c.public.Powers }

// FindEmpire returns an empire by name.
func (c *Commons) FindEmpire(name string) (view.EmpireID, error) { return c.public.FindEmpire(name) }

// Outcome reports whether the game is over, and who won it.
func (c *Commons) Outcome() (over bool, winners []string) {
	for _, id := range c.public.Winners {
		winners = append(winners, c.public.Power(id).Name)
	}
	return c.public.Over, winners
}

// Awaits reports whether an empire has a move to make this turn.
func (c *Commons) Awaits(id view.EmpireID) bool {
	for _, s := range inPlay(c.rules) {
		if s.waits != nil && !s.waits(c.public, id) {
			return false
		}
	}
	return !c.public.Over && c.public.Alive(id)
}

// Position is the public part with one empire's. Views, receipts and forecasts
// are made from it alone, so none can hold another's secret.
// Even reading it packs and opens its memories, so it serves one goroutine at a time.
type Position struct {
	*Commons
	empire *world.Empire
}

// Copy is the position for another goroutine.
func (p *Position) Copy() *Position { return &Position{p.Commons, clone(p.empire)} }

// View is what the empire knows.
func (p *Position) View() *view.Empire {
	a := world.NewActor(p.public, p.empire, p.rules)
	v := &view.Empire{
		Game: p.public.Name, Scenario: p.rules.Scenario, Turn: p.public.Turn, Rules: a.Rules,
		Self:  view.Self{Power: *p.public.Power(a.ID), Species: a.Species, Home: a.Home.System(), Score: total(a), ScoreParts: scoreParts(a)},
		Stock: a.Stock, Ending: p.public.Ending,
		Orders: a.Results, Events: slices.Clone(a.Events), News: slices.Clone(p.public.News),
		Stars: p.public.Stars, Powers: p.public.Powers,
		Standings: slices.Concat(p.public.Leaders, a.Standings), History: a.History,
	}
	v.Ledger = a.Ledger
	v.Over, v.Winners = p.Outcome()
	sight.Describe(a, v)
	for _, s := range inPlay(p.rules) {
		if s.describe != nil {
			s.describe(a, v)
		}
	}
	return v
}

// Check says what the turn will make of each line, and changes nothing.
func (p *Position) Check(lines []orders.Line) []view.OrderResult {
	return obey(world.NewActor(p.public, clone(p.empire), p.rules), lines)
}

// Forecast plays the turn on a world made from what the empire knows, and
// returns the view that it would then have. Its Orders are what Check returns.
func (p *Position) Forecast(lines []orders.Line) *view.Empire {
	e := clone(p.empire)
	// Only what a step could change is copied: no star, and no claim in a system never seen.
	public := *p.public
	public.Stars, public.Claims.Map = nil, nil
	for _, m := range e.Known {
		public.Claims.Map = append(public.Claims.Map, p.public.Claims.In(m.System)...)
	}
	w := &world.World{Public: clone(&public), Empires: []*world.Empire{e}, Rules: p.rules}
	w.ShareStars(p.public)
	w.Hidden = &world.Hidden{Systems: sight.Imagine(w.Actor(e))}
	play(&world.Turn{World: w, Forecast: true}, Orders{e.ID: lines})
	return (&Position{&Commons{w.Public, p.rules}, e}).View()
}
