package maps

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/picture"
)

// cell is a convex polygon: the space that is nearer one star than any other.
type cell []corner

// corner is where one side of a cell starts.
type corner struct {
	doc.XY
	inner bool // the side is shared with a star of the same group, so it is no border
}

func newCell(points []doc.XY) cell {
	c := make(cell, len(points), len(points)+4)
	for i, p := range points {
		c[i].XY = p
	}
	return c
}

func (c cell) points() []doc.XY {
	points := make([]doc.XY, len(c))
	for i := range c {
		points[i] = c[i].XY
	}
	return points
}

// cut removes, in place, what lies beyond a line, given by a point on it and the way out.
func (c cell) cut(on, out doc.XY, inner bool) cell {
	beyond := func(p corner) float64 { return (p.X-on.X)*out.X + (p.Y-on.Y)*out.Y }
	if !slices.ContainsFunc(c, func(p corner) bool { return beyond(p) > 0 }) {
		return c
	}
	var room [64]corner
	kept := room[:0]
	for i, from := range c {
		to := c[0]
		if i+1 < len(c) {
			to = c[i+1]
		}
		a, b := beyond(from), beyond(to)
		if a <= 0 {
			kept = append(kept, from)
		}
		if leaves := b > 0; leaves != (a > 0) {
			kept = append(kept, corner{between(from.XY, to.XY, a/(a-b)), leaves && inner || !leaves && from.inner})
		}
	}
	return append(c[:0], kept...)
}

// cellOf is a star's share of the space within some reach of it, given the group
// that each star belongs to; 0 is none.
func (s *sheet) cellOf(star *view.Star, reach float64, groups map[view.SystemID]int) cell {
	centre := s.at(star.Point)
	c := newCell(picture.Round(centre, reach, 10+int(reach/2.5))[1:])
	near := view.Num(2 * reach / s.perYear * float64(oneYear))
	for i := range s.stars {
		other := &s.stars[i]
		if dx, dy := other.X-star.X, other.Y-star.Y; max(dx, -dx, dy, -dy) > near || other.Point == star.Point {
			continue
		}
		there := s.at(other.Point)
		inner, gap := groups[other.ID] == groups[star.ID], 1.2*s.size // a gap keeps two borders apart
		if inner {
			gap = -0.3 // an overlap hides the seam
		} else if groups[other.ID] == 0 {
			gap = -0.2 * distance(centre, there) // nobody contests the way to a free star
		}
		c = c.cut(between(centre, there, 0.5-gap/distance(centre, there)), xy(there.X-centre.X, there.Y-centre.Y), inner)
	}
	return c
}

// border draws the sides of a cell that it shares with no star of its group.
func (s *sheet) border(c cell, paint doc.Paint) {
	run := make([]doc.XY, 0, len(c)+1)
	for i, from := range c {
		if run = append(run, from.XY); from.inner {
			s.line(paint, run...)
			run = run[:0]
		} else if i == len(c)-1 {
			s.line(paint, append(run, c[0].XY)...)
		}
	}
}

// territories tints the space around each owned system.
func (s *sheet) territories() {
	owners := map[view.SystemID]int{}
	for _, at := range s.sites {
		if at.owners != nil {
			owners[at.ID] = int(at.owners[0])
		}
	}
	var borders []func()
	for _, at := range s.sites {
		if at.owners == nil {
			continue
		}
		owner := at.owners[0]
		c := s.cellOf(at.Star, s.spacing*0.68, owners)
		s.fill(s.ground(&at), c.points())
		paint := stroke(picture.Mix(EmpireColour(s.Empire, owner), space, 0.4), max(0.9*s.size, 0.5), 0)
		if at.rank == own {
			paint = stroke(EmpireColour(s.Empire, owner), max(1.5*s.size, 1), 0)
		}
		borders = append(borders, func() { s.border(c, paint) })
	}
	for _, border := range borders {
		border()
	}
}

// ground is the colour of the space around a star.
func (s *sheet) ground(at *site) color.RGBA {
	if at.owners == nil {
		return space
	}
	share := 0.24
	if s.stale(at.seen.Seen) {
		share = 0.13
	}
	return picture.Mix(space, EmpireColour(s.Empire, at.owners[0]), share)
}

// areas outlines and names the layer's groups of stars.
func (s *sheet) areas() {
	groups := map[view.SystemID]int{}
	for i, area := range s.layer.Areas {
		for _, id := range area.Systems {
			groups[id] = i + 1
		}
	}
	for _, area := range s.layer.Areas {
		extent := nowhere
		for _, id := range area.Systems {
			star := &s.Stars[id-1]
			s.border(s.cellOf(star, s.spacing*0.9, groups), stroke(dim, 0.7, 2))
			extent = extent.with(s.at(star.Point))
		}
		if extent != nowhere {
			s.caption(extent.centre(), area.Name)
		}
	}
}

func (s *sheet) caption(at doc.XY, text string) {
	s.signs = append(s.signs, sign{at: at, clearance: 12, text: strings.ToUpper(shorten(text)), size: 13, bold: true, colour: knownLane, claim: captioned, sides: anywhere})
}

// disc is a range on the sheet.
type disc struct {
	centre doc.XY
	radius float64
}

// discs lists the ranges that reach the frame and lie inside no other.
func (s *sheet) discs(ranges []view.Scan) []disc {
	var all, kept []disc
	for _, r := range ranges {
		if d := (disc{s.at(r.Point), r.Range.Float() * s.perYear}); d.radius > 0 && distance(s.frame.clamp(d.centre), d.centre) < d.radius {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b disc) int { return cmp.Compare(b.radius, a.radius) })
	for _, d := range all {
		if !slices.ContainsFunc(kept, func(o disc) bool { return distance(o.centre, d.centre)+d.radius <= o.radius }) {
			kept = append(kept, d)
		}
	}
	return kept
}

func (d disc) outline() []doc.XY {
	return picture.Round(d.centre, d.radius, min(24+int(d.radius), 180))
}

// rim draws the edge of the space that some discs cover between them.
func (s *sheet) rim(discs []disc, paint doc.Paint, meaning string) {
	var others []disc
	var run []doc.XY
	for _, d := range discs {
		others = slices.DeleteFunc(append(others[:0], discs...), func(o disc) bool { return o == d || distance(o.centre, d.centre) > o.radius+d.radius })
		run = run[:0]
		for _, p := range d.outline() {
			run = append(run, p)
			if slices.ContainsFunc(others, func(o disc) bool { return distance(o.centre, p) < o.radius }) {
				s.explainLine(s.line(paint, run...), paint, meaning)
				run = run[:0]
			}
		}
		s.explainLine(s.line(paint, run...), paint, meaning)
	}
}

func (s *sheet) shade(discs []disc) {
	for _, d := range discs {
		if s.frame.contains(square(d.centre, d.radius)) {
			s.add(doc.Circle{XY: d.centre, Radius: d.radius, Paint: doc.Paint{Fill: scanned}})
		} else {
			s.fill(scanned, d.outline())
		}
	}
}
