package rules

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"starpost/orders/typed"
)

// verdict gathers the faults that a check finds.
type verdict struct{ faults []*Fault }

func (v *verdict) want(ok bool, path, format string, args ...any) bool {
	if !ok {
		v.faults = append(v.faults, &Fault{Path: path, Cause: fmt.Sprintf(format, args...)})
	}
	return ok
}

func (v *verdict) within(path string, n Num, least, most float64) {
	if n < Round(least) || n > Round(most) {
		v.want(false, path, "must be from %v to %v", Round(least), Round(most))
	}
}

func (v *verdict) counts(path string, least, most int, numbers ...int) {
	if slices.ContainsFunc(numbers, func(n int) bool { return n < least || n > most }) {
		v.want(false, path, "takes numbers from %d to %d", least, most)
	}
}

// numberLimit bounds the numbers that are multiplied together, so that no product overflows.
const numberLimit = 100_000

// bounded wants every number under a value to be neither negative nor above the
// limit. Only the preferences of a doctrine may be below 0. This is run for each
// technology that is learnt, so a path is put together only for a fault.
func (v *verdict) bounded(at reflect.Value, keys ...string) {
	if cap(keys) == len(keys) {
		keys = slices.Grow(keys, 4)
	}
	switch at = reflect.Indirect(at); at.Kind() {
	case reflect.Struct:
		fields := FieldsOf(at.Type())
		for i := range fields {
			v.bounded(at.FieldByIndex(fields[i].Index), append(keys, fields[i].Key)...)
		}
	case reflect.Map:
		for items := at.MapRange(); items.Next(); {
			v.bounded(items.Value(), append(keys, items.Key().String())...)
		}
	case reflect.Int, reflect.Int64:
		least := 0.0
		if len(keys) > 2 && keys[0] == "war" && keys[1] == "natural" {
			least = -numberLimit
		}
		if n, _ := NumberOf(at); n < Round(least) || n > N(numberLimit) {
			v.within(strings.Join(keys, "."), n, least, numberLimit)
		}
	}
}

// oneOf wants a word to be exactly one of some choices.
func (v *verdict) oneOf(path, what, word string, choices []string) bool {
	if slices.Contains(choices, word) {
		return true
	}
	meant, err := typed.Choose(what, word, choices)
	switch {
	case word == "":
		return v.want(false, path, "is missing: give one of %s", strings.Join(choices[:min(len(choices), 16)], ", "))
	case err == nil:
		return v.want(false, path, "write %q as %s", word, meant)
	}
	return v.want(false, path, "%v", err)
}

// refer wants an ID to be in a catalogue, whose own path is given.
func refer[T interface{ Label() string }](v *verdict, path, id string, catalog Catalog[T], at, what string) bool {
	if catalog[id] != nil {
		return true
	}
	if meant, err := catalog.Find(what, id); err == nil {
		return v.want(false, path, "write %q by its ID, %s", id, meant)
	}
	v.oneOf(path, what, id, keys(catalog))
	v.faults[len(v.faults)-1].Missing = at + "." + id
	return false
}

// err sorts the faults, since checks walk maps in any order.
func (v *verdict) err() error {
	slices.SortStableFunc(v.faults, func(a, b *Fault) int { return cmp.Compare(a.Path, b.Path) })
	var errs []error
	for _, f := range v.faults {
		errs = append(errs, f)
	}
	return errors.Join(errs...)
}
