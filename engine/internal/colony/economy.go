package colony

import (
	"cmp"
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Economy runs every empire's colonies for one tick: maxima, output, food,
// health, upkeep, research and production, growth.
func Economy(t *world.Turn) {
	t.EachApart(func(a world.Actor) {
		k := reckon(a, inWorld(t), false)
		a.Book("spare food", view.Stock{Food: k.pooled.Food})
		a.Book("food sent to colonies", view.Stock{Food: -k.sent})
		feedMigrants(t, a, k.toMigrants)
		a.Book("trade", view.Stock{Money: k.pooled.Money})
		payUpkeep(t, a)

		research, production := researchWork(a, k), productionWork(a, k)
		research.fund()
		spent := production.fund()
		research.commit()
		production.commit()
		a.Book("mining", view.Stock{Minerals: k.pooled.Minerals})
		a.Book("production", view.Stock{Minerals: -spent})

		for _, s := range k.sites {
			if s.diet == 0 && s.Diet != 0 {
				t.Tell(a.Empire, eventAt(t, s.Planet, "famine", view.Setback))
			}
			s.grow(&a.Rules.Colonies)
			perish(t, a, s.Colony)
		}
	})
}

func eventAt(t *world.Turn, planet world.PlanetID, kind string, level view.Level) view.Event {
	return view.Event{Kind: kind, Level: level, System: planet.System(), Place: t.PlanetName(planet)}
}

// perish ends a colony that has too few people left.
func perish(t *world.Turn, a world.Actor, c *world.Colony) {
	if c.Population < a.Rules.Colonies.Growth.Extinct {
		t.Tell(a.Empire, eventAt(t, c.Planet, "colony_died", view.Setback))
		t.Abandon(t.Planet(c.Planet))
	}
}

// grow works every change out from the values before any of them.
func (s *site) grow(r *rules.Colonies) {
	cut := s.limits.cut(s.Colony)
	built, most := cut.Meters.Construction, s.limits.meters.Construction.Max
	for i, level := range cut.Levels() {
		change := built.Div(r.MeterDrag + *level)
		if level == &cut.Meters.Construction {
			pace := (s.Population + r.Construction.PopulationOffset).Mul(r.Construction.Rate)
			change = (built + rules.One).Mul(pace).MulDiv(most-built, most+rules.One)
		}
		*s.Levels()[i] = min(*level+change, s.limits.meters.All()[i].Max)
	}
	s.Population, s.Diet, s.Health = s.nextPopulation(r), s.diet, s.health
	s.Evacuating, s.Refocused = 0, false
}

// payUpkeep pays for buildings from the oldest on. The first that cannot be paid
// for goes idle with all that are newer, until there is money again.
func payUpkeep(t *world.Turn, a world.Actor) {
	type bill struct {
		*world.Colony
		id     string
		upkeep Num
		idle   bool
	}
	var bills []bill
	for _, c := range a.Colonies {
		for _, id := range c.Buildings {
			if b := a.Rules.Buildings[id]; b != nil && b.Upkeep > 0 {
				bills = append(bills, bill{c, id, b.Upkeep, slices.Contains(c.Idle, id)})
			}
		}
		c.Idle = nil
	}
	slices.SortStableFunc(bills, func(x, y bill) int { return cmp.Compare(x.Built[x.id], y.Built[y.id]) })
	var paid Num
	broke := false
	for _, b := range bills {
		if broke = broke || paid+b.upkeep > a.Stock.Money; !broke {
			paid += b.upkeep
			continue
		}
		if b.Idle = append(b.Idle, b.id); !b.idle {
			event := eventAt(t, b.Planet, "building_idle", view.Setback)
			event.What = a.Rules.Buildings.Name(b.id)
			t.Tell(a.Empire, event)
		}
	}
	a.Book("upkeep", view.Stock{Money: -paid})
}
