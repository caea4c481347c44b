// Package stats owns the formulas, and the few changes to ships and fleets, that
// more than one rule system must agree on. All go by the owner's rules.
package stats

import (
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Num is a fixed-point number.
type Num = rules.Num

// Condition says how well an empire's species lives in an environment.
func Condition(a world.Actor, environment string) (string, *rules.Condition) {
	c := &a.Rules.Colonies
	if environment == c.Paradise {
		return "optimal", &c.Conditions.Optimal
	}
	switch stepsHome(a, environment) {
	case 0:
		return "superb", &c.Conditions.Superb
	case 1, -1:
		return "adequate", &c.Conditions.Adequate
	}
	return "terrible", &c.Conditions.Terrible
}

// stepsHome is the shorter way round the wheel from an environment to the one
// that an empire prefers, and negative when that is backwards.
func stepsHome(a world.Actor, environment string) int {
	wheel := a.Rules.Colonies.Wheel
	from := slices.Index(wheel, environment)
	if from < 0 {
		return len(wheel)
	}
	species := a.Rules.Species[a.Species]
	if species == nil { // an override has removed it
		species = a.Rules.Species[a.Rules.DefaultSpecies]
	}
	steps := (slices.Index(wheel, species.Prefers) - from + len(wheel)) % len(wheel)
	if steps > len(wheel)/2 {
		return steps - len(wheel)
	}
	return steps
}

// Terraformed is the environment one step nearer to what an empire prefers. One
// that is not on the wheel stays as it is.
func Terraformed(a world.Actor, environment string) string {
	wheel := a.Rules.Colonies.Wheel
	from := slices.Index(wheel, environment)
	if from < 0 {
		return environment
	}
	return wheel[(from+min(max(stepsHome(a, environment), -1), 1)+len(wheel))%len(wheel)]
}

// Output is what a colony yields at its present meters and population.
func Output(r *rules.Rules, c *world.Colony) view.Output {
	if c.Mood.Revolting() {
		return view.Output{}
	}
	yield := func(meter Num) Num { return meter.MulDiv(c.Population, r.Colonies.MeterPerUnit) }
	m := &c.Meters
	return view.Output{
		Food: yield(m.Farming), Minerals: yield(m.Mining), Industry: yield(m.Industry),
		Research: yield(m.Science), Money: yield(m.Trade),
	}
}
