package agents

import (
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// climate is what bears on the loyalty of all one empire's colonies.
type climate struct {
	world.Actor
	field   *stats.Field
	stirred map[world.SystemID]bool // systems in or next to a rebellion
}

func newClimate(a world.Actor) *climate {
	m := &climate{Actor: a, field: stats.Influences(a).Only("loyalty")}
	for _, c := range a.Colonies {
		if !c.Mood.Revolting() {
			continue
		}
		if m.stirred == nil {
			m.stirred = map[world.SystemID]bool{}
		}
		m.stirred[c.Planet.System()] = true
		for _, id := range a.Public.Star(c.Planet.System()).Lanes {
			m.stirred[id] = true
		}
	}
	return m
}

func restingStep(a world.Actor, c *world.Colony) int {
	return choose(c.Planet == a.Home, a.Rules.Agents.Unrest.CapitalRest, a.Rules.Agents.Unrest.Rest)
}

func (m *climate) tax(c *world.Colony) *rules.Tax {
	return m.Rules.Agents.Taxes[m.Agents.Policy.TaxOn(&m.Rules.Agents, c.Planet)]
}

// causes lists the steps against its ruler that a colony takes each tick. With
// no grievance, it settles back to where it began.
func (m *climate) causes(c *world.Colony, site *stats.Site) []view.Influence {
	r := &m.Rules.Agents.Unrest
	var causes []view.Influence
	add := func(source string, amount world.Num, applies bool) {
		if applies && amount != 0 && !c.Mood.Revolting() {
			causes = append(causes, view.Influence{Source: source, Amount: amount})
		}
	}
	if tax := m.tax(c); tax.Anger != 0 {
		add(tax.Name+" tax", tax.Anger, true)
	}
	add("famine", r.Famine, c.Diet == 0 && m.Rules.On(rules.ColonySystem))
	add("a rebellion nearby", r.Spread, m.stirred[c.Planet.System()])
	for _, cause := range m.field.Causes(site, "loyalty") {
		add(cause.Source, -cause.Amount.Mul(r.Meter), true)
	}
	if !slices.ContainsFunc(causes, func(c view.Influence) bool { return c.Amount > 0 }) {
		lean := rules.N(c.Mood.Step-restingStep(m.Actor, c)) + c.Mood.Pressure
		add("time", -min(r.Recovery, lean), lean > 0)
	}
	return causes
}

// govern levies an empire's taxes, and lets each colony's grievances build or fade.
func (s *stage) govern(a world.Actor) {
	m := newClimate(a)
	for _, c := range slices.Clone(a.Colonies) {
		if acknowledge(s.Turn, a, c); c.Mood.Revolting() {
			s.revolt(a, c)
			continue
		}
		due := c.Population.Mul(m.tax(c).Share)
		paid := a.Stock.Money+due >= 0
		if paid {
			a.Book("taxes", view.Stock{Money: due})
		}
		worst := view.Influence{}
		for _, cause := range m.causes(c, stats.SiteOf(s.World, c)) {
			if paid || cause.Source != m.tax(c).Name+" tax" {
				c.Mood.Pressure += cause.Amount
			}
			if max(cause.Amount, -cause.Amount) > max(worst.Amount, -worst.Amount) {
				worst = cause
			}
		}
		steps := c.Mood.Pressure.Int()
		if c.Mood.Pressure -= rules.N(steps); steps != 0 {
			s.Stir(world.Stir{Planet: c.Planet, Why: worst.Source, Steps: steps, Ignites: true})
		}
	}
}

// acknowledge brings a colony's mood up to date with who owns it.
func acknowledge(t *world.Turn, a world.Actor, c *world.Colony) {
	old := c.Mood
	if old.State == view.Stopped {
		c.Mood.State = view.Governed
	}
	if old.Master == a.ID {
		return
	}
	c.Mood = world.Mood{Step: restingStep(a, c), Master: a.ID, Coups: old.Coups, Summoned: old.Summoned}
	if old.Master != 0 && c.Taken == t.Tick && old.Patron != a.ID {
		c.Mood.Patron = old.Master
		t.Stir(world.Stir{Planet: c.Planet, Why: "conquest", Steps: a.Rules.Agents.Unrest.Conquest})
	}
}

// revolt plays one tick of a rebellion: a garrison may put it down, and without
// one it may go over to its patron or burn itself out. A home never defects.
func (s *stage) revolt(a world.Actor, c *world.Colony) {
	if s.Forecast {
		return
	}
	r, p := &a.Rules.Agents.Unrest, s.Planet(c.Planet)
	troops, _ := stats.Troops(s.World, view.Spot{Planet: p.ID, Region: 1}, a.Empire)
	fleets, _ := stats.Troops(s.World, view.Spot{Planet: p.ID}, a.Empire)
	guarded, lasted, dice := troops+fleets > 0, s.Tick-c.Mood.Since, s.Dice(int(p.ID))
	patron := s.Empire(c.Mood.Patron)
	switch {
	case guarded && world.Happens(dice, r.Quell):
		s.Stir(world.Stir{Planet: p.ID, State: view.Stopped, Why: "the garrison put it down"})
	case !guarded && lasted >= r.DefectAfter && world.Happens(dice, r.Defect) && patron != nil && s.Alive(patron.ID) && p.ID != a.Home && len(a.Colonies) > 1:
		event := view.Event{Kind: "defected", Level: view.Setback, System: p.ID.System(), Place: s.PlanetName(p.ID), Who: s.Power(patron.ID).Name, What: a.Name()}
		s.Tell(a.Empire, event)
		event.Level = view.Good
		s.Tell(patron, event)
		won := s.Transfer(p, patron)
		won.Mood = world.Mood{Master: patron.ID, Patron: a.ID}
		for _, base := range won.Bases {
			stats.Adopt(s.Actor(patron), a, base)
		}
	case lasted >= r.BurnsOut:
		s.Stir(world.Stir{Planet: p.ID, State: view.Stopped, Why: "it burnt itself out"})
	}
}
