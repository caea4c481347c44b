package reports

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"starpost/engine"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
)

// opening is the first report of a game of standard, for a test to alter.
func opening(t *testing.T) *Report {
	t.Helper()
	_, all := played(t, "standard", twoSeats, 0)
	all[0].Turn = 2
	return all[0]
}

// offered gives the orders of some hints, a hint to a line.
func offered(hints []hint) string {
	var b strings.Builder
	for _, h := range hints {
		for _, line := range h.lines() {
			b.WriteString(line.String())
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func wantText(t *testing.T, what, text string, holds bool, part string) {
	t.Helper()
	if strings.Contains(text, part) != holds {
		t.Errorf("%s: holding %q should be %v of:\n%s", what, part, holds, text)
	}
}

// menaced puts foreign warships one lane from an empire's home.
func menaced(r *Report, strength int) {
	near := r.Star(r.Self.Home).Lanes[0]
	r.Contacts = append(r.Contacts, view.Contact{ID: "C1", Owner: 2, System: near, Armed: 1, Strength: strength, Hostile: true, Seen: r.Turn})
}

func TestDefenceAdviceCountsWhatIsOnItsWay(t *testing.T) {
	r := opening(t)
	home, hits := r.Colonies[0].Name, r.DesignNamed("Missile Base").Hits
	menaced(r, defence(r.Empire, r.Self.Home)+2*hits)
	wantText(t, "two bases short", offered(defenceHints(r.Empire)), true, "count: 2")
	r.Production = []view.Project{{ID: "P1", Name: "Missile Base", Ship: true, Finishes: 9, At: home, Count: 1}}
	wantText(t, "with one on order", offered(defenceHints(r.Empire)), true, "{build: Missile Base, at: "+home+", position: 1}")
	wantText(t, "the template", string(r.Template("k")), true, "1 on order")
	r.Fleets = append(r.Fleets, view.Fleet{ID: "F9", Strength: hits, Route: []view.Stop{{System: r.Self.Home, Turn: 2}}})
	wantText(t, "and a fleet coming", offered(defenceHints(r.Empire)), false, "build")
}

func TestSettlingAdviceCountsTheShipsOnOrder(t *testing.T) {
	r := opening(t)
	best := prospects(r.Empire)
	first, second := "{colonize: "+best[0].Name+"}", "{colonize: "+best[1].Name+"}"
	wantText(t, "with one ship", offered(settleHints(r.Empire)), true, first+"\n")
	wantText(t, "with one ship", offered(settleHints(r.Empire)), true, "}"+second)

	r.Fleets = slices.DeleteFunc(r.Fleets, view.Fleet.CanSettle)
	r.Production = []view.Project{{ID: "P1", Name: "Colony Ship", Ship: true, Finishes: 9, Count: 1, Repeat: true, Settling: []string{best[0].Name, best[1].Name}}}
	r.ProductionPoints.Spent = r.ProductionPoints.Available
	wantText(t, "with a repeating build booked up, and no points free", offered(settleHints(r.Empire)), false, "colonize")
	r.ProductionPoints.Spent = 0
	wantText(t, "with points for a ship that need not wait", offered(settleHints(r.Empire)), true, "}"+second)
	wantText(t, "the planet that is served", offered(settleHints(r.Empire)), false, first)
}

func TestSettlersDoNotCrowdOutWarships(t *testing.T) {
	r := opening(t)
	r.ProductionPoints = view.Points{Available: rules.N(100)}
	mail := strings.Join(r.pressing(), "\n")
	wantText(t, "the mail", mail, true, "{build: Colony Ship")
	wantText(t, "the mail", mail, true, "{build: Corvette")
}

func TestABlockadeIsMetWithWarshipsBuiltElsewhere(t *testing.T) {
	r := opening(t)
	menaced(r, r.DesignNamed("Corvette").Hits)
	outpost := colonyOf(view.PlanetID(r.Contacts[0].System)*100+1, "Outpost", 2, 12)
	outpost.Blockaded, r.ProductionPoints.Spent = true, r.ProductionPoints.Available
	r.Colonies = append(r.Colonies, outpost)
	wantText(t, "with no fleet", offered(shipHints(r.Empire)), true, "{build: Corvette, at: "+r.Colonies[0].Name)
	r.Production = []view.Project{{Name: "Corvette", Ship: true, Count: 20}}
	wantText(t, "with some that are stalled", offered(shipHints(r.Empire)), true, "Corvette")
	r.Production[0].Finishes = 9
	wantText(t, "with enough on order", offered(shipHints(r.Empire)), false, "Corvette")
}

func TestALostScoutIsReplacedOnce(t *testing.T) {
	r := opening(t)
	wantText(t, "with scouts", offered(scoutHints(r.Empire)), false, "build")
	r.Fleets = nil
	wantText(t, "with none", string(r.Template("k")), true, "You have no scout left")
	r.Production = []view.Project{{Name: "Scout", Ship: true, Finishes: 9, Count: 1}}
	wantText(t, "with one on order", offered(scoutHints(r.Empire)), false, "build")
}

func TestAdviceLeavesToGovernorsWhatIsTheirs(t *testing.T) {
	r := opening(t)
	r.Production = []view.Project{{ID: "P1", Name: "Supply Depot", Waiting: "population under 15"}}
	wantText(t, "alone", r.Body().Text, true, "never be finished")
	wantText(t, "alone", offered(r.hints()), true, "{survey")
	r.Production[0].Delegated = true
	r.Staff = view.Staff{Governors: []view.Governor{{Duties: []string{view.BuildingDuty}}}, Research: true, Surveys: true}
	wantText(t, "governed", r.Body().Text, false, "never be finished")
	wantText(t, "governed", r.Body().Text, false, "go unused")
	wantText(t, "governed", r.Body().Text, true, "(left to governors)")
	wantText(t, "governed", offered(r.hints()), false, "{survey")
}

func TestAnInstallationGoesWhereItYieldsMost(t *testing.T) {
	r := opening(t)
	planet, fits := r.Colonies[0].Planet, []string{"gem_works"}
	r.Claims.Regions = []view.Region{
		{Name: "Poor", Planet: planet, Surveyed: true, Resources: 1, Fits: fits}, {Name: "Rich", Planet: planet, Surveyed: true, Resources: 9, Fits: fits},
	}
	r.Stock.Money = rules.N(10_000)
	wantText(t, "with money", strings.Join(r.pressing(), "\n"), true, "- {buy: Gem Works}\n- {deploy: Gem Works, at: Rich}")
	r.Claims.Tokens = []view.Token{{ID: "gem_works", Count: 1}}
	if got := offered(claimHints(r.Empire)); got != "{deploy: Gem Works, at: Rich}\n" {
		t.Errorf("with a token: %s", got)
	}
}

func TestLoyaltyAdviceKnowsWhatIsBeingDone(t *testing.T) {
	r := opening(t)
	d, all := r.Agents.Worlds.On(r.Colonies[0].Planet), func() string { return r.Body().Text + offered(r.hints()) }
	d.Step = rules.Loyal
	wantText(t, "loyal", all(), false, "{mission: diplomacy")

	d.Step, d.Causes = rules.Dissent-1, []view.Influence{{Source: "full tax", Amount: dec(0.25)}}
	wantText(t, "slipping", all(), true, "Loyalty is falling on "+d.Name+". The cause is full tax.")
	wantText(t, "slipping", all(), true, "{tax: light")

	d.Step = rules.Restless
	wantText(t, "in unrest", all(), true, "Try lighter taxes and a diplomacy mission.")
	wantText(t, "in unrest", all(), true, "{mission: diplomacy, at: "+d.Name)
	wantText(t, "in unrest", r.Body().Text, true, "- {mission: diplomacy")
	r.Agents.Policy.Tax = "light"
	r.Agents.Characters[0].Task = view.Task{Goal: d.Planet, Missions: []string{rules.Diplomacy}}
	for _, needless := range []string{"Try ", "{tax", "{mission: diplomacy, at"} {
		wantText(t, "with both in hand", all(), false, needless)
	}

	d.State = view.Rebellion
	wantText(t, "garrisoned", all(), true, "keep it from defecting")
	r.Garrisons = nil
	wantText(t, "unguarded", all(), true, "it may defect")

	d.State, d.Step, d.Causes = view.Governed, rules.Patriotic, nil
	wantText(t, "won back", all(), true, "{tax: normal")
}

func TestIdleCharactersAreSentAfterDetectedAgents(t *testing.T) {
	r := opening(t)
	d := r.Agents.Worlds.On(r.Colonies[0].Planet)
	d.Regions = []view.Quarter{{}, {Ground: rules.Ground{Terrain: "urban"}, Strangers: []view.Stranger{{Name: "Pax", Owner: 2}}}}
	for i, a := range r.Agents.Characters {
		a.Region = 1 + i%2
	}
	wantText(t, "the mail", r.Body().Text, true, "{dispatch: [A1, A3], to: "+d.Name+", region: urban}")
}

func TestTheHeadlineIncomeIsWhatATurnBrings(t *testing.T) {
	g, _ := played(t, "standard", twoSeats, 0, "events.enabled=false")
	g.Resolve(engine.Orders{1: readOrders(t, "{tax: full}\n{build: Corvette, count: 2}").Lines})
	for len(g.Position(1).View().Production) > 0 {
		g.Resolve(nil)
	}
	before := g.Position(1).View()
	g.Resolve(nil)
	after := g.Position(1).View()
	for _, reason := range []string{"wages", "taxes"} {
		if !slices.ContainsFunc(after.Ledger, func(e view.Entry) bool { return e.Reason == reason }) {
			t.Errorf("the turn had no %s", reason)
		}
	}
	wantText(t, "the headline", colonySummary(before)[4].Value, true, "("+signed(after.Stock.Money-before.Stock.Money)+" a turn)")
}

func TestSuggestionsLeaveOutWhatOnlyPreparesAnotherLine(t *testing.T) {
	lines := readOrders(t, "{split: F1, ships: S1, name: Group}\n{design: Mark 2}\n{research: Optics}").Lines
	got := BestFew(lines, func(lines []orders.Line) (results []view.OrderResult) {
		for _, line := range lines {
			results = append(results, view.OrderResult{Order: line.String()})
		}
		return results
	})
	if !slices.Equal(got, []string{"{research: Optics}"}) {
		t.Errorf("got %q", got)
	}
}

// The search stops early, and must find what a look at every planet would.
func TestPlacesToSettleAreTheBestThatAreKnown(t *testing.T) {
	_, all := played(t, "standard", []engine.Seat{{Name: "A"}, {Name: "B"}, {Name: "C"}, {Name: "D"}}, 9, "galaxy.stars=80")
	leftOut := 0
	for _, r := range all {
		var homes []view.SystemID
		for _, c := range r.Colonies {
			homes = append(homes, c.Planet.System())
		}
		var want, got []view.Num
		for way := range view.Ways(r.Stars, homes...) {
			for _, p := range cmp.Or(r.System(way.To), &view.System{}).Planets {
				if fitToSettle(p.Prospect) && contested(r.Empire, way.To) {
					want = append(want, appeal(p.Prospect, way.Length)/2)
				} else if fitToSettle(p.Prospect) {
					want = append(want, appeal(p.Prospect, way.Length))
				}
			}
		}
		slices.SortFunc(want, func(a, b view.Num) int { return cmp.Compare(b, a) })
		for _, p := range prospects(r.Empire) {
			got = append(got, p.appeal)
		}
		if leftOut += len(want) - len(got); !slices.Equal(got, want[:min(len(want), prospectsShown)]) {
			t.Errorf("%s is offered %v of %v", r.Self.Name, got, want)
		}
	}
	if leftOut == 0 {
		t.Error("nobody knew more planets than are listed")
	}
}
