package world

import (
	"slices"
	"sort"

	"starpost/engine/rules"
	"starpost/engine/view"
)

// Empire is one empire's part: what it has and what it knows.
type Empire struct {
	ID        EmpireID
	Species   string
	Home      PlanetID
	Stock     view.Stock
	Overrides []rules.Override
	Colonies  []*Colony // every planet it owns, oldest first
	Known     []Memory  // in system order
	Met       []EmpireID
	Standings []view.Standing // its own and those of the empires it has met
	History   []view.Record

	// These tell of the last turn and are cleared by the next.
	Results []view.OrderResult
	Events  []view.Event
	Ledger  []view.Entry

	Economy
	Navy
	Desk      DeskEmpire
	Claims    ClaimsEmpire
	Materials MaterialsEmpire
	Agents    AgentsEmpire
	Uprising  UprisingEmpire

	rules rulesCache
}

// Memory is what an empire last saw of a system. Empires that saw the same share
// its lists, so only Correct may change one.
type Memory struct {
	System SystemID
	view.Sighting
}

func (e *Empire) findMemory(id SystemID) (int, bool) {
	i := sort.Search(len(e.Known), func(i int) bool { return e.Known[i].System >= id })
	return i, i < len(e.Known) && e.Known[i].System == id
}

// Recall returns what the empire last saw of a system, or nil.
func (e *Empire) Recall(id SystemID) *view.Sighting {
	if i, ok := e.findMemory(id); ok {
		return &e.Known[i].Sighting
	}
	return nil
}

// RecallPlanet returns a planet as the empire last saw it, or nil.
func (e *Empire) RecallPlanet(id PlanetID) *view.Planet {
	if seen := e.Recall(id.System()); seen != nil {
		for i := range seen.Planets {
			if seen.Planets[i].ID == id {
				return &seen.Planets[i]
			}
		}
	}
	return nil
}

// Correct changes what the empire remembers of a planet, if it remembers anything.
func (e *Empire) Correct(id PlanetID, change func(*view.Planet)) {
	if e.RecallPlanet(id) != nil {
		seen := e.Recall(id.System())
		seen.Planets = slices.Clone(seen.Planets)
		change(e.RecallPlanet(id))
	}
}

// Remember records a sighting in place of the last.
func (e *Empire) Remember(id SystemID, seen view.Sighting) {
	if i, ok := e.findMemory(id); ok {
		e.Known[i].Sighting = seen
	} else {
		e.Known = slices.Insert(e.Known, i, Memory{id, seen})
	}
}

// Meet records contact with another empire, and reports whether it is the first.
func (e *Empire) Meet(other EmpireID) bool {
	i, met := slices.BinarySearch(e.Met, other)
	if met || other == e.ID || other == 0 {
		return false
	}
	e.Met = slices.Insert(e.Met, i, other)
	return true
}

// Book changes the stock. It is the only way to, so that the ledger adds up.
func (e *Empire) Book(reason string, change view.Stock) {
	if change == (view.Stock{}) {
		return
	}
	i := slices.IndexFunc(e.Ledger, func(entry view.Entry) bool { return entry.Reason == reason })
	if i < 0 {
		i, e.Ledger = len(e.Ledger), append(e.Ledger, view.Entry{Reason: reason})
	}
	e.Stock, e.Ledger[i].Stock = e.Stock.Plus(change), e.Ledger[i].Plus(change)
}
