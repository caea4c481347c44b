package view

import (
	"slices"
	"strconv"
	"strings"

	"starpost/engine/rules"
)

// DesignNamed returns one of the empire's designs, or nil.
func (v *Empire) DesignNamed(name string) *Design {
	for i := range v.Designs {
		if v.Designs[i].Name == name {
			return &v.Designs[i]
		}
	}
	return nil
}

// Price is what the production queue asks for a ship.
func (d *Design) Price(r *rules.Rules) rules.Price {
	return r.Colonies.Production.Apply(rules.Price{Cost: d.Cost.Div(rules.N(max(d.Turns, 1))), Turns: d.Turns})
}

// DesignOf gives a design's figures, as receipts, reports and the rulebook show them.
func DesignOf(r *rules.Rules, m *rules.Model) Design {
	d := Design{
		Name: m.Name, Hull: m.Frame.Name, Base: m.Base(), Colonizes: m.Colonizes, Troops: m.Troops, Cost: m.Total, Turns: m.Duration(),
		Crystal: m.Crystal, Wages: m.Wages, Mass: m.Mass, Volume: m.Frame.Volume, Hold: m.Hold, Hits: m.Frame.Hits, Speed: m.Speed,
		HullPower: m.HullPower, ShieldPower: m.ShieldPower, Shields: m.Shields, Persistent: m.Persistent,
	}
	d.Parts = slices.Grow(d.Parts, len(m.Parts))
	for i, part := range m.Fitted {
		switch count := m.Parts[part.ID]; {
		case count == 1:
			d.Parts = append(d.Parts, part.Name)
		case i == 0 || part != m.Fitted[i-1]:
			d.Parts = append(d.Parts, strconv.Itoa(count)+" "+part.Name)
		}
		if part.Category == rules.Weapon {
			d.Weapons++
		}
	}
	if r.On(rules.MaterialSystem) {
		d.Materials = m.Materials()
	}
	if r.Ships.Fuel.Enabled {
		laden := r.Ships.Speed(&m.Figures, rules.N(m.Mass)+r.Ships.Cargo[rules.FuelCargo]*Num(m.Hold))
		d.Range = rules.Range(m.Hold, m.Burn+m.Idle, laden)
	}
	return d
}

// Amounts words some materials or cargo, as "40 metals, 5 oil".
func Amounts(amounts map[string]int) string {
	var words []string
	for kind, amount := range rules.Sorted(amounts) {
		words = append(words, strconv.Itoa(amount)+" "+kind)
	}
	return strings.Join(words, ", ")
}
