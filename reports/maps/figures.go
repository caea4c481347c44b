package maps

import (
	"fmt"
	"sync"

	"starpost/engine/view"
	"starpost/reports/doc"
)

// fewStars is the size of galaxy up to which a character map may look at every
// star. Beyond it, doing so for each empire would make a turn's cost quadratic.
const fewStars = 600

// Galaxy is the map of every star. In a galaxy too large for characters, its Text is nil.
func Galaxy(v *view.Empire, layer *Layer) doc.Figure {
	return whole(v, func() *Layer { return layer }, "The galaxy")
}

// Public is the map that everyone may see: the stars, the lanes and the marks, which are made if it is drawn.
func Public(v *view.Empire, mark func(*Layer)) doc.Figure {
	layer := func() *Layer {
		layer := &Layer{}
		mark(layer)
		return layer
	}
	return whole(&view.Empire{Game: v.Game, Turn: v.Turn, Stars: v.Stars, Powers: v.Powers}, layer, "The public map")
}

func whole(v *view.Empire, layer func() *Layer, title string) doc.Figure {
	look := func() *scene {
		s := newScene(v, layer(), v.Stars, around(v.Stars))
		s.whole = true
		return s
	}
	figure := doc.Figure{Caption: title, Draw: func() doc.Drawing { return draw(look(), title, 500) }}
	if len(v.Stars) <= fewStars {
		figure.Text = func() []string { return characters(look()) }
	}
	return figure
}

// Near is the close view of the empire's own space. Its Text costs in proportion
// to what the empire has seen, however large the galaxy.
func Near(v *view.Empire, layer *Layer) doc.Figure {
	const title = "Your space"
	look := func(stars []view.Star) *scene { return newScene(v, layer, stars, homeland(v, stars)) }
	return doc.Figure{
		Caption: title,
		Draw:    sync.OnceValue(func() doc.Drawing { return draw(look(v.Stars), title, 400) }), // a report may show it twice
		Text: func() []string {
			if len(v.Stars) <= fewStars || len(v.Systems) == 0 {
				return characters(look(v.Stars))
			}
			known := make([]view.Star, len(v.Systems))
			for i := range known {
				known[i] = v.Systems[i].Star
			}
			return characters(look(known))
		},
	}
}

// subtitle says whose map it is, and when.
func subtitle(v *view.Empire) string {
	when := fmt.Sprintf("%s, turn %d", shorten(v.Game), v.Turn)
	if v.Self.Name == "" {
		return when
	}
	return shorten(v.Self.Name) + " · " + when
}
