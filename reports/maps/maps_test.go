package maps_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/maps"
	"starpost/reports/picture"
)

var empireNames = []string{"Terrans", "Krell", "Кассиопея", "Kzin", "星の帝国 🚀", "<b>" + strings.Repeat("W", 200)}

// war is a busy view of a galaxy on a jittered grid. The reader has seen a few
// dozen stars, or is the GM and sees them all.
func war(stars int, lanes, gm bool) (*view.Empire, *maps.Layer) {
	dice := rand.New(rand.NewPCG(1, uint64(stars)))
	v := &view.Empire{Game: "andromeda", Turn: 20}
	for i := range max(stars/6, len(empireNames)) {
		v.Powers = append(v.Powers, view.Power{ID: view.EmpireID(i + 1), Name: empireNames[i%len(empireNames)], Colour: fmt.Sprintf("#%06x", dice.IntN(1<<24))})
	}
	side := int(math.Ceil(math.Sqrt(float64(stars))))
	for i := range stars {
		star := view.Star{ID: view.SystemID(i + 1), Name: fmt.Sprint([]string{"Vega ", "Alpha Centauri ", "Ψ"}[i%3], i)}
		star.X, star.Y = rules.N(i%side*10+dice.IntN(6)), rules.N(i/side*10+dice.IntN(6))
		for _, j := range []int{i - side, i + side, i - 1, i + 1} {
			if lanes && j >= 0 && j < stars && (j/side == i/side || j%side == i%side) {
				star.Lanes = append(star.Lanes, view.SystemID(j+1))
			}
		}
		v.Stars = append(v.Stars, star)
	}
	layer := &maps.Layer{Areas: []maps.Area{{Name: "The Marches", Systems: []view.SystemID{1, 2, 3}}}}
	for i, star := range v.Stars {
		if gm || i%side < 7 && i/side < 7 {
			populate(v, layer, star, view.EmpireID(1+(i%side/3+i/side/3*side/3)%len(v.Powers)), dice)
		}
	}
	if !gm {
		v.Self = view.Self{Power: v.Powers[0], Home: 1}
		far := v.Stars[stars-1]
		v.Fleets = []view.Fleet{
			{ID: "F1", Point: v.Stars[0].Point, Route: []view.Stop{{Point: v.Stars[1].Point, Turn: 21}}},
			{ID: "F2", Point: v.Stars[1].Toward(far.Point, rules.N(4)), Route: []view.Stop{{Point: far.Point, Turn: 44}}, Track: []view.Point{far.Point, v.Stars[1].Point}},
		}
		v.Scans = []view.Scan{{Point: v.Stars[0].Point, Range: rules.N(18)}, {Point: v.Stars[2].Point, Range: rules.N(12)}}
		layer.Ranges = []view.Scan{{Point: v.Stars[0].Point, Range: rules.N(30)}}
	}
	return v, layer
}

func populate(v *view.Empire, layer *maps.Layer, star view.Star, owner view.EmpireID, dice *rand.Rand) {
	seen := v.Turn - dice.IntN(2)*3
	planet := view.Planet{ID: star.ID.Planet(1), Owner: owner, Capital: star.ID%9 == 1}
	if star.ID == 6 {
		planet.Owner, planet.Core = 0, true
	}
	v.Systems = append(v.Systems, view.System{Star: star, Sighting: view.Sighting{Seen: seen, Colour: "yellow", Planets: []view.Planet{planet}}})
	switch star.ID % 7 {
	case 3:
		v.Contacts = append(v.Contacts, view.Contact{Owner: 2, Point: star.Point, Heading: star.ID - 1, Ships: 4, Armed: 2, Hostile: true, Seen: v.Turn})
		v.Battles = append(v.Battles, view.Battle{Point: star.Point})
	case 5:
		v.Contacts = append(v.Contacts, view.Contact{Owner: 3, Point: star.Point, Ships: 1, Seen: v.Turn - 4, Lost: true})
		layer.Marks = append(layer.Marks, maps.Mark{Point: star.Point, Symbol: maps.Diamond, Owner: owner, Text: "new", Legend: "survey"})
	}
}

