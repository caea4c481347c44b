package rules

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Overrides turns rule effects into one override for each path. The last value
// set stands, and amounts are added to it. It reorders the effects.
func (r *Rules) Overrides(effects []*Effect) []Override {
	slices.SortStableFunc(effects, func(a, b *Effect) int { return strings.Compare(a.What, b.What) })
	var overrides []Override
	for len(effects) > 0 {
		path, value, amount := effects[0].What, "", Num(0)
		for ; len(effects) > 0 && effects[0].What == path; effects = effects[1:] {
			value, amount = cmp.Or(effects[0].Value, value), amount+effects[0].Amount
		}
		if amount != 0 {
			value = (r.numberOr(value, path) + amount).String()
		}
		if value != "" {
			overrides = append(overrides, Override{Path: path, Value: value})
		}
	}
	return overrides
}

// numberOr reads a value, or failing that the number at a path.
func (r *Rules) numberOr(value, path string) Num {
	if value != "" {
		if n, err := ParseNum(value); err == nil {
			return n
		}
	}
	n, _ := NumberOf(r.valueAt(path))
	return n
}

// Sound returns those overrides that leave the rules fit to play by. Effects
// that are each sound may still add up to a number that is not.
func (r *Rules) Sound(overrides []Override) []Override {
	if r.tryOverrides(overrides) == nil {
		return overrides
	}
	var kept []Override
	for _, o := range overrides {
		if r.tryOverrides(append(kept, o)) == nil {
			kept = append(kept, o)
		}
	}
	return kept
}

func (r *Rules) tryOverrides(overrides []Override) error {
	patched := *r
	for _, o := range overrides {
		if err := PatchPath(&patched, o.Path, o.Value); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(overrides, unusual) {
		return patched.validateNumbers()
	}
	if slices.ContainsFunc(overrides, func(o Override) bool { return strings.HasPrefix(o.Path, "agents.") }) {
		if err := patched.validateAgents(); err != nil {
			return err
		}
	}
	// The catalogues of ships are most of the work of a check, and are as they were.
	ships := &patched.Ships
	ships.Components, ships.Designs, ships.Start, ships.StartBases = nil, nil, nil, nil
	return errors.Join(patched.validateColonies(), patched.validateShips())
}

// unusual reports whether an override is outside the plain numbers that
// technology changes in every game.
func unusual(o Override) bool {
	plain := []string{"colonies.", "ships.boost.", "ships.levels.", "ships.pace", "ships.repair.", "ships.scan.scale", "war.troops.", "agents.roster", "agents.missions."}
	return !slices.ContainsFunc(plain, func(prefix string) bool { return strings.HasPrefix(o.Path, prefix) })
}
