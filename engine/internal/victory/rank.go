package victory

import (
	"cmp"
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/parallel"
	"starpost/engine/view"
)

// Rank scores the empires, tells each of those it has met, and ends a game that
// has reached its turn limit.
func Rank(t *world.Turn, score func(world.Actor) int) {
	actors := t.Actors()
	table := make([]view.Standing, len(actors))
	parallel.Must(actors, func(i int, a world.Actor) {
		table[i] = view.Standing{Empire: a.ID, Name: a.Name(), Score: score(a)}
		record(a, t.Report(), table[i].Score)
	})
	slices.SortFunc(table, func(a, b view.Standing) int { return cmp.Or(b.Score-a.Score, cmp.Compare(a.Name, b.Name)) })
	place := make([]int, len(t.Powers)+1) // from 1, and 0 for the fallen
	var best []world.EmpireID
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && table[i].Score == table[i-1].Score {
			table[i].Rank = table[i-1].Rank
		}
		if place[table[i].Empire] = i + 1; table[i].Rank == 1 {
			best = append(best, table[i].Empire)
		}
	}
	t.Leaders = table[:min(len(table), max(t.Rules.Sight.Leaders, 0))]
	var known []int
	for _, e := range t.Empires {
		known = append(known[:0], place[e.ID])
		for _, id := range e.Met {
			known = append(known, place[id])
		}
		known = slices.DeleteFunc(known, func(n int) bool { return n <= len(t.Leaders) })
		slices.Sort(known)
		e.Standings = slices.Grow([]view.Standing(nil), len(known))
		for _, n := range known {
			e.Standings = append(e.Standings, table[n-1])
		}
	}
	if limit := t.Rules.Victory.TurnLimit; limit > 0 && t.Beat > 0 && t.Turn >= limit {
		t.End("best score at the turn limit", best...)
	}
}

func record(a world.Actor, turn, score int) {
	now := view.Record{Turn: turn, Score: score, Planets: len(a.Colonies)}
	for _, c := range a.Colonies {
		now.Population += c.Population
	}
	for _, f := range a.Fleets {
		now.Ships += len(f.Ships)
	}
	a.History = append(slices.DeleteFunc(a.History, func(r view.Record) bool { return r.Turn == turn }), now)
}
