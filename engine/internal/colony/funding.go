package colony

import (
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// horizon is how many ticks ahead a finishing turn is looked for.
const horizon = 200

// work is a queue with the points that fund it. It keeps its own count of the
// projects' progress, so the same code funds a turn and foresees when each will end.
type work struct {
	jobs   []*job
	spare  []job // for those still to be added
	pool   purse
	purses []*purse // the pool, and one for each blockaded colony
	tick   int      // how many it has funded
}

// purse is a source of points: the lesser of what can be worked each tick and
// what there is to work on.
type purse struct {
	capacity, income, stock Num
	left                    Num
}

// job is a project in a work.
type job struct {
	*world.Project
	done     int // as in the project, with what this work has funded
	bank     Num
	name     string
	price    rules.Price
	purse    *purse
	lacks    string // why no work can be done on it
	after    []*job // its prerequisites
	finished int    // the tick in which it did
}

func newWork(queue []*world.Project, pool purse) *work {
	w := &work{jobs: make([]*job, 0, len(queue)), spare: make([]job, len(queue)), pool: pool}
	w.purses = []*purse{&w.pool}
	return w
}

func (w *work) add(p *world.Project, name string, price rules.Price) *job {
	j := &w.spare[len(w.jobs)]
	*j = job{Project: p, done: p.Done, bank: p.Bank, name: name, price: price, purse: &w.pool}
	w.jobs = append(w.jobs, j)
	return j
}

func researchWork(a world.Actor, k *reckoning) *work {
	w := newWork(a.Research, purse{capacity: k.pooled.Research, income: k.pooled.Research})
	queued := map[string]*job{}
	for _, p := range a.Research {
		tech := a.Rules.Technologies[p.Item]
		if tech == nil {
			w.add(p, p.Item, rules.Price{Turns: 1}).lacks = "a place in the rules"
			continue
		}
		j := w.add(p, tech.Name, a.Rules.Colonies.Research.Apply(tech.Price))
		if queued[p.Item] = j; !p.Waived && !a.Unlocked(rules.UnlockTechnology, p.Item, tech.Locked) {
			j.lacks = rules.Unlocking
		}
		for _, id := range tech.Requires {
			switch {
			case slices.Contains(a.Technologies, id):
			case queued[id] != nil:
				j.after = append(j.after, queued[id])
			default:
				j.lacks = a.Rules.Technologies.Name(id)
			}
		}
	}
	return w
}

func productionWork(a world.Actor, k *reckoning) *work {
	w := newWork(a.Production, purse{capacity: k.pooled.Industry, income: k.pooled.Minerals, stock: a.Stock.Minerals})
	cutOff := map[world.PlanetID]*purse{}
	for _, s := range k.sites {
		if s.Blockaded {
			cutOff[s.Planet] = &purse{capacity: min(s.output.Industry, s.output.Minerals), income: s.output.Minerals}
			w.purses = append(w.purses, cutOff[s.Planet])
		}
	}
	crystal := a.Stock.Crystal
	for _, p := range a.Production {
		j := w.add(p, itemName(a, p), rules.Price{Turns: 1})
		switch b := a.Rules.Buildings[p.Item]; {
		case p.Ship && stats.Buildable(a, p.Item):
			j.price = shipPrice(a, p.Item, p.Count)
			// Each project in turn sets its crystal aside, and takes it when it is finished.
			if need := crystalFor(a, p); need > crystal {
				j.lacks = (need - crystal).Format(1) + " more crystal"
			} else {
				crystal -= need
			}
		case p.Ship || b == nil:
			j.lacks = rules.Unlocking
		default:
			if j.price = a.Rules.Colonies.Production.Apply(b.Price); !p.Waived {
				at := slices.IndexFunc(k.sites, func(s *site) bool { return s.Planet == p.At })
				j.lacks = lacking(a, k.sites[at].Site, p.Item)
			}
		}
		if own := cutOff[p.At]; own != nil {
			j.purse = own
		}
	}
	return w
}

func shipPrice(a world.Actor, design string, count int) rules.Price {
	price := a.Rules.Colonies.Production.Apply(stats.DesignPrice(a, design))
	price.Cost *= Num(count)
	return price
}

func crystalFor(a world.Actor, p *world.Project) Num {
	return rules.N(a.Model(p.Item).Crystal * p.Count)
}

// waiting says what a job lacks in the tick that is being funded.
func (w *work) waiting(j *job) string {
	for _, before := range j.after {
		if before.finished == 0 || before.finished == w.tick {
			return before.name
		}
	}
	return j.lacks
}

func (p *purse) available() Num { return min(p.capacity, p.stock+p.income) }

// fund pays the jobs in order at their fixed rates, banks what is left towards
// the first that it cannot pay in full, and returns what it spent from the pool.
func (w *work) fund() Num {
	w.tick++
	for _, p := range w.purses {
		p.left = p.available()
	}
	for _, j := range w.jobs {
		if j.finished != 0 || w.waiting(j) != "" {
			continue
		}
		paid := min(max(j.price.Cost-j.bank, 0), j.purse.left)
		j.purse.left -= paid
		if j.bank += paid; j.bank >= j.price.Cost {
			j.bank, j.done = 0, j.done+1
		}
		if j.done >= j.price.Turns {
			j.finished = w.tick
		}
	}
	spent := w.pool.available() - w.pool.left
	w.pool.stock += w.pool.income - spent
	return spent
}

func (w *work) commit() {
	for _, j := range w.jobs {
		j.Done, j.Bank, j.Finished = j.done, j.bank, j.finished != 0
	}
}

// foresee describes the queue as it will go at the present output.
func (w *work) foresee(a world.Actor) ([]view.Project, view.Points) {
	points := view.Points{Available: w.pool.available()}
	points.Spent = w.fund()
	projects := make([]view.Project, len(w.jobs))
	for i, j := range w.jobs {
		projects[i] = w.describe(a, j)
	}
	w.finish(w.jobs)
	for i, j := range w.jobs {
		projects[i].Finishes = j.finishes(a)
	}
	return projects, points
}

// finish goes on funding until those of some jobs that can end have done so.
func (w *work) finish(jobs []*job) {
	unfinished := func(j *job) bool { return j.finished == 0 && j.lacks == "" && j.purse.capacity > 0 }
	for w.tick == 0 || w.tick < horizon && slices.ContainsFunc(jobs, unfinished) {
		w.fund()
	}
}

// finishes is the turn in which the job has ended, or 0.
func (j *job) finishes(a world.Actor) int {
	if j.finished == 0 {
		return 0
	}
	return a.TurnIn(j.finished)
}

// describe tells of a job that has been funded for one tick.
func (w *work) describe(a world.Actor, j *job) view.Project {
	p := view.Project{
		Name: j.name, Ship: j.Ship, Repeat: j.Repeat, Cost: j.price.Cost, Turns: j.price.Turns,
		Done: j.Done, Bank: j.Bank, Funding: "none", Waiting: w.waiting(j),
	}
	if j.At != 0 {
		p.ID, p.At, p.Count = code(j.Project), a.Public.PlanetName(j.At), j.Count
	}
	switch advanced := j.done > j.Done; {
	case advanced && j.Bank == 0:
		p.Funding = "full"
	case advanced || j.bank > j.Bank:
		p.Funding = "partial"
	}
	return p
}
