package fleets

import (
	"errors"
	"fmt"
	"strings"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
	"starpost/orders/typed"
)

// Design defines, changes or retires one of an empire's own designs.
func Design(a world.Actor, o orders.Design) error {
	ships := &a.Rules.Ships
	if !ships.Custom {
		return fmt.Errorf("this game has only stock designs (ships.custom is off); you can build %s", strings.Join(stats.Designs(a).Names(), ", "))
	}
	name, err := typed.Name(o.Name)
	if err != nil {
		return err
	}
	old, used := "", inUse(a)
	for id, d := range a.Drafts.All() {
		if typed.Same(d.Name, name) {
			old = id
		}
	}
	if o.Retire {
		return retire(a, name, old, used)
	}
	if err := checkName(a, name, old, used); err != nil {
		return err
	}
	d, err := assemble(a, name, o)
	if err != nil {
		return err
	}
	m := ships.Model(d)
	if err := checkLimits(a, m, old); err != nil {
		return err
	}
	for id, draft := range a.Drafts {
		if id == old || draft.Locked && !used[id] {
			a.SetDraft(id, nil)
		}
	}
	stats.NewDraft(a, d)
	appraise(a, m)
	return nil
}

// inUse lists the designs that are in service, on order or being given away.
func inUse(a world.Actor) map[string]bool {
	used := map[string]bool{}
	for s := range a.AllShips() {
		used[s.Design] = true
	}
	for _, gift := range a.Gifts {
		for _, s := range gift.Fleet.Ships {
			used[s.Design] = true
		}
	}
	for _, c := range a.Colonies {
		if c.Works != nil {
			for _, action := range c.Works.Queue {
				used[action.Item] = true
			}
		}
	}
	for _, project := range a.Production {
		used[project.Item] = true
	}
	return used
}

func retire(a world.Actor, name, id string, used map[string]bool) error {
	if id == "" {
		return fmt.Errorf("you have no design of your own called %q%s", name, typed.Suggest(name, a.Drafts.Names()))
	}
	if used[id] {
		a.Drafts[id].Locked = true
		a.Note("its ships stay in service")
	} else {
		a.SetDraft(id, nil)
	}
	return nil
}

func checkName(a world.Actor, name, old string, used map[string]bool) error {
	switch {
	case a.Rules.Ships.Designs.Named(name) != "" || a.Rules.Buildings.Named(name) != "":
		return fmt.Errorf("%q is in the rulebook already: choose another name", name)
	case world.ShortID("S", name) != 0 || world.ShortID("D", name) != 0:
		return fmt.Errorf("%q could be taken for an ID", name)
	case old != "" && used[old]:
		return fmt.Errorf("you have ships of the design %q in service or on order: choose another name", name)
	}
	return nil
}

func assemble(a world.Actor, name string, o orders.Design) (*rules.Design, error) {
	if o.Hull == "" {
		return nil, errors.New("a design needs a hull, as in " + o.Help().Example)
	}
	ships := &a.Rules.Ships
	hull, err := ships.Components.Find("hull", o.Hull)
	if err != nil {
		return nil, err
	}
	d := &rules.Design{Hull: hull, Parts: map[string]int{}}
	d.Name = name
	for _, item := range o.Parts {
		count, part, err := orders.Counted(item)
		if err != nil {
			return nil, err
		}
		id, err := findComponent(a, part)
		if err != nil {
			return nil, err
		}
		if lacking := a.Rules.Lacking(ships.Components[id]); lacking != "" {
			return nil, fmt.Errorf("a %s is of no use: this game has no %s", ships.Components[id].Name, lacking)
		}
		d.Parts[id] += max(count, 1)
	}
	return d, ships.CheckDesign(d)
}

func findComponent(a world.Actor, name string) (string, error) {
	id, err := a.Rules.Ships.Components.Find("component", name)
	if err != nil {
		if id, notPlural := a.Rules.Ships.Components.Find("", strings.TrimRight(name, "sS")); notPlural == nil {
			return id, nil
		}
	}
	return id, err
}

func checkLimits(a world.Actor, m *rules.Model, old string) error {
	if part := stats.Beyond(a, m.Design); part != nil {
		err := a.Limit("%s needs %s level %d, and you have level %d", part.Name, part.Category, part.Level, a.Rules.Ships.Levels[part.Category])
		if err != nil {
			return err
		}
	}
	own := 0
	for id, d := range a.Drafts {
		if !d.Locked && id != old {
			own++
		}
	}
	if own >= a.Rules.Ships.MaxDesigns {
		return a.Limit("you have %d designs, which is the most: retire one with {design: NAME, retire: true}", own)
	}
	return nil
}

// appraise puts a design's figures in the receipt.
func appraise(a world.Actor, m *rules.Model) {
	d := view.DesignOf(a.Rules, m)
	if d.Materials != nil {
		a.Note("costs %s", view.Amounts(d.Materials))
	} else {
		price := d.Price(a.Rules)
		a.Note("costs %s over %d turns", price.Total().Format(1), price.Turns)
	}
	if d.Wages > 0 {
		a.Note("wages %s", d.Wages.Format(1))
	}
	if m.Crystal > 0 {
		a.Note("needs %d crystal too", m.Crystal)
	}
	a.Note("mass %d, hold %d of %d, hits %d, shields %d, hull fire %d, shield fire %d, speed %s",
		d.Mass, d.Hold, d.Volume, d.Hits, d.Shields+d.Persistent, d.HullPower, d.ShieldPower, d.Speed.Format(1))
	switch fuel := a.Rules.Ships.Fuel.Enabled; {
	case m.Base():
		a.Note("it has no engine, so it will be a base")
	case fuel && m.Hold < m.Burn:
		a.Warn("its hold takes %d fuel and its engines burn %d a tick, which slows it and any fleet that it is in", m.Hold, m.Burn)
	case m.Speed == 0:
		a.Warn("it cannot move: its engines give %d and its mass is %d", m.Power, m.Mass)
	case fuel && d.Range < m.Speed:
		a.Warn("its hold is too small for a turn's fuel, so it can travel only in a fleet with a tanker")
	case fuel:
		a.Note("range %s", d.Range.Format(0))
	}
}
