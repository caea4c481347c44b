package stats

import (
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Site is a colony with the facts of its planet that effects depend on.
type Site struct {
	*world.Colony
	Size, Environment string
	Specials          []string // the planet's, then the system's

	// The system's planets are in one of these.
	planets []*world.Planet
	seen    []view.Planet
}

// SiteOf reads a colony's planet from the world, as a step must.
func SiteOf(w *world.World, c *world.Colony) *Site {
	system, p := w.System(c.Planet.System()), w.Planet(c.Planet)
	return &Site{Colony: c, Size: p.Size, Environment: p.Environment, Specials: slices.Concat(p.Specials, system.Specials), planets: system.Planets}
}

// KnownSite reads a colony's planet from what an empire last saw, as an order
// or a view must.
func KnownSite(a world.Actor, c *world.Colony) *Site {
	s := &Site{Colony: c}
	s.Read(a.Recall(c.Planet.System()), a.RecallPlanet(c.Planet))
	return s
}

// Read fills the site in from a sighting of its planet.
func (s *Site) Read(system *view.Sighting, p *view.Planet) {
	s.Size, s.Environment, s.seen = p.Size, p.Environment, system.Planets
	s.Specials = append(append(s.Specials[:0], p.Specials...), system.Specials...)
}

// Orbits counts the planets of a size in the site's system.
func (s *Site) Orbits(size string) (n int) {
	for _, p := range s.planets {
		if p.Size == size {
			n++
		}
	}
	for i := range s.seen {
		if s.seen[i].Size == size {
			n++
		}
	}
	return n
}

// Meets reports whether an empire, and a colony of it if one is given, are as required.
func Meets(a world.Actor, s *Site, q *rules.Requirements) bool {
	if q == nil {
		return true
	}
	if !allOf(q.Technology, a.Technologies) || s != nil && !s.meets(a, q) {
		return false
	}
	for _, id := range q.EmpireBuilding {
		if !slices.ContainsFunc(a.Colonies, func(c *world.Colony) bool { return slices.Contains(c.Buildings, id) }) {
			return false
		}
	}
	return true
}

func (s *Site) meets(a world.Actor, q *rules.Requirements) bool {
	for i := 0; len(q.Meters) > 0 && i < len(view.MeterNames); i++ {
		if *s.Levels()[i] < q.Meters[view.MeterNames[i]] {
			return false
		}
	}
	if len(q.Condition) > 0 {
		if condition, _ := Condition(a, s.Environment); !slices.Contains(q.Condition, condition) {
			return false
		}
	}
	return oneOf(q.Primary, s.Primary) && oneOf(q.Secondary, s.Secondary) &&
		oneOf(q.Environment, s.Environment) && oneOf(q.Size, s.Size) &&
		s.Population >= q.Population && (q.PopulationBelow == 0 || s.Population < q.PopulationBelow) &&
		allOf(q.Special, s.Specials) && allOf(q.Building, s.Buildings) &&
		(q.Orbit == "" || s.Orbits(q.Orbit) > 0)
}

func oneOf(choices []string, have string) bool {
	return len(choices) == 0 || slices.Contains(choices, have)
}

func allOf(wanted, have []string) bool {
	return !slices.ContainsFunc(wanted, func(id string) bool { return !slices.Contains(have, id) })
}

// Term is one actor's part in a meter.
type Term struct {
	Source string
	*rules.Effect
}

// Field is the max_meter effects on one empire, made from its own part alone.
type Field struct {
	actor      world.Actor
	everywhere []Term
	byPlanet   map[world.PlanetID][]Term
	scratch    []Term
}

// Influences gathers an empire's field. Make it once for all the empire's colonies.
func Influences(a world.Actor) *Field {
	f := &Field{actor: a, everywhere: make([]Term, 0, len(a.Technologies)), byPlanet: map[world.PlanetID][]Term{}}
	if species := a.Rules.Species[a.Species]; species != nil {
		f.everywhere = addLocal(f.everywhere, &species.Actor)
	}
	for _, id := range a.Technologies {
		if tech := a.Rules.Technologies[id]; tech != nil {
			f.everywhere = addLocal(f.everywhere, &tech.Actor)
		}
	}
	for i := range a.Influences {
		switch in := &a.Influences[i]; {
		case in.Effect.Type != rules.MaxMeter:
		case in.Planet == 0:
			f.everywhere = append(f.everywhere, Term{in.Source, &in.Effect})
		default:
			f.byPlanet[in.Planet] = append(f.byPlanet[in.Planet], Term{in.Source, &in.Effect})
		}
	}
	return f
}

// Only is the field without the empire-wide terms of other meters.
func (f *Field) Only(meter string) *Field {
	var terms []Term
	for _, t := range f.everywhere {
		if t.Meter == meter {
			terms = append(terms, t)
		}
	}
	return &Field{actor: f.actor, everywhere: terms, byPlanet: f.byPlanet}
}

func addLocal(terms []Term, actor *rules.Actor) []Term {
	for i := range actor.Effects {
		if e := &actor.Effects[i]; e.Local() {
			terms = append(terms, Term{actor.Name, e})
		}
	}
	return terms
}

// On lists the terms that act on a colony. The list is good until the next call.
func (f *Field) On(s *Site) []Term {
	r, terms := f.actor.Rules, slices.Grow(f.scratch[:0], len(f.everywhere)+8)
	for _, id := range s.Specials {
		if special := r.Specials[id]; special != nil {
			terms = addLocal(terms, &special.Actor)
		}
	}
	for _, id := range s.Buildings {
		if building := r.Buildings[id]; building != nil && !slices.Contains(s.Idle, id) {
			terms = addLocal(terms, &building.Actor)
		}
	}
	f.scratch = append(append(terms, f.everywhere...), f.byPlanet[s.Planet]...)
	terms = slices.DeleteFunc(f.scratch, func(t Term) bool { return t.If != nil && !Meets(f.actor, s, t.If) })
	return Unstack(terms, func(t Term) *rules.Effect { return t.Effect })
}

// Causes lists what raises or lowers one meter of a colony.
func (f *Field) Causes(s *Site, meter string) []view.Influence {
	var causes []view.Influence
	for _, t := range f.On(s) {
		if t.Meter == meter {
			causes = AddCause(causes, t.Source, t.Amount)
		}
	}
	return causes
}

// AddCause adds to a list in which each source has one line.
func AddCause(causes []view.Influence, source string, amount Num) []view.Influence {
	i := slices.IndexFunc(causes, func(c view.Influence) bool { return c.Source == source })
	if i < 0 {
		return append(causes, view.Influence{Source: source, Amount: amount})
	}
	causes[i].Amount += amount
	return causes
}

// Unstack keeps, of the effects on one thing that share a stacking group, type
// and meter, only the strongest. It reuses the list.
func Unstack[T any](items []T, effect func(T) *rules.Effect) []T {
	strength := func(e *rules.Effect) Num { return max(e.Amount, -e.Amount) + max(e.Share, -e.Share) }
	kept := items[:0]
	for _, item := range items {
		e, rival := effect(item), -1
		if e.Stacking != "" {
			rival = slices.IndexFunc(kept, func(k T) bool {
				other := effect(k)
				return other.Stacking == e.Stacking && other.Type == e.Type && other.Meter == e.Meter && other.What == e.What
			})
		}
		if rival < 0 {
			kept = append(kept, item)
		} else if strength(e) > strength(effect(kept[rival])) {
			kept[rival] = item
		}
	}
	return kept
}
