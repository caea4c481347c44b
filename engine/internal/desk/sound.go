package desk

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders/typed"
)

// farthest keeps the squares of distances within 64 bits.
const farthest = 50_000 * rules.One

// mostParts is as many as any rules allow. A ship keeps the wear of each.
const mostParts = 200

// Sound finds what no turn can produce but an edit or a damaged file could: a
// reference to nothing, a name used twice, a lane that runs one way.
func Sound(w *world.World) (err error) {
	if len(w.Powers) != len(w.Empires) || len(w.Stars) != len(w.Hidden.Systems) || slices.Contains(w.Hidden.Systems, nil) {
		return errors.New("its parts do not belong together")
	}
	// Remembered planets are checked as they will be saved, and once however many empires have them.
	opened := map[string]bool{}
	for _, e := range w.Empires {
		e.CloseMemories()
		for i := range e.Known {
			if m := &e.Known[i]; !opened[m.Packed] {
				opened[m.Packed] = true
				m.Open()
			}
		}
	}
	for _, root := range []any{w.Public, w.Hidden, &w.Empires} {
		rootOf(root).walk(func(n node) bool {
			if ref, ok := references[n.Type()]; ok && n.Int() != 0 && !ref.exists(w, int(n.Int())) {
				err = fmt.Errorf("%s points to nothing", n.path)
			}
			return err == nil
		})
	}
	if err != nil {
		return err
	}
	return errors.Join(soundEmpires(w), soundStars(w))
}

func soundEmpires(w *world.World) error {
	names := []string{"all", "gm"}
	for i, power := range w.Powers {
		if int(power.ID) != i+1 || w.Empires[i].ID != power.ID {
			return errors.New("the empires are out of order")
		}
		if !world.IsColour(power.Colour) {
			return fmt.Errorf("the colour of %s is not of the form #rrggbb", power.Name)
		}
		for _, d := range w.Empires[i].Drafts {
			if slices.ContainsFunc(slices.Collect(maps.Values(d.Parts)), func(n int) bool { return n < 0 || n > mostParts }) {
				return fmt.Errorf("a design has from 0 to %d of a part", mostParts)
			}
		}
		names = append(names, power.Name)
	}
	return distinct(names)
}

func soundStars(w *world.World) error {
	var names []string
	for i, star := range w.Stars {
		if int(star.ID) != i+1 {
			return errors.New("the stars are out of order")
		}
		if min(star.X, star.Y) < -farthest || max(star.X, star.Y) > farthest {
			return fmt.Errorf("%s is more than %v light years out", star.Name, farthest)
		}
		for _, other := range star.Lanes {
			if other == 0 || !slices.Contains(w.Star(other).Lanes, star.ID) {
				return fmt.Errorf("a lane from %s has no way back", star.Name)
			}
		}
		names = append(names, star.Name)
	}
	return distinct(names)
}

func distinct(names []string) error {
	seen := map[string]bool{}
	for _, name := range names {
		if _, err := typed.Name(name); err != nil {
			return err
		}
		if seen[typed.Fold(name)] {
			return fmt.Errorf("the name %q is taken", name)
		}
		seen[typed.Fold(name)] = true
	}
	return nil
}

// Excesses lists the values that an edit has put above their maxima.
func Excesses(before, after []*view.Empire) (found []string) {
	was := map[world.PlanetID]*view.Colony{}
	for _, v := range before {
		for i, c := range v.Colonies {
			was[c.Planet] = &v.Colonies[i]
		}
	}
	for _, v := range after {
		for _, c := range v.Colonies {
			old := cmp.Or(was[c.Planet], &c)
			check := func(name string, then, now, most rules.Num) {
				if now > then && now > most {
					found = append(found, fmt.Sprintf("%s of %v on %s is above its maximum of %v, and will not last", name, now, c.Name, most))
				}
			}
			check("population", old.Population, c.Population, c.MaxPopulation)
			for i, meter := range c.Meters.All() {
				check(view.MeterNames[i], old.Meters.All()[i].Current, meter.Current, meter.Max)
			}
		}
	}
	return found
}
