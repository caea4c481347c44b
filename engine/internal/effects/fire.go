package effects

import (
	"hash/fnv"
	"iter"
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
)

// Engine holds the function that carries out each type of effect that fires.
type Engine map[string]func(*world.Turn, world.Hit)

// BeforeMovement is the first effects phase. A lasting actor spawned in it
// fires from the second.
func (en Engine) BeforeMovement(t *world.Turn) {
	en.Start(t)
	en.phase(t, rules.PreMovement)
	en.Start(t)
}

// AfterMovement is the second effects phase. A lasting actor spawned in it
// waits for the end of the tick.
func (en Engine) AfterMovement(t *world.Turn) {
	en.phase(t, rules.PostMovement)
	en.start(t, false)
}

// BeforeEconomy brings the standing effects up to date with the turn so far.
func (en Engine) BeforeEconomy(t *world.Turn) {
	en.start(t, false)
	Spread(t)
}

// EndTick ages the running actors, and starts those that wait.
func (en Engine) EndTick(t *world.Turn) {
	state := &t.Hidden.Effects
	state.Running = slices.DeleteFunc(state.Running, func(r world.Running) bool {
		return r.Left == 1 || r.Empire != 0 && !t.Alive(r.Empire)
	})
	for i := range state.Running {
		if r := &state.Running[i]; r.Left > 0 {
			r.Left--
		}
	}
	en.Start(t)
}

// Start starts every actor that waits.
func (en Engine) Start(t *world.Turn) { en.start(t, true) }

func (en Engine) phase(t *world.Turn, phase string) {
	en.fire(t, sources(t), func(_ *source, e *rules.Effect) bool { return e.Phase == phase })
}

// generations ends a chain that spawn depth does not, such as a technology that
// unlearns and teaches itself. It is well above the greatest spawn depth.
const generations = 25

// start works in generations: what one starts is the next.
func (en Engine) start(t *world.Turn, lasting bool) {
	state := &t.Hidden.Effects
	for n := 1; ; n++ {
		var instant, opening []source
		waiting := state.Pending
		state.Pending = nil
		for _, r := range waiting {
			switch s, ok := started(t, r); {
			case !ok:
			case r.Kept:
				opening = append(opening, s)
			case r.Left == 0:
				instant = append(instant, s)
			case lasting:
				opening, state.Running = append(opening, s), append(state.Running, r)
			default:
				state.Pending = append(state.Pending, r)
			}
		}
		if len(instant)+len(opening) == 0 || n > generations {
			return
		}
		en.fire(t, slices.Values(instant), func(_ *source, e *rules.Effect) bool { return !standing(e) })
		en.fire(t, slices.Values(opening), func(_ *source, e *rules.Effect) bool { return e.Phase == "" && !standing(e) })
	}
}

func standing(e *rules.Effect) bool {
	kind, _ := e.Kind()
	return kind != nil && kind.Standing
}

// hit is a strike on one thing.
type hit struct {
	world.Hit
	depth int
}

// fire finds every hit before it lands any, so that conditions are judged on
// the state before the phase.
func (en Engine) fire(t *world.Turn, from iter.Seq[source], wanted func(*source, *rules.Effect) bool) {
	strikes := gather(t, from, wanted)
	if len(strikes) == 0 {
		return
	}
	byType := make([][]*hit, len(rules.EffectTypes))
	add := func(hits []hit) {
		for i := range hits {
			_, order := hits[i].Kind()
			byType[order] = append(byType[order], &hits[i])
		}
	}
	add(land(t, nil, strikes[0]))
	for _, e := range t.Empires {
		add(land(t, e, strikes[e.ID]))
	}
	var spawned nursery
	for _, h := range slices.Concat(byType...) {
		if h.Planet != nil {
			h.Empire, h.Colony = t.Colony(h.Planet) // an earlier hit may have ended the colony
		}
		if kind, _ := h.Kind(); h.Type == rules.Spawn {
			spawned.add(t, *h)
		} else if act := en[h.Type]; act != nil && (h.Colony != nil || kind.On != rules.OnColony) {
			act(t, h.Hit)
		}
	}
}

// land turns the strikes on one empire, or on nobody, into hits.
func land(t *world.Turn, e *world.Empire, strikes []*strike) []hit {
	if len(strikes) == 0 {
		return nil
	}
	var hits []hit
	var onEmpire, everywhere []*strike
	byPlanet := map[world.PlanetID][]*strike{}
	for _, s := range strikes {
		switch {
		case s.on == rules.OnEmpire:
			onEmpire = append(onEmpire, s)
		case s.at == 0:
			everywhere = append(everywhere, s)
		default:
			byPlanet[s.at] = append(byPlanet[s.at], s)
		}
	}
	add := func(p *world.Planet, place world.PlanetID, strikes []*strike) {
		first := len(hits)
		for _, s := range strikes {
			if lucky(t, s, place) && (p == nil || suits(t, p, s.If)) {
				hits = append(hits, hit{world.Hit{Effect: s.total(), Source: s.name, Empire: e, Planet: p, Subject: s.Subject}, s.depth})
			}
		}
		hits = hits[:first+len(stats.Unstack(hits[first:], func(h hit) *rules.Effect { return h.Effect }))]
	}
	if e != nil {
		add(nil, e.Home, onEmpire)
	}
	if len(strikes) > len(onEmpire) {
		for p := range planetsOf(t, e) {
			add(p, p.ID, slices.Concat(everywhere, byPlanet[p.ID]))
		}
	}
	return hits
}

func planetsOf(t *world.Turn, e *world.Empire) iter.Seq[*world.Planet] {
	var planets []*world.Planet
	if e != nil {
		for _, c := range e.Colonies {
			planets = append(planets, t.Planet(c.Planet))
		}
		return slices.Values(planets)
	}
	for _, system := range t.Hidden.Systems {
		for i := 0; system != nil && i < len(system.Planets); i++ {
			if p := system.Planets[i]; p.Owner == 0 {
				planets = append(planets, p)
			}
		}
	}
	return slices.Values(planets)
}

// suits judges conditions on a planet. One with no owner counts as an empty
// colony of an empire that knows nothing.
func suits(t *world.Turn, p *world.Planet, q *rules.Requirements) bool {
	if q == nil {
		return true
	}
	if e, c := t.Colony(p); c != nil {
		return stats.Meets(t.Actor(e), stats.SiteOf(t.World, c), q)
	}
	nobody := world.Actor{Empire: &world.Empire{}, Rules: t.Rules}
	return len(q.Condition) == 0 && stats.Meets(nobody, stats.SiteOf(t.World, &world.Colony{Planet: p.ID}), q)
}

// lucky rolls an effect's chance for one place.
func lucky(t *world.Turn, s *strike, place world.PlanetID) bool {
	if s.Chance == nil {
		return true
	}
	name := fnv.New32a()
	_, _ = name.Write([]byte(s.actor.Name))
	return world.Happens(t.Dice(int(name.Sum32()>>1), s.index, s.depth, int(place)), *s.Chance)
}
