// Package claims owns surveys, and the installations that are bought as tokens
// and deployed on regions.
package claims

import (
	"fmt"
	"slices"
	"strings"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Setup hides the deposits. Homeworlds get none, so that starts stay equal.
func Setup(t *world.Turn) {
	if len(t.Empires) < len(t.Powers) {
		return // a newcomer is joining a map that has them
	}
	r := &t.Rules.Claims
	for i, system := range t.Hidden.Systems {
		dice := t.Dice(i)
		for _, p := range system.Planets {
			if p.Capital {
				continue
			}
			for n := range p.Regions {
				p.Regions[n].Deposit = world.Draw(dice, r.Deposits, r.NoDeposit, func(d *rules.Deposit) int { return d.Weight })
			}
		}
	}
}

// cutLetter splits "Vega II b" into the planet's name and the region's index,
// which is -1 if only a planet is named.
func cutLetter(name string) (planet string, index int) {
	if n := len(name); n > 2 && name[n-2] == ' ' {
		if index = strings.IndexByte("abc", name[n-1]|0x20); index >= 0 {
			return name[:n-2], index
		}
	}
	return name, -1
}

func regionsNamed(p *world.Public, planet world.PlanetID, count, index int) ([]world.RegionID, error) {
	if index >= count {
		return nil, fmt.Errorf("%s has no region %c", p.PlanetName(planet), 'a'+index)
	}
	var regions []world.RegionID
	for i := range count {
		if index < 0 || i == index {
			regions = append(regions, world.RegionOf(planet, i))
		}
	}
	if regions == nil {
		return nil, fmt.Errorf("%s has no regions", p.PlanetName(planet))
	}
	return regions, nil
}

// find returns the region that a player names, or all those of a planet.
func find(a world.Actor, name string) ([]world.RegionID, error) {
	name, index := cutLetter(name)
	planet, err := a.FindPlanet(name)
	if err != nil {
		return nil, err
	}
	return regionsNamed(a.Public, planet.ID, len(planet.Terrains), index)
}

// present reports whether an empire is where it can work in a system. In a game
// with ships that takes a ship or a colony there.
func present(a world.Actor, id world.SystemID) bool {
	return !a.Rules.On(rules.ShipSystem) || a.ColonyAt(id) != nil || slices.Contains(a.Claims.Waived, id) ||
		slices.ContainsFunc(a.Fleets, func(f *world.Fleet) bool { return f.At == id })
}

// reach refuses work in a system that the empire is neither in nor bound for.
func reach(a world.Actor, id world.SystemID) error {
	if present(a, id) {
		return nil
	}
	name := a.Public.Star(id).Name
	if slices.ContainsFunc(a.Fleets, func(f *world.Fleet) bool { return f.Bound() == id }) {
		a.Warn("it is done only if a fleet reaches %s this turn", name)
		return nil
	}
	err := a.Limit("you have no ship or colony at %s, and no fleet is bound there", name)
	if err == nil {
		a.Claims.Waived = append(a.Claims.Waived, id)
	}
	return err
}

// taken says why nothing more can be deployed on a region, or nothing.
func taken(a world.Actor, r world.RegionID) string {
	builder := a.Public.Claims.Builder(r)
	owner := a.RecallPlanet(r.Planet()).Owner
	switch {
	case builder == a.ID && !slices.Contains(a.Claims.Dismantling, r):
		return "already has one of your installations"
	case builder != 0 && builder != a.ID:
		return "is held by " + a.Public.Power(builder).Name
	case owner != 0 && owner != a.ID:
		return "is on a planet of " + a.Public.Power(owner).Name
	case slices.ContainsFunc(a.Claims.Deploying, func(h world.Holding) bool { return h.Region == r }):
		return "is taken by an earlier order of yours"
	}
	return ""
}

// lacks returns, in pieces, the first of an installation's prerequisites that a
// region is not known to meet, or nothing. Views ask this of every region, so the
// words are joined only for a refusal.
func lacks(a world.Actor, i *rules.Installation, planet *view.Planet, r world.RegionID) want {
	var finding world.Finding
	surveyed := false
	if i.NeedsSurvey() {
		finding, surveyed = a.Claims.Findings[r]
	}
	beside := func(h world.Holding) bool {
		return h.Installation == i.Beside && h.Region.Planet().System() == planet.ID.System() && !slices.Contains(a.Claims.Dismantling, h.Region)
	}
	switch {
	case i.Planet != "" && planet.Size != i.Planet:
		return want{"a planet that is", i.Planet}
	case len(i.Terrain) > 0 && !slices.Contains(i.Terrain, planet.Terrains[r.Index()]):
		return want{strings.Join(i.Terrain, " or "), "terrain"}
	case i.NeedsSurvey() && !surveyed:
		return want{"your survey of the region, from an earlier turn"}
	case i.Deposit != "" && finding.Deposit != i.Deposit:
		return want{"a deposit of", a.Rules.Claims.Deposits.Name(i.Deposit)}
	case i.Beside != "" && !slices.ContainsFunc(a.Claims.Holdings, beside):
		return want{"your", a.Rules.Claims.Installations.Name(i.Beside), "standing in the same system"}
	case i.Technology != "" && a.Rules.On(rules.ColonySystem) && !slices.Contains(a.Technologies, i.Technology):
		return want{"the technology", a.Rules.Technologies.Name(i.Technology)}
	}
	return want{}
}

// want is the words of a prerequisite, and empty for none.
type want [3]string

func (w want) String() string { return strings.TrimSpace(strings.Join(w[:], " ")) }
