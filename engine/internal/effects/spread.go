package effects

import (
	"cmp"
	"slices"
	"sync"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/parallel"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// scratch holds lists for all that reaches an empire, of which it keeps few.
var scratch = sync.Pool{New: func() any { return new([]world.Influence) }}

// Spread writes into each empire's part the standing effects that reach it and
// the running actors that it knows of. It is safe to repeat.
func Spread(t *world.Turn) {
	// One name for the dice, so that a report shows the roll that the economy used.
	steady := *t
	steady.Step = "standing effects"
	strikes := gather(t, sources(t), func(s *source, e *rules.Effect) bool { return (!s.held || !e.Local()) && standing(e) })
	parallel.Must(t.Empires, func(_ int, e *world.Empire) {
		spare := scratch.Get().(*[]world.Influence)
		defer scratch.Put(spare)
		all := (*spare)[:0]
		if t.Forecast {
			all = append(all, slices.DeleteFunc(e.Influences, func(in world.Influence) bool { return !in.Foreign })...)
		}
		for _, s := range strikes[e.ID] {
			all = addInfluences(all, &steady, e, s)
		}
		slices.SortStableFunc(all, func(a, b world.Influence) int { return cmp.Compare(a.Source, b.Source) })
		grant(t, e, all)
		all = slices.DeleteFunc(all, func(in world.Influence) bool { return in.Effect.Type != rules.MaxMeter && !in.Foreign })
		e.Influences, e.Active, *spare = append(e.Influences[:0], all...), nil, all
	})
	for _, r := range t.Hidden.Effects.Running {
		if s, ok := started(t, r); ok && s.fame != secret {
			for _, e := range witnesses(t, &s) {
				e.Active = append(e.Active, r)
			}
		}
	}
}

func addInfluences(list []world.Influence, t *world.Turn, e *world.Empire, s *strike) []world.Influence {
	in, whole := world.Influence{Source: s.name, Planet: s.at, Foreign: s.foreign}, s.total()
	// Only what the empire needs to apply it: the rest could describe a hidden source.
	in.Effect = rules.Effect{
		Type: whole.Type, Meter: whole.Meter, Amount: whole.Amount, What: whole.What, Value: whole.Value,
		Remove: whole.Remove, If: whole.If, Stacking: whole.Stacking,
	}
	places := []world.PlanetID{in.Planet}
	if s.Chance != nil && in.Planet == 0 && s.on != rules.OnEmpire {
		places = nil
		for _, c := range e.Colonies {
			places = append(places, c.Planet)
		}
	}
	for _, in.Planet = range places {
		if lucky(t, s, cmp.Or(in.Planet, e.Home)) {
			list = append(list, in)
		}
	}
	return list
}

func witnesses(t *world.Turn, s *source) []*world.Empire {
	if s.everywhere() {
		return t.Empires
	}
	if e := t.Empire(s.owner); e != nil {
		return []*world.Empire{e}
	}
	var found []*world.Empire
	if s.System != 0 && t.System(s.System) != nil {
		for _, p := range t.System(s.System).Planets {
			if e := t.Empire(p.Owner); e != nil && !slices.Contains(found, e) {
				found = append(found, e)
			}
		}
	}
	return found
}

// grant works out what an empire has unlocked and how its rules are patched. A
// ban beats a permission.
func grant(t *world.Turn, e *world.Empire, all []world.Influence) {
	var patches []*rules.Effect
	e.Access = nil
	for i := range all {
		switch effect := &all[i].Effect; effect.Type {
		case rules.MaxMeter:
		case rules.PatchRule:
			patches = append(patches, effect)
		default:
			e.Allow(effect.Type, effect.What, !effect.Remove && e.Unlocked(effect.Type, effect.What, false))
		}
	}
	overrides := t.Rules.Overrides(stats.Unstack(patches, func(e *rules.Effect) *rules.Effect { return e }))
	if !slices.Equal(overrides, e.Patches) {
		e.Patches = t.Rules.Sound(overrides)
		t.Actor(e) // patches its rules now, on this core
	}
}

// Describe lists the running actors that an empire knows of. One with a key is
// shown by the system that started it, if it has no end.
func Describe(a world.Actor, v *view.Empire) {
	for _, r := range a.Active {
		actor := r.In(a.Rules)
		if actor == nil || r.Key != "" && r.Left == rules.Forever && r.Actor == nil {
			continue
		}
		active := view.Active{Name: actor.Name, Effects: a.Rules.Explain(actor.Lasting())}
		if r.Left > 0 {
			active.Until = a.TurnIn(r.Left)
		}
		if r.Planet != 0 {
			active.Place = a.Public.PlanetName(r.Planet)
		} else if r.System != 0 {
			active.Place = a.Public.Star(r.System).Name
		}
		v.Active = append(v.Active, active)
	}
}
