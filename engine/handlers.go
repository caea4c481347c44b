package engine

import (
	"fmt"
	"slices"
	"sync"

	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
)

// handler joins an order's struct to the one function that checks and applies
// it. That function changes nothing when it returns an error.
type handler struct {
	orders.Kind
	apply func(world.Actor, orders.Order) error
}

func handle[T orders.Order](apply func(world.Actor, T) error) handler {
	return handler{orders.KindOf[T](), func(a world.Actor, o orders.Order) error { return apply(a, o.(T)) }}
}

// Kinds lists the orders of a game, or of every game when r is nil. Systems that
// are never in play together may share a verb.
func Kinds(r *rules.Rules) []orders.Kind {
	kinds := make([]orders.Kind, 0, 64)
	for _, s := range systems {
		if r == nil || r.On(s.name) {
			for _, h := range s.handlers {
				kinds = append(kinds, h.Kind)
			}
		}
	}
	return kinds
}

// Verbs lists every order's verb, in play or not. Callers must not change it.
var Verbs = sync.OnceValue(func() []string {
	var verbs []string
	for _, kind := range Kinds(nil) {
		verbs = append(verbs, kind.Verb())
	}
	slices.Sort(verbs)
	return slices.Clip(slices.Compact(verbs))
})

func parse(r *rules.Rules, line orders.Line) (*handler, orders.Order, error) {
	verb, err := orders.Verb(line, Verbs(), func() []orders.Kind { return append(Kinds(r), orders.KindOf[orders.Tell]()) })
	if err != nil {
		return nil, nil, err
	}
	for _, s := range systems {
		for i := range s.handlers {
			if h := &s.handlers[i]; h.Verb() == verb && r.On(s.name) {
				order, err := h.Decode(line)
				return h, order, err
			}
		}
	}
	return nil, nil, fmt.Errorf("%s is not an order in this game", verb)
}

// Proofread checks lines for syntax alone, as for a turn that has not opened.
func Proofread(r *rules.Rules, lines []orders.Line) []view.OrderResult {
	return judge(lines, func(line orders.Line, _ *view.OrderResult) error {
		_, _, err := parse(r, line)
		return err
	})
}

func obey(a world.Actor, lines []orders.Line) []view.OrderResult {
	return judge(lines, func(line orders.Line, result *view.OrderResult) error {
		h, order, err := parse(a.Rules, line)
		if err != nil {
			return err
		}
		return h.apply(a.Obeying(result, line.Forced), order)
	})
}

func judge(lines []orders.Line, try func(orders.Line, *view.OrderResult) error) []view.OrderResult {
	results := make([]view.OrderResult, len(lines))
	for i, line := range lines {
		result := &results[i]
		result.Line, result.Order = line.At, line.String()
		if err := try(line, result); err != nil {
			result.Reason, result.Note, result.Warning = err.Error(), "", ""
		}
	}
	return results
}
