package world

import (
	"slices"

	"starpost/engine/view"
)

// Colony is a planet that an empire owns, under any economy. It passes whole to
// a conqueror.
type Colony struct {
	Planet PlanetID
	Taken  int // the tick in which it last changed hands by force; 0 for never
	Settlement
	Garrison
	Mood  Mood
	Works *Works
}

// ColonyOn returns the empire's colony on a planet, or nil.
func (e *Empire) ColonyOn(id PlanetID) *Colony {
	for _, c := range e.Colonies {
		if c.Planet == id {
			return c
		}
	}
	return nil
}

// ColonyAt returns the empire's oldest colony in a system, or nil.
func (e *Empire) ColonyAt(id SystemID) *Colony {
	for _, c := range e.Colonies {
		if c.Planet.System() == id {
			return c
		}
	}
	return nil
}

// ColoniesAt lists the empire's colonies in one system, oldest first.
func (e *Empire) ColoniesAt(id SystemID) []*Colony {
	return slices.DeleteFunc(slices.Clone(e.Colonies), func(c *Colony) bool { return c.Planet.System() != id })
}

// Colony returns the colony on a planet with its owner, or two nils.
func (w *World) Colony(p *Planet) (*Empire, *Colony) {
	if e := w.Empire(p.Owner); e != nil {
		return e, e.ColonyOn(p.ID)
	}
	return nil, nil
}

// Settle gives a free planet to an empire.
func (w *World) Settle(p *Planet, e *Empire) *Colony {
	c := &Colony{Planet: p.ID}
	p.Owner, e.Colonies = e.ID, append(e.Colonies, c)
	return c
}

// SettleHome makes a free planet an empire's capital.
func (w *World) SettleHome(p *Planet, e *Empire) {
	p.Capital, e.Home = true, p.ID
	w.Settle(p, e)
}

// Abandon ends a planet's colony and whatever was being built there.
func (w *World) Abandon(p *Planet) {
	if e, c := w.Colony(p); c != nil {
		e.Colonies = slices.DeleteFunc(e.Colonies, func(other *Colony) bool { return other == c })
		e.Production = slices.DeleteFunc(e.Production, func(project *Project) bool { return project.At == p.ID })
		// An empire knows what became of its own planet, even with no ship left to see it.
		e.Correct(p.ID, func(known *view.Planet) { known.Owner, known.Population, known.Defences = 0, 0, view.Defences{} })
	}
	p.Owner = 0
}

// Transfer hands a planet to an empire, with its colony if it has one. The last
// owner's order to evacuate it lapses.
func (w *World) Transfer(p *Planet, to *Empire) *Colony {
	from, old := w.Colony(p)
	w.Abandon(p)
	c := w.Settle(p, to)
	if old != nil {
		*c = *old
		c.Evacuating = 0
		from.Correct(p.ID, func(known *view.Planet) { known.Owner, known.Population = to.ID, c.Population })
	}
	return c
}
