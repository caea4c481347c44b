package effects

import (
	"cmp"
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// systemsInScope lists the systems that a cast covers.
func (g *gathering) systemsInScope(c *cast) []world.SystemID {
	owner, from := g.Empire(c.owner), max(c.System, c.Planet.System())
	if from == 0 && owner != nil && len(owner.Colonies) > 0 {
		from = owner.Colonies[0].Planet.System()
	}
	switch {
	case c.Scope == rules.EmpireScope:
		return settledSystems(owner)
	case from == 0:
		return nil
	case c.Scope == rules.JumpScope:
		return withinJumps(g.Public, from, c.Range.Int())
	case c.Scope == rules.DistanceScope:
		return g.withinDistance(g.Star(from).Point, c.Range)
	}
	return []world.SystemID{from}
}

func settledSystems(e *world.Empire) []world.SystemID {
	if e == nil {
		return nil
	}
	var systems []world.SystemID
	for _, c := range e.Colonies {
		systems = append(systems, c.Planet.System())
	}
	slices.Sort(systems)
	return slices.Compact(systems)
}

func withinJumps(p *world.Public, from world.SystemID, jumps int) []world.SystemID {
	found, seen := []world.SystemID{from}, map[world.SystemID]bool{from: true}
	for edge := 0; jumps > 0; jumps-- {
		ring := found[edge:]
		edge = len(found)
		for _, id := range ring {
			for _, next := range p.Star(id).Lanes {
				if !seen[next] {
					seen[next], found = true, append(found, next)
				}
			}
		}
	}
	return found
}

// withinDistance searches only the band of the galaxy that is near enough in x.
func (g *gathering) withinDistance(centre view.Point, radius world.Num) []world.SystemID {
	if g.westToEast == nil {
		for i := range g.Stars {
			g.westToEast = append(g.westToEast, &g.Stars[i])
		}
		slices.SortFunc(g.westToEast, func(a, b *view.Star) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.ID, b.ID)) })
	}
	first, _ := slices.BinarySearchFunc(g.westToEast, centre.X-radius, func(s *view.Star, x world.Num) int { return cmp.Compare(s.X, x) })
	var found []world.SystemID
	for _, star := range g.westToEast[first:] {
		if star.X > centre.X+radius {
			break
		}
		if star.Distance(centre) <= radius {
			found = append(found, star.ID)
		}
	}
	return found
}

// affiliation is the one that a cast acts by, with the default filled in.
func (c *cast) affiliation() string {
	if c.owner == 0 {
		return cmp.Or(c.Affiliation, rules.Everyone)
	}
	return cmp.Or(c.Affiliation, rules.Own)
}

// admits reports whether a cast acts on what an empire owns; 0 is nobody.
func (g *gathering) admits(c *cast, id world.EmpireID) bool {
	affiliation := c.affiliation()
	if affiliation == rules.Everyone || c.owner == 0 || id == 0 {
		return affiliation == rules.Everyone
	}
	friend := id == c.owner || affiliation != rules.Own && slices.Contains(g.allies(c.owner), id)
	return friend != (affiliation == rules.Enemies)
}

func (g *gathering) allies(id world.EmpireID) []world.EmpireID {
	var allies []world.EmpireID
	if e := g.Empire(id); e != nil {
		for _, alliance := range e.Allies {
			if alliance.From <= g.Tick {
				allies = append(allies, alliance.With)
			}
		}
	}
	return allies
}