func eachMap(t *testing.T, test func(*testing.T, doc.Figure)) {
	for _, stars := range []int{10, 30, 500, 5000} {
		for _, lanes := range []bool{true, false} {
			v, layer := war(stars, lanes, false)
			for name, figure := range map[string]doc.Figure{
				"galaxy": maps.Galaxy(v, layer), "near": maps.Near(v, layer), "public": maps.Public(v, marking(layer)), "gm": maps.Galaxy(war(stars, lanes, true)),
			} {
				t.Run(fmt.Sprint(name, stars, lanes), func(t *testing.T) { test(t, figure) })
			}
		}
	}
}

func labels(d doc.Drawing) (all []doc.Label) {
	for _, shape := range d.Shapes {
		if l, ok := shape.(doc.Label); ok {
			all = append(all, l)
		}
	}
	return all
}

// spread lists a drawing's shapes, with each print's in its place.
func spread(d doc.Drawing) (shapes []doc.Shape) {
	for _, shape := range d.Shapes {
		if p, ok := shape.(doc.Print); ok {
			shapes = slices.AppendSeq(shapes, p.Shapes())
		} else {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func TestAGalaxysBackdropIsSharedUntilTheGalaxyChanges(t *testing.T) {
	lanes := func(f doc.Figure) *doc.Pattern {
		shapes := f.Draw().Shapes
		return shapes[slices.IndexFunc(shapes, func(s doc.Shape) bool { _, ok := s.(doc.Print); return ok })].(doc.Print).Pattern
	}
	v, layer := war(400, true, false)
	first := lanes(maps.Galaxy(v, layer))
	if len(first.Lines) != 2*20*19 || lanes(maps.Galaxy(war(400, true, true))) != first || lanes(maps.Public(v, marking(layer))) != first {
		t.Errorf("the %d lanes are too few, or were drawn again", len(first.Lines))
	}
	v.Stars[210].Lanes[1] = 300
	relinked := lanes(maps.Galaxy(v, layer))
	v.Stars[210].X += rules.One
	if moved := lanes(maps.Galaxy(v, layer)); slices.Equal(first.Lines, relinked.Lines) || slices.Equal(relinked.Lines, moved.Lines) {
		t.Error("a changed galaxy is drawn as it was")
	}
}

func TestLabelsNeverCollideAndNothingLeavesTheSheet(t *testing.T) {
	eachMap(t, func(t *testing.T, figure doc.Figure) {
		d := figure.Draw()
		inside := func(shape doc.Shape, x, y float64) {
			if on := x > -0.01 && y > -0.01 && x < d.Width+0.01 && y < d.Height+0.01; !on {
				t.Fatalf("%+v is off the sheet", shape)
			}
		}
		for _, shape := range spread(d) {
			switch s := shape.(type) {
			case doc.Path:
				for _, p := range s.Points {
					inside(s, p.X, p.Y)
				}
			case doc.Circle:
				inside(s, s.X-s.Radius, s.Y-s.Radius)
				inside(s, s.X+s.Radius, s.Y+s.Radius)
			}
		}
		// The Go font's letters rise 0.8 of its size, and fall 0.2.
		var boxes [][4]float64
		all := labels(d)
		for _, l := range all {
			a := [4]float64{l.X, l.Y - 0.8*l.Size, l.X + picture.Width(l.Text, l.Size, l.Bold), l.Y + 0.2*l.Size}
			inside(l, a[0], a[1])
			inside(l, a[2], a[3])
			if i := slices.IndexFunc(boxes, func(b [4]float64) bool { return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3] }); i >= 0 {
				t.Fatalf("%+v collides with %+v", l, all[i])
			}
			boxes = append(boxes, a)
		}
	})
}

func TestCharacterMapsFitTheirColumns(t *testing.T) {
	eachMap(t, func(t *testing.T, figure doc.Figure) {
		if figure.Text == nil {
			return
		}
		for _, line := range figure.Text() {
			if width := uniseg.StringWidth(line); width > 78 || strings.HasPrefix(line, "|") && width != 78 {
				t.Errorf("%q is %d columns wide", line, width)
			}
		}
	})
}

func TestWhatMattersIsSaidInWords(t *testing.T) {
	for _, stars := range []int{30, 5000} {
		figure := maps.Near(war(stars, true, false))
		var drawn []string
		for _, l := range labels(figure.Draw()) {
			drawn = append(drawn, l.Text)
		}
		for form, text := range map[string]string{"drawing": strings.Join(drawn, "\n"), "text": strings.Join(figure.Text(), "\n")} {
			for _, want := range []string{`Vega 0`, `F1 T21`, `K:4`, `Vega 3 ?\(K\)`, `K\W+Krell`, `armed enemy`, `battle`, `survey`, `light years`} {
				if !regexp.MustCompile(want).MatchString(text) {
					t.Errorf("at %d stars the %s lacks %s:\n%s", stars, form, want, text)
				}
			}
		}
	}
}

func TestEachEmpireHasATagOfItsOwn(t *testing.T) {
	v, layer := war(5000, true, true)
	owners := map[string]view.EmpireID{}
	for id, tag := range maps.Tags(v, layer) {
		if tag == "" || owners[tag] != 0 {
			t.Fatalf("empire %d has the tag %q, like %d", id, tag, owners[tag])
		}
		owners[tag] = id
	}
	if len(owners) < 500 {
		t.Errorf("only %d empires have tags", len(owners))
	}
}

func TestThePublicMapHoldsNothingOfItsReader(t *testing.T) {
	v, layer := war(30, true, false)
	stranger := &view.Empire{Game: v.Game, Turn: v.Turn, Stars: v.Stars, Powers: v.Powers, Self: view.Self{Power: v.Powers[1]}}
	a, b := maps.Public(v, marking(layer)), maps.Public(stranger, marking(layer))
	if !reflect.DeepEqual(a.Draw(), b.Draw()) || !slices.Equal(a.Text(), b.Text()) {
		t.Error("two empires get different public maps")
	}
}

// If far stars were looked at, moving them into the window would show.
func TestALargeGalaxysCharacterMapReadsOnlyKnownStars(t *testing.T) {
	v, layer := war(5000, true, false)
	want := maps.Near(v, layer).Text()
	for i := 1000; i < len(v.Stars); i++ {
		v.Stars[i].Point = view.Point{X: rules.N(i % 30), Y: rules.N(i % 29)}
	}
	if got := maps.Near(v, layer).Text(); !slices.Equal(got, want) || maps.Galaxy(v, layer).Text != nil {
		t.Errorf("the map depends on the whole galaxy:\n%s", strings.Join(got, "\n"))
	}
}

func BenchmarkMaps(b *testing.B) {
	for _, stars := range []int{500, 5000} {
		v, layer := war(stars, true, false)
		near, galaxy := maps.Near(v, layer), maps.Galaxy(v, layer)
		run := func(name string, work func()) {
			b.Run(fmt.Sprint(name, "/", stars), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		run("near/text", func() { near.Text() })
		run("near/draw", func() { maps.Near(v, layer).Draw() })
		run("near/png", func() { _, _ = picture.PNG(maps.Near(v, layer).Draw(), 1040) })
		run("galaxy/draw", func() { galaxy.Draw() })
		run("galaxy/png", func() { _, _ = picture.PNG(galaxy.Draw(), 1040) })
		run("galaxy/svg", func() { picture.SVG(galaxy.Draw()) })
	}
}

func marking(layer *maps.Layer) func(*maps.Layer) {
	return func(blank *maps.Layer) { *blank = *layer }
}
