package effects

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// cast is one effect of one source, or of several alike that act as one.
type cast struct {
	source
	*rules.Effect
	index  int // among its actor's effects
	on     rules.Subject
	copies int
}

// strike is a cast as it reaches one empire.
type strike struct {
	*cast
	name    string         // of its source, as the empire may know it
	at      world.PlanetID // 0 for all its colonies
	foreign bool
	copies  int
}

// total is the strike's effect with its copies added up.
func (s *strike) total() *rules.Effect {
	if s.copies == 1 || s.Stacking != "" {
		return s.Effect
	}
	e := *s.Effect
	e.Amount, e.Share = e.Amount.Mul(rules.N(s.copies)), e.Share.Mul(rules.N(s.copies))
	return &e
}

type strikeKey struct {
	effect  *rules.Effect
	empire  world.EmpireID
	planet  world.PlanetID
	name    string
	foreign bool
	subject int
}

// gathering works out whom a set of effects reach. Copies of an effect that
// covers a whole empire or galaxy are counted and not cast one by one, so the
// cost is never sources times colonies.
type gathering struct {
	*world.Turn
	strikes    map[world.EmpireID][]*strike // under 0, those on planets with no owner
	merged     map[strikeKey]*strike
	westToEast []*view.Star
	planets    []*world.Planet // scratch
}

// gather casts those effects of some sources that are wanted.
func gather(t *world.Turn, from iter.Seq[source], wanted func(*source, *rules.Effect) bool) map[world.EmpireID][]*strike {
	all := casts(t, from, wanted)
	g := &gathering{Turn: t, strikes: map[world.EmpireID][]*strike{}, merged: make(map[strikeKey]*strike, len(all)/2)}
	type kin struct {
		effect *rules.Effect
		fame   fame
		wild   bool
	}
	var wide [][]*cast
	places := map[kin]int{}
	for _, c := range all {
		if c.Scope != rules.GalaxyScope && !c.everywhere() {
			g.near(c)
			continue
		}
		key := kin{c.Effect, c.fame, c.owner == 0}
		if _, known := places[key]; !known {
			places[key], wide = len(wide), append(wide, nil)
		}
		wide[places[key]] = append(wide[places[key]], c)
	}
	for _, group := range wide {
		g.far(group)
	}
	for _, strikes := range g.strikes {
		// By name, so that no outcome depends on the number of a source's empire.
		slices.SortStableFunc(strikes, func(a, b *strike) int {
			if order := strings.Compare(a.name, b.name); order != 0 {
				return order
			}
			return cmp.Or(strings.Compare(a.actor.Name, b.actor.Name), a.index-b.index)
		})
	}
	return g.strikes
}

func casts(t *world.Turn, from iter.Seq[source], wanted func(*source, *rules.Effect) bool) []*cast {
	type kin struct {
		effect *rules.Effect
		owner  world.EmpireID
		fame   fame
	}
	var list []*cast
	broad := map[kin]*cast{}
	var s source
	for s = range from {
		if t.Forecast && !s.reckonable(t.Empires[0].ID) {
			continue
		}
		for i := range s.actor.Effects {
			e := &s.actor.Effects[i]
			if !wanted(&s, e) || !t.Rules.Acts(e) || t.Forecast && e.Chance != nil {
				continue
			}
			c := &cast{source: s, Effect: e, index: i, on: subject(t.Rules, e), copies: 1}
			if e.Scope == rules.EmpireScope || e.Scope == rules.GalaxyScope {
				key := kin{e, s.owner, s.fame}
				if first := broad[key]; first != nil {
					first.copies++
					continue
				}
				broad[key] = c
			}
			list = append(list, c)
		}
	}
	return list
}

func subject(r *rules.Rules, e *rules.Effect) rules.Subject {
	if event := r.Events.Deck[e.What]; e.Type == rules.Spawn && event != nil && event.On != "planet" {
		return rules.OnEmpire
	}
	kind, _ := e.Kind()
	return kind.On
}

