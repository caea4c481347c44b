package rules

import (
	"math"
	"slices"
)

// Model is a design with its components looked up and its figures worked out.
type Model struct {
	*Design
	Frame  *Component // the hull
	Fitted []Fitting  // one for each component, in ID order
	Figures
	Total   Num // production points
	Crystal int // what the production queue wants besides
	Wages   Num // money each tick
}

// Fitting is one component in a ship.
type Fitting struct {
	ID string
	*Component
}

// Figures are what a ship can do.
type Figures struct {
	Ratings
	Mass      int // without cargo
	Hold      int // the volume left for cargo and fuel
	Speed     Num // light years a tick, without cargo
	Armed     bool
	Cloaked   bool
	Colonizes bool
}

// A component's wear is a percentage, or Released once it has left the ship.
const (
	Wrecked  = 100
	Released = 255
)

// Model works a design out. One that a GM has removed, or whose hull is gone,
// leaves its ships as harmless hulks.
func (s *Ships) Model(d *Design) *Model {
	if d == nil {
		d = &Design{Entry: Entry{Name: "Hulk"}}
	}
	parts := 0
	for _, count := range d.Parts {
		parts += count
	}
	m := &Model{Design: d, Frame: s.boosted(d.Hull), Fitted: slices.Grow([]Fitting(nil), parts)}
	if m.Frame == nil {
		m.Frame = &Component{Entry: Entry{Name: "Hulk"}, Mass: 1, Volume: 1, Hits: 1, Turns: 1}
	}
	m.Total, m.Crystal = m.Frame.Cost, s.CrystalIn(m.Frame)
	for id, count := range Sorted(d.Parts) {
		if c := s.boosted(id); c != nil {
			for range count {
				m.Fitted = append(m.Fitted, Fitting{id, c})
			}
			m.Total, m.Crystal = m.Total+c.Cost*Num(count), m.Crystal+s.CrystalIn(c)*count
		}
	}
	if d.Cost > 0 {
		m.Total = d.Cost * Num(m.Duration())
	}
	if m.Figures = s.Rate(m, nil, nil); m.Armed && !m.Base() {
		m.Wages = m.Total.Mul(s.Wages)
	}
	return m
}

func (s *Ships) boosted(id string) *Component {
	plain := s.Components[id]
	if plain == nil || s.Boost == (Boost{One, One, One}) {
		return plain
	}
	c := *plain
	times := func(n int, by Num) int { return int(Num(n).Mul(by)) }
	c.HullPower, c.ShieldPower = times(c.HullPower, s.Boost.Weapons), times(c.ShieldPower, s.Boost.Weapons)
	c.Shields, c.Persistent = times(c.Shields, s.Boost.Shields), times(c.Persistent, s.Boost.Shields)
	if c.Hits = max(times(c.Hits, s.Boost.Hits), 1); c.Hits == plain.Hits && c.Ratings == plain.Ratings {
		return plain
	}
	return new(c)
}

// Duration is the turns that the production queue takes over a ship.
func (m *Model) Duration() int {
	if m.Turns > 0 {
		return m.Turns
	}
	return m.Frame.Turns
}

// QueuePrice is what one ship takes from the production queue.
func (m *Model) QueuePrice() Price {
	return Price{Cost: m.Total.Div(N(m.Duration())), Turns: m.Duration()}
}

// Materials adds up the materials in a ship.
func (m *Model) Materials() map[string]int {
	sum := map[string]int{}
	for _, part := range append([]Fitting{{m.Hull, m.Frame}}, m.Fitted...) {
		for material, amount := range part.Materials {
			sum[material] += amount
		}
	}
	return sum
}

// Base reports whether the design has no engines, and so stays where it is built.
func (m *Model) Base() bool { return m.Power == 0 }

// Condition is the percentage of its output that the i-th component gives.
func (m *Model) Condition(i int, wear []uint8, offline []string) int {
	switch {
	case slices.Contains(offline, m.Fitted[i].ID):
		return 0
	case i < len(wear):
		return max(Wrecked-int(wear[i]), 0)
	}
	return Wrecked
}

// Rate gives the figures of a ship with worn or offline components.
func (s *Ships) Rate(m *Model, wear []uint8, offline []string) Figures {
	f := Figures{Ratings: m.Frame.Ratings, Mass: m.Frame.Mass, Hold: m.Frame.Volume}
	for i, part := range m.Fitted {
		if i < len(wear) && wear[i] == Released {
			continue
		}
		f.Mass, f.Hold = f.Mass+part.Mass, f.Hold-part.Mass
		if percent := m.Condition(i, wear, offline); percent > 0 {
			f.add(&part.Ratings, percent)
			f.Armed = f.Armed || part.Category == Weapon
			f.Cloaked = f.Cloaked || part.Cloak
			f.Colonizes = f.Colonizes || part.Colonizes
		}
	}
	f.Burn, f.Idle = (N(f.Burn).Mul(One - f.Saving)).Ceil(), (N(f.Idle).Mul(One - f.Saving)).Ceil()
	f.Speed = s.Speed(&f, N(f.Mass))
	return f
}

// add counts a component in. A worn one gives less, but burns as much.
func (r *Ratings) add(part *Ratings, percent int) {
	r.Burn += part.Burn
	r.Idle += part.Idle
	r.Power += part.Power * percent / 100
	r.HullPower += part.HullPower * percent / 100
	r.ShieldPower += part.ShieldPower * percent / 100
	r.Shields += part.Shields * percent / 100
	r.Persistent += part.Persistent * percent / 100
	r.Regain += part.Regain * percent / 100
	r.Scan = max(r.Scan, part.Scan*Num(percent)/100)
	r.Saving = max(r.Saving, part.Saving*Num(percent)/100)
	r.Mending = max(r.Mending, part.Mending*Num(percent)/100)
	r.Aim = max(r.Aim, part.Aim*Num(percent)/100)
}

// Speed is the light years that a ship covers in a tick at some mass. Nothing moves
// below power = mass, and no ship outruns the fuel that its own hold can take.
func (s *Ships) Speed(f *Figures, mass Num) Num {
	if mass <= 0 || N(f.Power) < mass {
		return 0
	}
	speed := Round(math.Pow(float64(f.Power)/mass.Float(), s.SpeedCurve.Float())).Mul(s.Pace)
	if s.Fuel.Enabled && f.Hold < f.Burn {
		return speed.MulDiv(Num(max(f.Hold, 0)), Num(f.Burn))
	}
	return speed
}

// Range is how far some fuel lasts at a speed, with life support all the way.
func Range(fuel, perTick int, speed Num) Num {
	if perTick == 0 && speed > 0 {
		return MaxNum
	}
	return speed.MulDiv(Num(fuel), Num(perTick))
}
