package sight

import (
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/view"
)

// Describe lists the systems that an empire has seen, and those one lane beyond.
func Describe(a world.Actor, v *view.Empire) {
	listed, count := make([]bool, len(a.Public.Stars)+1), 0
	list := func(id world.SystemID) {
		if !listed[id] {
			listed[id], count = true, count+1
		}
	}
	for i := range a.Known {
		m := &a.Known[i]
		list(m.System)
		for _, id := range a.Public.Star(m.System).Lanes {
			list(id)
		}
	}
	v.Systems = slices.Grow(v.Systems, count)
	known := a.Known
	for id := range world.SystemID(len(listed)) {
		if !listed[id] {
			continue
		}
		v.Systems = append(v.Systems, view.System{Star: *a.Public.Star(id)})
		if system := &v.Systems[len(v.Systems)-1]; len(known) > 0 && known[0].System == id {
			system.Sighting, known = known[0].Copy(), known[1:]
			for i := range system.Planets {
				system.Planets[i].Name = a.Public.PlanetName(system.Planets[i].ID)
			}
		}
	}
	for _, c := range a.Public.War.Critical {
		if system := v.System(c.Planet.System()); system != nil {
			for i, p := range system.Planets {
				if p.ID == c.Planet && p.Owner != c.Owner {
					system.Planets[i].Owner, system.Planets[i].Defences = c.Owner, view.Defences{}
				}
			}
		}
	}
}

// Imagine builds the systems of a forecast's world from what an empire remembers.
func Imagine(a world.Actor) []*world.System {
	systems := make([]*world.System, len(a.Public.Stars))
	for i := range a.Known {
		m := &a.Known[i]
		system := &world.System{Colour: m.Colour, Specials: slices.Clone(m.Specials)}
		for _, p := range m.Open().Planets {
			var regions []world.Region
			for _, terrain := range p.Terrains {
				regions = append(regions, world.Region{Terrain: terrain})
			}
			system.Planets = append(system.Planets, &world.Planet{
				ID: p.ID, Size: p.Size, Environment: p.Environment, Specials: slices.Clone(p.Specials),
				Owner: p.Owner, Capital: p.Capital, Core: p.Core, Regions: regions,
			})
		}
		systems[m.System-1] = system
	}
	return systems
}
