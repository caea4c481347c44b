// Package world owns the state of a game, in three parts that are stored apart:
// what everyone knows, what nobody may see, and what is each empire's own.
//
// Rule systems meet in these fields and never import each other. The order of
// a struct's fields is part of the stored format: a new one goes last.
package world

import (
	"cmp"
	"slices"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
)

// Short names for the types that every rule uses.
type (
	// Num is a fixed-point number.
	Num = rules.Num
	// EmpireID numbers the empires.
	EmpireID = view.EmpireID
	// SystemID numbers the stars.
	SystemID = view.SystemID
	// PlanetID names a slot of a system.
	PlanetID = view.PlanetID
)

// World is a whole game. For a forecast it is made from one empire's part: it
// then holds that empire alone, and only the systems it has seen.
type World struct {
	*Public
	Hidden  *Hidden
	Empires []*Empire    // in ID order
	Rules   *rules.Rules // the game's; a formula reads its owner's, through Actor
}

// Public is what every empire may know.
type Public struct {
	Name      string
	Turn      int // the turn being played, or whose orders are awaited
	Tick      int // ticks played since the game began
	Stars     []view.Star
	Powers    []view.Power
	Leaders   []view.Standing
	News      []view.Event
	Overrides []rules.Override
	Over      bool
	Ending    string
	Winners   []EmpireID

	Effects   EffectsPublic
	War       WarPublic
	Desk      DeskPublic
	Claims    ClaimsPublic
	Materials MaterialsPublic
	Space     SpacePublic
	Agents    AgentsPublic
	Uprising  UprisingPublic

	starNames *starIndex
}

// Hidden is what no empire may load.
type Hidden struct {
	Seed    uint64
	Systems []*System // by ID - 1

	Materials MaterialsHidden

	Effects EffectsHidden
	War     WarHidden
	Desk    DeskHidden

	Agents   AgentsHidden
	Uprising UprisingHidden
}

// System is the truth about a star.
type System struct {
	Colour   string
	Specials []string
	Planets  []*Planet // in slot order
}

// Planet is the truth about a planet.
type Planet struct {
	ID          PlanetID
	Size        string
	Environment string
	Specials    []string
	Owner       EmpireID // kept in step with the owner's Colonies by Settle, Transfer and Abandon
	Capital     bool     // some empire began here
	Core        bool
	Regions     []Region
}

// Region is a part of a planet's surface.
type Region struct {
	Terrain   string
	Size      int
	Resources int
	Deposit   string // hidden until surveyed
}

// Star returns what everyone knows of a system.
func (p *Public) Star(id SystemID) *view.Star { return &p.Stars[id-1] }

// Distance is the straight line between two planets' stars.
func (p *Public) Distance(from, to PlanetID) Num {
	return p.Star(from.System()).Distance(p.Star(to.System()).Point)
}

// Power returns what everyone knows of an empire.
func (p *Public) Power(id EmpireID) *view.Power { return &p.Powers[id-1] }

// IsColour reports whether an empire's colour is written as #rrggbb.
func IsColour(text string) bool {
	digits, ok := strings.CutPrefix(text, "#")
	return ok && len(digits) == 6 && strings.Trim(digits, "0123456789abcdefABCDEF") == ""
}

// Alive reports whether an empire is still in the game.
func (p *Public) Alive(id EmpireID) bool { return p.Power(id).Eliminated == 0 }

// System returns a system, or nil in a forecast that has not seen it.
func (w *World) System(id SystemID) *System { return w.Hidden.Systems[id-1] }

// Planet returns a planet, or nil if there is none or a forecast has not seen it.
func (w *World) Planet(id PlanetID) *Planet {
	if system := w.System(id.System()); system != nil {
		for _, p := range system.Planets {
			if p.ID == id {
				return p
			}
		}
	}
	return nil
}

// Empire returns an empire, or nil for nobody and for rivals in a forecast.
func (w *World) Empire(id EmpireID) *Empire {
	if id >= 1 && int(id) <= len(w.Empires) && w.Empires[id-1].ID == id { // as in any whole game
		return w.Empires[id-1]
	}
	i, ok := slices.BinarySearchFunc(w.Empires, id, func(e *Empire, id EmpireID) int { return cmp.Compare(e.ID, id) })
	if !ok {
		return nil
	}
	return w.Empires[i]
}

// Actor returns an empire with its rules.
func (w *World) Actor(e *Empire) Actor { return NewActor(w.Public, e, w.Rules) }

// Actors lists the empires still in the game, in ID order.
func (w *World) Actors() []Actor {
	actors := make([]Actor, 0, len(w.Empires))
	for _, e := range w.Empires {
		if w.Alive(e.ID) {
			actors = append(actors, w.Actor(e))
		}
	}
	return actors
}

// End finishes the game.
func (w *World) End(how string, winners ...EmpireID) {
	if !w.Over {
		w.Over, w.Ending, w.Winners = true, how, winners
	}
}
