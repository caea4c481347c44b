package rules

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"starpost/engine/internal/stored"
	"starpost/orders/typed"
)

// Entry is what every item of a catalogue has.
type Entry struct {
	Name string
	Text string // what the rulebook says of it
}

// Label is the name that players use.
func (e Entry) Label() string { return e.Name }

// Catalog holds items by ID.
type Catalog[T interface{ Label() string }] map[string]*T

// All yields the items in ID order.
func (c Catalog[T]) All() iter.Seq2[string, *T] { return Sorted(c) }

// Named returns the ID of the item that a player names, by name or ID, or nothing.
func (c Catalog[T]) Named(name string) string { return c.NamedAmong(name, nil) }

// NamedAmong is Named for the items that pass a test, which is put only to those with the name.
func (c Catalog[T]) NamedAmong(name string, passes func(id string) bool) (found string) {
	for id, item := range c {
		if (typed.Same(name, (*item).Label()) || typed.Same(name, id)) && (found == "" || id < found) && (passes == nil || passes(id)) {
			found = id
		}
	}
	return found
}

// Find is Named, with a suggestion if there is no such item.
func (c Catalog[T]) Find(what, name string) (string, error) {
	if id := c.Named(name); id != "" {
		return id, nil
	}
	return "", fmt.Errorf("there is no %s %q%s", what, name, typed.Suggest(name, c.Names()))
}

// Name is what players call an item; its ID will do for one that is gone.
func (c Catalog[T]) Name(id string) string {
	if item := c[id]; item != nil {
		return (*item).Label()
	}
	return id
}

// Names lists the items' names in ID order.
func (c Catalog[T]) Names() []string {
	var names []string
	for _, item := range c.All() {
		names = append(names, (*item).Label())
	}
	return names
}

// NamesOf is Name for each of some IDs.
func (c Catalog[T]) NamesOf(ids []string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = c.Name(id)
	}
	return names
}

// Sorted yields a map in key order, the only order in which a turn may walk one.
func Sorted[K ~string, V any](m map[K]V) iter.Seq2[K, V] { return stored.InOrder(m) }

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
