package colony

import (
	"cmp"

	"starpost/engine/internal/world"
	"starpost/templates/say"
)

// outlook is what a change of focus can spoil at once, by cutting meters down.
type outlook struct {
	hungry int // colonies
	queues [2]*work
}

func lookAhead(a world.Actor) outlook {
	k := reckon(a, inMemory(a), false)
	o := outlook{k.hungry(a), [...]*work{researchWork(a, k), productionWork(a, k)}}
	for _, w := range o.queues {
		w.finish(w.jobs)
	}
	return o
}

// warnOfLosses names the first project that slips in each queue.
func (now outlook) warnOfLosses(a world.Actor, was outlook) {
	if more := now.hungry - was.hungry; more > 0 {
		a.Warn("farming falls at once, and %s will lack the food to grow", say.Count(more, "colony"))
	}
	for q, w := range now.queues {
		for i, j := range w.jobs {
			promised, finishes := was.queues[q].jobs[i].finishes(a), j.finishes(a)
			if promised == 0 || cmp.Or(finishes, promised+1) <= promised {
				continue
			}
			if finishes == 0 {
				a.Warn("%s will not be finished at the output that is left", j.name)
			} else {
				a.Warn("%s is put back by %s", j.name, say.Count(finishes-promised, "turn"))
			}
			break
		}
	}
}
