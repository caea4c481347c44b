package colony

import (
	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// reckoning is what the next economy step makes of an empire's colonies, as far
// as their health. Making one changes nothing, so a report or a receipt can show
// the very figures that the turn will use.
type reckoning struct {
	field            *stats.Field
	sites            []*site
	pooled           view.Output // from the colonies that are not blockaded; its food is what they export
	sent, toMigrants Num         // food taken from the stock
}

// site is one colony in a reckoning.
type site struct {
	*stats.Site
	limits *limits // nil if the reckoning is as it stands
	output view.Output
	food   Num // what it has to eat
	diet   int
	health Num
}

// vantage is where a reckoning gets its facts.
type vantage struct {
	site func(*world.Colony) *stats.Site
	tick int
}

func inWorld(t *world.Turn) vantage {
	return vantage{func(c *world.Colony) *stats.Site { return stats.SiteOf(t.World, c) }, t.Tick}
}

func inMemory(a world.Actor) vantage {
	return vantage{func(c *world.Colony) *stats.Site { return stats.KnownSite(a, c) }, a.Public.Tick + 1}
}

func newReckoning(a world.Actor, from vantage) *reckoning {
	k, sites := &reckoning{sites: make([]*site, len(a.Colonies))}, make([]site, len(a.Colonies))
	for i, c := range a.Colonies {
		sites[i].Site, k.sites[i] = from.site(c), &sites[i]
	}
	return k
}

func reckon(a world.Actor, from vantage, explain bool) *reckoning {
	k := newReckoning(a, from)
	k.field = stats.Influences(a)
	for _, s := range k.sites {
		c := s.Colony
		s.limits = new(maxima(a, k.field, s.Site, explain))
		if c.Taken == 0 || c.Taken != from.tick {
			s.output = stats.Output(a.Rules, new(s.limits.cut(c)))
		}
		if c.Evacuating > 0 {
			s.output = view.Output{Food: s.output.Food}
		}
		if s.food = s.output.Food; !s.Blockaded {
			export := s.output
			s.food = min(s.food, c.Population.Mul(a.Rules.Colonies.KeptRation))
			export.Food -= s.food
			k.pooled.Add(export)
		}
	}
	k.feed(a)
	return k
}

// asItStands is enough of a reckoning to fund the queues at the present meters.
// It is far cheaper than a whole one, and every queue order needs it.
func asItStands(a world.Actor) *reckoning {
	k := newReckoning(a, inMemory(a))
	for _, s := range k.sites {
		c := s.Colony
		if c.Refocused {
			if k.field == nil {
				k.field = stats.Influences(a)
			}
			limits := maxima(a, k.field, s.Site, false)
			s.output = stats.Output(a.Rules, new(limits.cut(c)))
		} else {
			s.output = stats.Output(a.Rules, c)
		}
		if !c.Blockaded {
			k.pooled.Add(s.output)
		}
	}
	return k
}

// feed hands out the stock in one pass for each diet, oldest colony first.
// Migrants eat as soon as no colony starves.
func (k *reckoning) feed(a world.Actor) {
	r, store := &a.Rules.Colonies, a.Stock.Food+k.pooled.Food
	for pass, diet := range r.Diets[1:] {
		for _, s := range k.sites {
			if short := min(s.Population.Mul(diet.Ration)-s.food, store); short > 0 && !s.Blockaded {
				s.food, k.sent, store = s.food+short, k.sent+short, store-short
			}
		}
		if pass == 0 {
			k.toMigrants = min(migrants(a).Mul(r.Migration.Ration), store)
			store -= k.toMigrants
		}
	}
	for _, s := range k.sites {
		for i, diet := range r.Diets {
			if s.food >= s.Population.Mul(diet.Ration) {
				s.diet = i
			}
		}
		s.health = s.healthOn(r, r.Diets[s.diet])
	}
}

func (s *site) healthOn(r *rules.Colonies, diet rules.Diet) Num {
	return max(min(s.limits.health.Max+diet.Health, diet.HealthCap, r.MeterCap), 0)
}

func (s *site) nextPopulation(r *rules.Colonies) Num {
	now, most := s.Population, s.limits.population.Max
	change := now.Mul(s.health - r.Growth.BreakEven).Mul(r.Growth.Rate)
	if change > 0 {
		change = change.MulDiv(max(most+rules.One-now, 0), most+rules.One)
	}
	return max(min(now+change, most), 0)
}

// hungry reports whether it is the diet that keeps a colony from growing.
func (s *site) hungry(r *rules.Colonies) bool {
	stalled := s.health < r.Growth.BreakEven || s.health == r.Growth.BreakEven && s.Population < s.limits.population.Max
	return stalled && r.Diets[s.diet].Health < 0
}

func (k *reckoning) hungry(a world.Actor) (colonies int) {
	for _, s := range k.sites {
		if s.hungry(&a.Rules.Colonies) {
			colonies++
		}
	}
	return colonies
}
