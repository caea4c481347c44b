package maps

import (
	"math"
	"slices"

	"starpost/engine/view"
	"starpost/reports/doc"
)

// box is a rectangle, in light years or on the drawing.
type box struct{ left, top, right, bottom float64 }

// nowhere is the box that holds nothing.
var nowhere = box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

func xy(x, y float64) doc.XY { return doc.XY{X: x, Y: y} }

func place(p view.Point) doc.XY { return xy(p.X.Float(), p.Y.Float()) }

func distance(a, b doc.XY) float64 { return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)) }

func between(a, b doc.XY, share float64) doc.XY { return xy(a.X+(b.X-a.X)*share, a.Y+(b.Y-a.Y)*share) }

func square(centre doc.XY, half float64) box {
	return box{centre.X, centre.Y, centre.X, centre.Y}.grow(half, half)
}

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) centre() doc.XY  { return xy((b.left+b.right)/2, (b.top+b.bottom)/2) }

func (b box) grow(x, y float64) box { return box{b.left - x, b.top - y, b.right + x, b.bottom + y} }

func (b box) with(p doc.XY) box {
	return box{min(b.left, p.X), min(b.top, p.Y), max(b.right, p.X), max(b.bottom, p.Y)}
}

func (b box) holds(p doc.XY) bool {
	return p.X >= b.left && p.X <= b.right && p.Y >= b.top && p.Y <= b.bottom
}

// sidesPassed has a bit for each side that a point is beyond.
func (b box) sidesPassed(p doc.XY) (sides uint8) {
	for i, beyond := range [...]bool{p.X < b.left, p.X > b.right, p.Y < b.top, p.Y > b.bottom} {
		if beyond {
			sides |= 1 << i
		}
	}
	return sides
}

func (b box) holdsAll(points []doc.XY) bool {
	return !slices.ContainsFunc(points, func(p doc.XY) bool { return !b.holds(p) })
}

func (b box) contains(o box) bool {
	return b.holds(xy(o.left, o.top)) && b.holds(xy(o.right, o.bottom))
}

func (b box) meets(o box) bool {
	return b.left < o.right && o.left < b.right && b.top < o.bottom && o.top < b.bottom
}

// clamp is the nearest point inside.
func (b box) clamp(p doc.XY) doc.XY {
	return xy(min(max(p.X, b.left), b.right), min(max(p.Y, b.top), b.bottom))
}

// clip is the part of a line that lies inside, if any does.
func (b box) clip(from, to doc.XY) (doc.XY, doc.XY, bool) {
	if b.holds(from) && b.holds(to) {
		return from, to, true
	}
	enter, leave := 0.0, 1.0
	dx, dy := to.X-from.X, to.Y-from.Y
	for _, side := range [][2]float64{{-dx, from.X - b.left}, {dx, b.right - from.X}, {-dy, from.Y - b.top}, {dy, b.bottom - from.Y}} {
		switch outward, room := side[0], side[1]; {
		case outward < 0:
			enter = max(enter, room/outward)
		case outward > 0:
			leave = min(leave, room/outward)
		case room < 0:
			return from, to, false
		}
	}
	return b.clamp(between(from, to, enter)), b.clamp(between(from, to, leave)), enter < leave
}

// framed adds a margin, so that nothing lies on the edge and a lone star has room.
func (b box) framed() box {
	margin := max(b.width(), b.height(), 10) * 0.05
	return b.grow(margin+2, margin+2)
}

// around is the window that shows every star.
func around(stars []view.Star) box {
	if len(stars) == 0 {
		return box{}.framed()
	}
	b := nowhere
	for i := range stars {
		b = b.with(place(stars[i].Point))
	}
	return b.framed()
}

// homeland is the window on an empire's colonies, their neighbours, and the fleets
// near them. A distant scout is left to the galaxy map, lest it shrink the rest.
func homeland(v *view.Empire, stars []view.Star) box {
	b := heartland(v)
	if b == nowhere {
		return around(stars)
	}
	for _, p := range nearest(stars, b.centre(), 12) {
		b = b.with(p)
	}
	beyond := max(b.width(), b.height()) / 6
	within := b.grow(beyond, beyond)
	include := func(p view.Point) {
		if within.holds(place(p)) {
			b = b.with(place(p))
		}
	}
	for _, f := range v.Fleets {
		include(f.Point)
		for _, stop := range f.Route {
			include(stop.Point)
		}
	}
	for _, battle := range v.Battles {
		include(battle.Point)
	}
	return b.framed()
}

// heartland holds the empire's systems and those a lane away; failing those, its
// fleets or its lost home.
func heartland(v *view.Empire) box {
	b := nowhere
	for i := range v.Systems {
		if s := &v.Systems[i]; holds(s, v.Self.ID) {
			b = b.with(place(s.Point))
			for _, next := range s.Lanes {
				b = b.with(place(v.Stars[next-1].Point))
			}
		}
	}
	if b == nowhere {
		for _, f := range v.Fleets {
			b = b.with(place(f.Point))
		}
	}
	if b == nowhere && v.Self.Home != 0 {
		b = b.with(place(v.Star(v.Self.Home).Point))
	}
	return b
}

// nearest is the places of the few stars closest to a point.
func nearest(stars []view.Star, to doc.XY, few int) []doc.XY {
	places, ways := make([]doc.XY, 0, few+1), make([]float64, 0, few+1)
	for i := range stars {
		p := place(stars[i].Point)
		if way := (p.X-to.X)*(p.X-to.X) + (p.Y-to.Y)*(p.Y-to.Y); len(ways) < few || way < ways[few-1] {
			at, _ := slices.BinarySearch(ways, way)
			keep := min(len(ways)+1, few)
			places, ways = slices.Insert(places, at, p)[:keep], slices.Insert(ways, at, way)[:keep]
		}
	}
	return places
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that is at least so long.
func roundStep(length float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step >= length {
				return step
			}
		}
	}
}
