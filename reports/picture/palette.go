package picture

import (
	"image/color"
	"slices"
	"sort"
	"sync"

	"starpost/reports/doc"
)

// levels is how finely the edge of a shape is shaded.
const levels = 6

// palette hands out a PNG's 256 colours. Solid colours are taken first; the
// shades of their edges then get a place while there is room, and the nearest
// colour after that.
type palette struct {
	colours []color.RGBA
	ranked  []rankedColour // the same, from dark to light
	inks    map[color.RGBA]*ink
}

// rankedColour is a colour with the sum of its parts, and its index.
type rankedColour struct{ sum, r, g, b, index int32 }

// ink is one colour, with the index of each shade it has made over each other.
type ink struct {
	colour color.RGBA
	solid  uint8
	shades [levels + 1][256]uint16 // the index plus one; 0 until first needed
}

// inkwell has the inks of finished pictures. One map's take half a megabyte.
var inkwell = sync.Pool{New: func() any { return new(ink) }}

func (p *palette) putAway() {
	for _, k := range p.inks {
		if k != nil {
			inkwell.Put(k)
		}
	}
}

// solids is how many places go to solid colours. Past that, like colours share one.
const solids = 128

func newPalette(d doc.Drawing) *palette {
	if d.Background.A == 0 {
		d.Background = color.RGBA{255, 255, 255, 255}
	}
	p := &palette{inks: map[color.RGBA]*ink{{}: nil}}
	var used []*ink
	use := func(colours ...color.RGBA) {
		for _, c := range colours {
			if _, known := p.inks[c]; !known {
				p.inks[c] = inkwell.Get().(*ink)
				*p.inks[c] = ink{colour: c}
				used = append(used, p.inks[c])
			}
		}
	}
	use(d.Background) // index 0, so a new image starts out as background
	for _, shape := range slices.Backward(d.Shapes) {
		switch s := shape.(type) {
		case doc.Path:
			use(s.Fill, s.Stroke)
		case doc.Circle:
			use(s.Fill, s.Stroke)
		case doc.Label:
			use(s.Colour)
		case doc.Print:
			use(s.Colour)
		}
	}
	for within := 0; ; within = within*2 + 64 {
		p.colours, p.ranked = p.colours[:0], p.ranked[:0]
		for _, k := range used {
			k.solid = p.index(k.colour, within)
		}
		if len(p.colours) <= solids {
			return p
		}
	}
}

// index finds a colour within a squared distance, or adds it if there is room.
func (p *palette) index(c color.RGBA, within int) uint8 {
	want := rankedColour{int32(c.R) + int32(c.G) + int32(c.B), int32(c.R), int32(c.G), int32(c.B), int32(len(p.colours))}
	if len(p.colours) == 256 {
		within = 3 * 255 * 255
	}
	// A distance and an index are one number, so that keeping the nearest takes no branch.
	none := int32(within+1) << 8
	nearest := none
	place := sort.Search(len(p.ranked), func(i int) bool { return p.ranked[i].sum >= want.sum })
	for _, step := range [...]int{1, -1} {
		for i := place + min(step, 0); uint(i) < uint(len(p.ranked)); i += step {
			known := &p.ranked[i]
			// Colours whose sums differ are at least so far apart, and the rest are further.
			if gap := known.sum - want.sum; gap*gap > 3*(nearest>>8) {
				break
			}
			r, g, b := known.r-want.r, known.g-want.g, known.b-want.b
			nearest = min(nearest, (r*r+g*g+b*b)<<8|known.index)
		}
	}
	if nearest < none {
		return uint8(nearest)
	}
	p.colours, p.ranked = append(p.colours, c), slices.Insert(p.ranked, place, want)
	return uint8(want.index)
}

// touch is the offset of a pixel, times 8, plus how many of its levels are covered.
// Shapes are painted from lists of these, in one loop whose branches are all foreseeable.
type touch uint32

func touchAt(offset, level int) touch { return touch(offset<<3 | level) }

// over paints an ink on some pixels.
func (p *palette) over(k *ink, pixels []uint8, touches []touch) {
	for _, t := range touches {
		pixel, level := &pixels[t>>3], uint8(t&7)
		shade := &k.shades[level][*pixel]
		if *shade == 0 {
			*shade = p.blend(k, *pixel, level)
		}
		*pixel = uint8(*shade - 1)
	}
}

// blend works out an entry of an ink's shades.
func (p *palette) blend(k *ink, under, level uint8) uint16 {
	switch level {
	case 0:
		return uint16(under) + 1
	case levels:
		return uint16(k.solid) + 1
	}
	// Text is drawn last and needs its shades most, so grow stingier as the palette fills.
	within := 60 + len(p.colours)*len(p.colours)/64
	return uint16(p.index(Mix(p.colours[under], k.colour, float64(level)/levels), within)) + 1
}

// levelAt is how far a pixel is covered by a shape that reaches some way past its near side.
func levelAt(reach float64) int { return min(max(int(reach*levels+0.5), 0), levels) }

// greys is a palette of one ink, in which a pixel's index is the level to which it is covered.
func greys(colour color.RGBA) *palette {
	k := &ink{colour: colour, solid: levels}
	for level := range levels + 1 {
		for under := range levels + 1 {
			k.shades[level][under] = uint16(under+((levels-under)*level+levels/2)/levels) + 1
		}
	}
	return &palette{inks: map[color.RGBA]*ink{colour: k}}
}

// Mix is the colour some share of the way from one to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}
