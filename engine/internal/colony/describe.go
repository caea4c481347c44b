package colony

import (
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Describe writes an empire's economy into its view.
func Describe(a world.Actor, v *view.Empire) {
	k, r := reckon(a, inMemory(a), true), &a.Rules.Colonies
	v.Migrants = migrants(a)
	v.FoodNeeded = v.Migrants.Mul(r.Migration.Ration)
	v.Colonies = slices.Grow(v.Colonies, len(k.sites))
	for _, s := range k.sites {
		colony := s.describe(a)
		v.Colonies = append(v.Colonies, colony)
		v.Output.Add(colony.Output)
		v.FoodNeeded += s.Population.Mul(r.KeptRation)
		for _, id := range s.Buildings {
			if b := a.Rules.Buildings[id]; b != nil {
				v.Upkeep += b.Upkeep
			}
		}
	}
	v.Technologies, v.CanResearch, v.CanBuild = a.Technologies, researchable(a), offers(a, k)
	v.Research, v.ResearchPoints = researchWork(a, k).foresee(a)
	v.Production, v.ProductionPoints = productionWork(a, k).foresee(a)
	for i, p := range a.Production {
		v.Production[i].Delegated = p.Delegated
		for _, id := range p.Settling {
			v.Production[i].Settling = append(v.Production[i].Settling, a.Public.PlanetName(id))
		}
	}
	outlook := prospector(a, k.field)
	for s := range v.Systems {
		system := &v.Systems[s].Sighting
		for i := range system.Planets {
			if p := &system.Planets[i]; p.Owner == 0 && p.Environment != "" {
				p.Prospect = outlook(system, p)
			}
		}
	}
}

func (s *site) describe(a world.Actor) view.Colony {
	r, l := &a.Rules.Colonies, s.limits
	for i, level := range s.Levels() {
		l.meters.All()[i].Current = *level
	}
	diet := r.Diets[min(max(s.Diet, 0), len(r.Diets)-1)]
	if diet.Health != 0 {
		l.health.Causes = stats.AddCause(l.health.Causes, diet.Name, diet.Health)
	}
	c := view.Colony{
		Planet: s.Planet, Name: a.Public.PlanetName(s.Planet), Size: s.Size, Environment: s.Environment,
		Label: r.Label(s.Meters.Construction), Primary: s.Primary, Secondary: s.Secondary,
		Population: s.Population, MaxPopulation: l.population.Max, PopulationCauses: l.population.Causes,
		NextPopulation: s.nextPopulation(r), Health: s.healthOn(r, diet), HealthCauses: l.health.Causes,
		Diet: diet.Name, NextDiet: r.Diets[s.diet].Name, Hungry: s.hungry(r), Blockaded: s.Blockaded,
		Meters: l.meters, Output: stats.Output(a.Rules, s.Colony),
		Buildings: s.Buildings, Idle: s.Idle, Specials: s.Specials, Defences: a.RecallPlanet(s.Planet).Defences,
	}
	if c.Condition, _ = stats.Condition(a, s.Environment); r.Slots.Enabled {
		c.Slots = l.slots.Max.Int()
	}
	return c
}

// prospector tells what a new colony on a planet could come to. A view asks it
// of every free planet known, so it works out the one meter alone, and planets
// with the same prospect share it.
func prospector(a world.Actor, field *stats.Field) func(*view.Sighting, *view.Planet) *view.Prospect {
	field, s := field.Only("population"), &stats.Site{Colony: &world.Colony{Settlement: Founded(a)}}
	var found []*view.Prospect
	return func(system *view.Sighting, p *view.Planet) *view.Prospect {
		s.Planet = p.ID
		s.Read(system, p)
		name, condition := stats.Condition(a, p.Environment)
		most := condition.Population[p.Size]
		for _, term := range field.On(s) {
			if term.Meter == "population" {
				most += term.Amount
			}
		}
		prospect := view.Prospect{Condition: name, MaxPopulation: min(max(most, 0), a.Rules.Colonies.MeterCap)}
		i := slices.IndexFunc(found, func(p *view.Prospect) bool { return p.MaxPopulation == prospect.MaxPopulation && p.Condition == name })
		if i < 0 {
			i, found = len(found), append(found, new(prospect))
		}
		return found[i]
	}
}

func researchable(a world.Actor) []string {
	var ids []string
	known := make(map[string]bool, len(a.Technologies))
	for _, id := range a.Technologies {
		known[id] = true
	}
	for id, tech := range a.Rules.Technologies {
		ready := !known[id] && !slices.ContainsFunc(tech.Requires, func(id string) bool { return !known[id] })
		if ready && a.Unlocked(rules.UnlockTechnology, id, tech.Locked) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func offers(a world.Actor, k *reckoning) []view.Offer {
	var list []view.Offer
	for id, design := range stats.Designs(a).All() {
		price := shipPrice(a, id, 1)
		list = append(list, view.Offer{ID: id, Name: design.Name, Ship: true, Cost: price.Cost, Turns: price.Turns})
	}
	for id, b := range a.Rules.Buildings.All() {
		if !a.Unlocked(rules.UnlockBuilding, id, b.Locked) || uniqueness(a, id) != "" {
			continue
		}
		price := a.Rules.Colonies.Production.Apply(b.Price)
		offer := view.Offer{ID: id, Name: b.Name, Cost: price.Cost, Turns: price.Turns}
		for _, s := range k.sites {
			if stats.Meets(a, s.Site, b.Requires) && !holds(a, s.Colony, id) && crowding(a, s.Site, id) == "" {
				offer.At = append(offer.At, a.Public.PlanetName(s.Planet))
			}
		}
		if len(offer.At) > 0 {
			list = append(list, offer)
		}
	}
	return list
}
