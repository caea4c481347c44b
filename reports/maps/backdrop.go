package maps

import (
	"image/color"
	"slices"
	"sync"

	"starpost/engine/view"
	"starpost/reports/doc"
)

// backdrop is the lanes and stars of a whole galaxy, which are public, and lie
// in the same places on every empire's map of it.
type backdrop struct {
	galaxy        []view.Star
	frame         box
	lanes, specks *doc.Pattern
}

// latest is the last backdrop that was drawn. A turn's reports are made together, so one is enough.
var latest struct {
	sync.Mutex
	*backdrop
}

// sharedBackdrop is for a sheet that shows every star.
func (s *sheet) sharedBackdrop() *backdrop {
	latest.Lock()
	defer latest.Unlock()
	alike := func(a, b view.Star) bool { return a.Point == b.Point && slices.Equal(a.Lanes, b.Lanes) }
	if b := latest.backdrop; b != nil && b.frame == s.frame && slices.EqualFunc(b.galaxy, s.stars, alike) {
		return b
	}
	b := &backdrop{frame: s.frame, lanes: &doc.Pattern{}, specks: &doc.Pattern{}}
	for _, star := range s.stars {
		b.galaxy = append(b.galaxy, view.Star{Point: star.Point, Lanes: slices.Clone(star.Lanes)})
		if s.sighted().holds(place(star.Point)) {
			b.specks.Dots = append(b.specks.Dots, s.at(star.Point))
		}
	}
	s.eachLane(func(_, _ view.SystemID) bool { return true }, func(from, to doc.XY) {
		b.lanes.Lines = append(b.lanes.Lines, [2]doc.XY{from, to})
	})
	latest.backdrop = b
	return b
}

// eachLane calls back with the part inside the frame of each lane that is wanted.
func (s *sheet) eachLane(wanted func(a, b view.SystemID) bool, do func(from, to doc.XY)) {
	// A close view has few of the lanes, and most of the rest have both ends off the same side.
	off, around := make([]uint8, len(s.Stars)+1), s.window.grow(1, 1)
	for i := range s.Stars {
		off[i+1] = around.sidesPassed(place(s.Stars[i].Point))
	}
	for i := range s.stars {
		star := &s.stars[i]
		for _, next := range star.Lanes {
			if next < star.ID || off[star.ID]&off[next] != 0 || !wanted(star.ID, next) {
				continue
			}
			if from, to, inside := s.frame.clip(s.at(star.Point), s.at(s.Stars[next-1].Point)); inside {
				do(from, to)
			}
		}
	}
}

// lanes draws brighter those that lead from a system that has been seen; on the public map, all.
func (s *sheet) lanes() {
	seen := make([]bool, len(s.Stars)+1)
	for i := range s.Systems {
		seen[s.Systems[i].ID] = s.Systems[i].Seen != 0
	}
	public := len(s.Systems) == 0
	known := func(a, b view.SystemID) bool { return public || seen[a] || seen[b] }
	draw := func(wanted func(a, b view.SystemID) bool, all bool, c color.RGBA, width float64) {
		if all && s.backdrop != nil {
			s.add(doc.Print{Pattern: s.backdrop.lanes, Colour: c, Width: width})
			return
		}
		s.eachLane(wanted, func(from, to doc.XY) { s.line(stroke(c, width, 0), from, to) })
	}
	if !public {
		draw(func(a, b view.SystemID) bool { return !known(a, b) }, true, dimLane, max(0.8*s.size, 0.4))
	}
	draw(known, public, knownLane, max(1.1*s.size, 0.5))
	if s.size == 1 {
		s.eachLane(known, func(from, to doc.XY) { s.cross(from, to) })
	}
}
