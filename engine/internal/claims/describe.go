package claims

import (
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Describe writes an empire's claims into its view.
func Describe(a world.Actor, v *view.Empire) {
	c := &view.Claims{Allowance: allowance(a)}
	for id, count := range rules.Sorted(a.Claims.Tokens) {
		c.Tokens = append(c.Tokens, view.Token{ID: id, Name: a.Rules.Claims.Installations.Name(id), Count: count})
	}
	for _, h := range a.Claims.Holdings {
		holding := view.Holding{Name: a.Public.RegionName(h.Region), Installation: installation(a, h).Name, Yield: yield(a, h), Blockaded: blockaded(a, h)}
		c.Holdings = append(c.Holdings, holding)
		c.Yield.Money += holding.Yield.Money
		c.Yield.Minerals += holding.Yield.Minerals
	}
	var items []item
	for id, i := range a.Rules.Claims.Installations.All() {
		items = append(items, item{id, i})
	}
	surveyed := map[world.SystemID]bool{}
	for id := range a.Claims.Findings {
		surveyed[id.Planet().System()] = true
	}
	c.Regions = slices.Grow(c.Regions, 2*len(a.Claims.Findings))
	for i := range a.Known {
		m := &a.Known[i]
		if here := present(a, m.System); here || surveyed[m.System] {
			planets := v.System(m.System).Planets
			for i := range planets {
				c.Regions = appendRegions(c.Regions, a, &planets[i], here, items)
			}
		}
	}
	c.Map, v.Claims = knownMap(a), c
}

type item struct {
	id string
	*rules.Installation
}

func appendRegions(regions []view.Region, a world.Actor, planet *view.Planet, here bool, items []item) []view.Region {
	for i, terrain := range planet.Terrains {
		id := world.RegionOf(planet.ID, i)
		finding, surveyed := a.Claims.Findings[id]
		open := here && taken(a, id) == ""
		if !open && !surveyed {
			continue
		}
		r := view.Region{Name: a.Public.RegionName(id), Planet: planet.ID, Terrain: terrain, Surveyed: surveyed, Resources: finding.Resources, Open: open}
		if finding.Deposit != "" {
			r.Deposit = a.Rules.Claims.Deposits.Name(finding.Deposit)
		}
		for i := 0; open && i < len(items); i++ {
			if lacks(a, items[i].Installation, planet, id)[0] == "" {
				r.Fits = append(r.Fits, items[i].id)
			}
		}
		regions = append(regions, r)
	}
	return regions
}

// knownMap is the public map of the systems that an empire has seen.
func knownMap(a world.Actor) []view.Claim {
	systems, count := make([][]*world.Claim, len(a.Known)), 0
	for i := range a.Known {
		systems[i] = a.Public.Claims.In(a.Known[i].System)
		count += len(systems[i])
	}
	claims := slices.Grow([]view.Claim(nil), count)
	for i, system := range systems {
		for _, c := range system {
			if c.Builder != 0 || len(c.Surveyors) > 0 {
				claims = append(claims, view.Claim{
					Name: a.Public.RegionName(c.Region), System: a.Known[i].System,
					Surveyors: c.Surveyors, NewSurveys: c.NewSurveys, Builder: c.Builder, NewlyBuilt: c.NewlyBuilt,
				})
			}
		}
	}
	return claims
}

// Score counts the installations' points.
func Score(a world.Actor) []view.Influence {
	var points rules.Num
	for _, h := range a.Claims.Holdings {
		points += installation(a, h).Points
	}
	return []view.Influence{{Source: "installations", Amount: points}}
}
