package world

import (
	"slices"
	"sort"
)

// RegionID is a planet's ID times 10 plus the region's place on it, from 0.
type RegionID int

// RegionOf names a planet's region.
func RegionOf(p PlanetID, index int) RegionID { return RegionID(int(p)*10 + index) }

// Planet is where the region is.
func (r RegionID) Planet() PlanetID { return PlanetID(r / 10) }

// Index is the region's place on its planet.
func (r RegionID) Index() int { return int(r % 10) }

// ClaimsPublic is the public map of surveys and installations.
type ClaimsPublic struct {
	Map []*Claim // in region order
}

// Claim is who has surveyed and built on one region.
type Claim struct {
	Region     RegionID
	Surveyors  []EmpireID // in the order they came
	NewSurveys int
	Builder    EmpireID
	NewlyBuilt bool
}

// From returns the map from a region onward, and whether that region leads it.
func (c *ClaimsPublic) From(r RegionID) ([]*Claim, bool) {
	i := sort.Search(len(c.Map), func(i int) bool { return c.Map[i].Region >= r })
	return c.Map[i:], i < len(c.Map) && c.Map[i].Region == r
}

// In returns the part of the map that is in one system.
func (c *ClaimsPublic) In(system SystemID) []*Claim {
	onward, _ := c.From(RegionOf(system.Planet(0), 0))
	end, beyond := 0, RegionOf((system+1).Planet(0), 0)
	for end < len(onward) && onward[end].Region < beyond {
		end++
	}
	return onward[:end]
}

// Mark returns a region's place on the map, making it if need be.
func (c *ClaimsPublic) Mark(r RegionID) *Claim {
	rest, found := c.From(r)
	i := len(c.Map) - len(rest)
	if !found {
		c.Map = slices.Insert(c.Map, i, &Claim{Region: r})
	}
	return c.Map[i]
}

// Builder is whose installation stands on a region; 0 if it is free.
func (c *ClaimsPublic) Builder(r RegionID) EmpireID {
	if rest, found := c.From(r); found {
		return rest[0].Builder
	}
	return 0
}

// ClaimsEmpire is an empire's surveys, tokens and installations.
type ClaimsEmpire struct {
	Tokens   map[string]int
	Findings map[RegionID]Finding
	Holdings []Holding // oldest first

	Blockaded []RegionID // the holdings that yield nothing

	// This turn's orders, until the step that carries them out.
	Surveying   []RegionID
	Deploying   []Holding
	Dismantling []RegionID
	Waived      []SystemID // where the GM lets it work with nobody there
	OutOfMoney  bool       // a purchase failed for money, which ends the buying
}

// Finding is what a survey found.
type Finding struct {
	Resources int
	Deposit   string
}

// Holding is an installation on a region.
type Holding struct {
	Region       RegionID
	Installation string
}
