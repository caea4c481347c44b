// Package effects owns actors at work: which there are, whom their effects
// reach, when they fire, and the random events that start them.
package effects

import (
	"iter"
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
)

// Unknown is how a report names a source that the empire cannot see.
const Unknown = "unknown influence"

// fame is who may know an actor's name.
type fame int

const (
	private fame = iota // its owner
	visible             // whoever has seen its system
	public
	secret
)

// source is an actor in its place.
type source struct {
	actor *rules.Actor
	world.Target
	owner world.EmpireID
	fame  fame
	held  bool // stats reads its local effects straight from its owner
	depth int
}

// everywhere reports whether the source's target is the whole galaxy.
func (s *source) everywhere() bool { return s.Empire == 0 && s.System == 0 && s.Planet == 0 }

// reckonable reports whether an empire's own part holds the source, so that a
// forecast can work its effects out.
func (s *source) reckonable(id world.EmpireID) bool {
	return s.fame != secret && (s.owner == id || s.everywhere())
}

func (s *source) nameFor(e *world.Empire) string {
	switch {
	case e == nil || s.fame == secret:
	case s.fame == public || s.owner == e.ID:
		return s.actor.Name
	case s.fame == visible && e.HasSeen(max(s.System, s.Planet.System())):
		return s.actor.Name
	}
	return Unknown
}

// sources yields every actor that exists.
func sources(t *world.Turn) iter.Seq[source] {
	return func(yield func(source) bool) {
		more := true
		emit := func(s source) { more = more && yield(s) }
		for _, a := range t.Actors() {
			empireSources(a, emit)
		}
		for i, system := range t.Hidden.Systems {
			if system != nil {
				specialSources(t, world.SystemID(i+1), system, emit)
			}
		}
		for _, r := range t.Hidden.Effects.Running {
			if s, ok := started(t, r); ok {
				emit(s)
			}
		}
	}
}

func empireSources(a world.Actor, emit func(source)) {
	own := source{Target: world.Target{Empire: a.ID}, owner: a.ID, held: true}
	if species := a.Rules.Species[a.Species]; species != nil {
		own.actor = &species.Actor
		emit(own)
	}
	for _, id := range a.Technologies {
		if tech := a.Rules.Technologies[id]; tech != nil {
			own.actor = &tech.Actor
			emit(own)
		}
	}
	for _, c := range a.Colonies {
		for _, id := range c.Buildings {
			if b := a.Rules.Buildings[id]; b != nil && !slices.Contains(c.Idle, id) {
				own.actor, own.Planet, own.fame = &b.Actor, c.Planet, private
				if b.Kind == rules.GalacticWonder {
					own.fame = public
				}
				emit(own)
			}
		}
	}
}

func specialSources(t *world.Turn, id world.SystemID, system *world.System, emit func(source)) {
	each := func(specials []string, on world.Target, owner world.EmpireID) {
		for _, id := range specials {
			if special := t.Rules.Specials[id]; special != nil {
				emit(source{actor: &special.Actor, Target: on, owner: owner, fame: visible, held: true})
			}
		}
	}
	each(system.Specials, world.Target{System: id}, 0)
	for _, p := range system.Planets {
		each(p.Specials, world.Target{Planet: p.ID}, p.Owner)
	}
}

// started places a running actor. It fails if the rules no longer have it.
func started(t *world.Turn, r world.Running) (source, bool) {
	s := source{Target: r.Target, owner: r.Empire, depth: r.Depth}
	if r.Empire == 0 && r.Planet != 0 {
		if p := t.Planet(r.Planet); p != nil {
			s.owner = p.Owner
		}
	}
	in := t.Rules
	if e := t.Empire(s.owner); e != nil {
		in = t.Actor(e).Rules
	}
	s.actor = r.In(in)
	switch {
	case r.Secret:
		s.fame = secret
	case s.everywhere():
		s.fame = public
	case r.Empire == 0 && r.Planet == 0:
		s.fame = visible
	}
	return s, s.actor != nil
}
