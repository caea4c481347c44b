package desk

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/orders"
)

// Sheet is a part of the state or the rules, laid open.
type Sheet struct {
	Title   string
	Entries []Entry        // every single value, and every list of them
	Tree    map[string]any // the same, nested for JSON
}

// Entry is a value as it would be typed, at the path that changes it.
type Entry struct {
	Path  string `json:"path"`
	Value string `json:"value"`
}

// Show lays open a thing, or the part of it at a path.
func Show(w *world.World, name, path string) (Sheet, error) {
	t, err := findThing(w, name)
	if err != nil {
		return Sheet{}, err
	}
	for _, part := range t.parts {
		if e, ok := part.(*world.Empire); ok {
			for i := range e.Known {
				e.Known[i].Open()
			}
		}
	}
	var nodes []node
	if path == "" {
		for _, root := range t.parts {
			nodes = slices.AppendSeq(nodes, rootOf(root).children())
		}
	} else if _, nodes, err = t.locate(path); err != nil {
		return Sheet{}, err
	}
	s := sheetOf(w, t.name, nodes)
	if path == "" && s.Tree["name"] == nil {
		s.Tree["name"] = t.name
	}
	return s, nil
}

// ShowRules lists the rules at a path, or else those whose paths hold a word.
func ShowRules(r *rules.Rules, path string) (Sheet, error) {
	root := rootOf(r)
	nodes := slices.DeleteFunc(root.follow(path), func(n node) bool { return n.absent })
	if len(nodes) == 0 {
		root.walk(func(n node) bool {
			found := strings.Contains(n.path, strings.ToLower(path))
			if found {
				nodes = append(nodes, n)
			}
			return !found
		})
	}
	if len(nodes) == 0 {
		return Sheet{}, fmt.Errorf("the rules have no %s%s", path, nearestPath(path, root))
	}
	return sheetOf(nil, r.Title, nodes), nil
}

func sheetOf(w *world.World, title string, nodes []node) Sheet {
	tree := map[string]any{}
	s := Sheet{Title: title, Tree: tree}
	list := func(n node) bool {
		if n.simple() {
			s.Entries = append(s.Entries, Entry{n.path, written(w, n)})
		}
		return !n.simple()
	}
	for _, n := range nodes {
		if _, twice := tree[n.path]; twice {
			continue // two parts of a thing may both have its ID
		}
		if tree[n.path] = plain(w, n); list(n) {
			n.walk(list)
		}
	}
	return s
}

// plain turns a node into maps, lists and single values, with names for IDs.
func plain(w *world.World, n node) any {
	switch n.Kind() {
	case reflect.Struct, reflect.Map:
		fields := map[string]any{}
		for child := range n.children() {
			fields[strings.TrimPrefix(child.path, n.path+".")] = plain(w, child)
		}
		return fields
	case reflect.Slice, reflect.Array:
		items := []any{}
		for child := range n.children() {
			items = append(items, plain(w, child))
		}
		return items
	}
	if ref, ok := references[n.Type()]; ok && w != nil && n.key() != "id" {
		if n.Int() == 0 {
			return ""
		}
		return ref.name(w, int(n.Int()))
	}
	return n.Interface()
}

// written is a node's value as a person would type it.
func written(w *world.World, n node) string {
	switch {
	case n.Kind() == reflect.Pointer || n.absent:
		return nothing
	case n.Kind() == reflect.Slice && n.simple():
		var items []string
		for child := range n.children() {
			items = append(items, orders.Quote(written(w, child)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case !n.simple():
		return "{...}"
	}
	return cmp.Or(oneLine(fmt.Sprint(plain(w, n))), nothing)
}

// nothing is how an empty value is shown and typed.
const nothing = "none"
