package effects

import (
	"cmp"
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/templates/say"
)

// ChangeStock adds to an empire's stock, or takes what there is.
func ChangeStock(_ *world.Turn, h world.Hit) {
	var change view.Stock
	have, into := h.Empire.Stock.Money, &change.Money
	switch h.What {
	case "food":
		have, into = h.Empire.Stock.Food, &change.Food
	case "minerals":
		have, into = h.Empire.Stock.Minerals, &change.Minerals
	case rules.Crystal:
		have, into = h.Empire.Stock.Crystal, &change.Crystal
	}
	*into = max(min(h.Change(have), rules.MaxNum-have), -have)
	h.Empire.Book(h.Source, change)
}

// ChangePlanet sets a planet's size or environment. A colony ends if its planet
// becomes one that cannot be lived on.
func ChangePlanet(t *world.Turn, h world.Hit) {
	p := h.Planet
	size, environment := cmp.Or(h.Size, p.Size), cmp.Or(h.Environment, p.Environment)
	if environment == rules.Closer {
		if environment = p.Environment; h.Empire != nil {
			environment = stats.Terraformed(t.Actor(h.Empire), p.Environment)
		}
	}
	switch habitable := t.Rules.Colonies.Habitable(size); {
	case !habitable && size != p.Size:
		ruin(t, h, size)
	case habitable && environment != "" && (size != p.Size || environment != p.Environment):
		p.Size, p.Environment = size, environment
		h.Tell(t, view.Event{Kind: "planet_changed", Level: view.Good, What: size + " " + environment})
	}
}

// DestroyPlanet leaves only debris in a planet's orbit.
func DestroyPlanet(t *world.Turn, h world.Hit) {
	h.Planet.Specials = nil
	ruin(t, h, t.Rules.Effects.Debris)
}

func ruin(t *world.Turn, h world.Hit, size string) {
	h.Tell(t, view.Event{Kind: "planet_destroyed", Level: view.Setback, What: say.Spaced(size)})
	t.Abandon(h.Planet)
	h.Planet.Size, h.Planet.Environment = size, ""
	if h.Empire != nil {
		h.Empire.Correct(h.Planet.ID, func(known *view.Planet) { known.Size, known.Environment = size, "" })
	}
}

// ChangeSpecial gives a planet a special, or its system if that is where it belongs.
func ChangeSpecial(t *world.Turn, h world.Hit) {
	special, list := t.Rules.Specials[h.What], &h.Planet.Specials
	if special == nil {
		return
	}
	if special.On == "system" {
		list = &t.System(h.Planet.ID.System()).Specials
	}
	switch i := slices.Index(*list, h.What); {
	case h.Remove && i >= 0:
		*list = slices.Delete(*list, i, i+1)
		h.Tell(t, view.Event{Kind: "special_lost", What: special.Name})
	case !h.Remove && i < 0:
		*list = append(*list, h.What)
		h.Tell(t, view.Event{Kind: "special_gained", What: special.Name})
	}
}
