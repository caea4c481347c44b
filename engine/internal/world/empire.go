package world

import (
	"slices"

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
