package sight

import (
	"cmp"
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/parallel"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// place is a system, or a point between systems.
type place struct {
	at     view.Point
	system world.SystemID
}

// spot is all that there is to see at a place.
type spot struct {
	place
	fleets  []*target
	battles []*view.Battle
}

// glimpse is a spot as one empire sees it. From close by no cloak works.
type glimpse struct {
	*spot
	close bool
}

// sky indexes the world by place, so that an empire looks only where it can see.
type sky struct {
	public  *world.Public
	lanes   bool
	spots   map[place]*spot
	systems []*world.Memory              // by ID, those that anyone sees
	inbound map[world.SystemID][]*target // on the lanes that end at each system
	scans   [][]view.Scan                // by actor
	grid    *stats.Grid[*spot]           // nil if nobody scans
}

func chart(t *world.Turn, actors []world.Actor) *sky {
	s := &sky{public: t.Public, lanes: t.Rules.On(rules.LaneSystem), spots: map[place]*spot{}, inbound: map[world.SystemID][]*target{}}
	s.systems = make([]*world.Memory, len(t.Stars)+1)
	s.scans = make([][]view.Scan, len(actors))
	targets := make([][]target, len(actors))
	parallel.Must(actors, func(i int, a world.Actor) { s.scans[i], targets[i] = stats.Scans(a), targetsOf(t, a) })
	var reach world.Num
	for _, scans := range s.scans {
		for _, scan := range scans {
			reach = max(reach, scan.Range)
		}
	}
	if reach > 0 {
		s.grid = stats.NewGrid[*spot](reach)
		for i := range t.Stars {
			s.add(s.star(t.Stars[i].ID))
		}
	}
	for i, a := range actors {
		for j, f := range a.Fleets {
			fleet := &targets[i][j]
			if s.lanes && f.At == 0 && len(f.Route) > 0 {
				s.inbound[f.Route[0]] = append(s.inbound[f.Route[0]], fleet)
			}
			if !s.lanes || f.At != 0 || s.grid != nil {
				here := s.add(place{f.Pos, f.At})
				here.fleets = append(here.fleets, fleet)
			}
		}
	}
	for i := range t.Hidden.War.Fought {
		b := &t.Hidden.War.Fought[i]
		here := s.add(place{b.Point, b.System})
		here.battles = append(here.battles, b)
	}
	return s
}

func (s *sky) add(p place) *spot {
	here := s.spots[p]
	if here == nil {
		here = &spot{place: p}
		if s.spots[p] = here; s.grid != nil {
			s.grid.Add(p.at, here)
		}
	}
	return here
}

func (s *sky) star(id world.SystemID) place { return place{s.public.Star(id).Point, id} }

// at is what there is at a place, which may be nothing.
func (s *sky) at(p place) *spot {
	if here := s.spots[p]; here != nil {
		return here
	}
	return &spot{place: p}
}

// seenBy lists what the i-th actor sees, in an order that only the map decides.
func (s *sky) seenBy(a world.Actor, i int) []glimpse {
	var seen []glimpse
	for _, c := range a.Colonies {
		seen = append(seen, glimpse{s.at(s.star(c.Planet.System())), true})
	}
	for _, f := range a.Fleets {
		if f.At != 0 || !s.lanes {
			seen = append(seen, glimpse{s.at(place{f.Pos, f.At}), true})
		}
	}
	for _, id := range a.Visited {
		seen = append(seen, glimpse{s.at(s.star(id)), false})
	}
	if s.grid != nil {
		for _, scan := range s.scans[i] {
			for here := range s.grid.Near(scan.Point, scan.Range) {
				seen = append(seen, glimpse{here, false})
			}
		}
	}
	slices.SortFunc(seen, func(x, y glimpse) int {
		order := comparePlaces(x.place, y.place)
		if order == 0 && x.close != y.close { // a close look comes first, and so is the one kept
			if order = 1; x.close {
				order = -1
			}
		}
		return order
	})
	return slices.CompactFunc(seen, func(x, y glimpse) bool { return x.place == y.place })
}

func comparePlaces(x, y place) int {
	if x.system != y.system {
		return int(x.system - y.system)
	}
	return cmp.Or(cmp.Compare(x.at.X, y.at.X), cmp.Compare(x.at.Y, y.at.Y))
}
