package colony

import (
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/view"
)

// limits are a colony's maxima.
type limits struct {
	meters                    view.Meters
	population, health, slots view.Meter
	explain                   bool // each maximum lists what made it
}

func (l *limits) meter(name string) *view.Meter {
	switch name {
	case "population":
		return &l.population
	case "health":
		return &l.health
	case "slots":
		return &l.slots
	}
	if i := slices.Index(view.MeterNames[:], name); i >= 0 {
		return l.meters.All()[i]
	}
	return nil
}

func (l *limits) add(meter, source string, amount Num) {
	m := l.meter(meter)
	if m == nil || amount == 0 {
		return
	}
	if m.Max += amount; l.explain {
		m.Causes = slices.Grow(m.Causes, max(4-len(m.Causes), 0))
		m.Causes = stats.AddCause(m.Causes, source, amount)
	}
}

func (l *limits) focus(source, focus string, one, each Num) {
	if focus != balanced {
		l.add(focus, source, one)
		return
	}
	for _, meter := range view.MeterNames[:5] {
		l.add(meter, source, each)
	}
}

// cut copies a colony, with its meters cut down to their maxima.
func (l *limits) cut(c *world.Colony) (cut world.Colony) {
	cut, meters := *c, l.meters.All()
	for i, level := range cut.Levels() {
		*level = min(*level, meters[i].Max)
	}
	return cut
}

// maxima starts every maximum from nothing. Health is left unbounded, since the
// diet is still to be added.
func maxima(a world.Actor, field *stats.Field, s *stats.Site, explain bool) limits {
	r, l := &a.Rules.Colonies, limits{explain: explain}
	_, condition := stats.Condition(a, s.Environment)
	l.add("population", "planet", condition.Population[s.Size])
	l.add("health", "environment", condition.Health)
	l.add("farming", "environment", condition.Farming)
	l.add("industry", "gravity", r.IndustryBySize[s.Size])
	l.add("construction", "base", r.Construction.Base)
	l.add("slots", "planet", r.Slots.BySize[s.Size])
	l.focus("primary focus", s.Primary, r.Focus.Primary, r.Focus.PrimaryBalanced)
	l.focus("secondary focus", s.Secondary, r.Focus.Secondary, r.Focus.SecondaryBalanced)
	for _, term := range field.On(s) {
		l.add(term.Meter, term.Source, term.Amount)
	}
	meters := l.meters.All()
	for _, m := range append(meters[:], &l.population, &l.slots) {
		m.Max = min(max(m.Max, 0), r.MeterCap)
	}
	return l
}