// near casts an effect that stops short of the whole galaxy.
func (g *gathering) near(c *cast) {
	personal := c.Scope == "" || c.Scope == rules.PersonalScope
	wholeEmpire := personal && c.Planet == 0 && c.System == 0 || c.Scope == rules.EmpireScope && c.affiliation() == rules.Own
	switch {
	case wholeEmpire || personal && c.on == rules.OnEmpire && c.owner != 0:
		if g.admits(c, c.owner) {
			g.give(c, c.owner, 0, c.copies)
		}
	case personal && c.Planet != 0:
		g.cover(c, []*world.Planet{g.Planet(c.Planet)})
	default:
		g.planets = g.planets[:0]
		for _, id := range g.systemsInScope(c) {
			if system := g.System(id); system != nil {
				g.planets = append(g.planets, system.Planets...)
			}
		}
		g.cover(c, g.planets)
	}
}

func (g *gathering) cover(c *cast, planets []*world.Planet) {
	var reached []world.EmpireID
	for _, p := range planets {
		switch {
		case p == nil || !g.admits(c, p.Owner):
		case c.on != rules.OnEmpire:
			g.give(c, p.Owner, p.ID, c.copies)
		case !slices.Contains(reached, p.Owner):
			reached = append(reached, p.Owner)
			g.give(c, p.Owner, 0, c.copies)
		}
	}
}

// far casts all the copies of one galaxy-wide effect.
func (g *gathering) far(group []*cast) {
	all, own, friendly := 0, map[world.EmpireID]*cast{}, map[world.EmpireID]int{}
	for _, c := range group {
		all += c.copies
		if c.owner != 0 {
			own[c.owner] = c
		}
		for _, ally := range g.allies(c.owner) {
			friendly[ally] += c.copies
		}
	}
	first := group[0]
	rival := *first
	if first.owner != 0 {
		rival.owner = -1 // stands for all the owners but the one struck
	}
	for _, a := range g.Actors() {
		others := all
		if c := own[a.ID]; c != nil {
			if others -= c.copies; g.admits(c, a.ID) {
				g.give(c, a.ID, 0, c.copies)
			}
		}
		counts := map[string]int{rules.Everyone: others}
		if first.owner != 0 {
			counts[rules.Allies], counts[rules.Enemies] = friendly[a.ID], others-friendly[a.ID]
		}
		g.give(&rival, a.ID, 0, counts[first.affiliation()])
	}
	if g.admits(first, 0) {
		g.give(first, 0, 0, all)
	}
}

func (g *gathering) give(c *cast, to world.EmpireID, planet world.PlanetID, copies int) {
	e := g.Empire(to)
	if copies <= 0 || e == nil && (to != 0 || c.on != rules.OnPlanet) || c.on == rules.OnEmpire && !g.qualifies(c, e) {
		return
	}
	key := strikeKey{c.Effect, to, planet, c.nameFor(e), !c.reckonable(to) || c.Chance != nil, c.Subject}
	// Most are of an empire's own technologies, which it has only once.
	single := c.held && c.Planet == 0 && c.System == 0 && c.Scope == ""
	if !single && g.merged[key] != nil {
		g.merged[key].copies += copies
		return
	}
	s := &strike{c, key.name, planet, key.foreign, copies}
	if g.strikes[to] = append(g.strikes[to], s); !single {
		g.merged[key] = s
	}
}

// qualifies judges the conditions of an effect on a whole empire: by the colony
// that the effect comes from if it is personal, and otherwise by any colony.
func (g *gathering) qualifies(c *cast, e *world.Empire) bool {
	if c.If == nil {
		return true
	}
	a := g.Actor(e)
	meets := func(colony *world.Colony) bool { return stats.Meets(a, stats.SiteOf(g.World, colony), c.If) }
	if home := e.ColonyOn(c.Planet); home != nil && (c.Scope == "" || c.Scope == rules.PersonalScope) {
		return meets(home)
	}
	return slices.ContainsFunc(e.Colonies, meets)
}
