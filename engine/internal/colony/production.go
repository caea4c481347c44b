package colony

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/orders"
	"starpost/orders/typed"
	"starpost/templates/say"
)

// Build queues ships or a building.
func Build(a world.Actor, o orders.Build) error {
	p := &world.Project{Count: max(o.Count, 1), Repeat: o.Repeat, Delegated: a.Deputy}
	var err error
	if p.Item, p.Ship, err = findItem(a, o.Item); err != nil {
		count, design, _ := orders.Counted(o.Item)
		for _, name := range []string{design, strings.TrimSuffix(design, "s")} {
			if id, unknown := stats.Designs(a).Find("design", name); unknown == nil {
				return fmt.Errorf("write the design alone, as in %s", orders.Encode(orders.Build{Item: a.Model(id).Name, At: o.At, Count: cmp.Or(count, o.Count)}))
			}
		}
		return err
	}
	sites := slices.Clone(a.Colonies)
	if o.At != "" {
		c, err := a.FindColony(o.At)
		if err != nil {
			return err
		}
		sites = []*world.Colony{c}
	}
	if len(sites) == 0 {
		return errors.New("you have no colony to build at")
	}
	if p.At = sites[0].Planet; !p.Ship {
		if err := locate(a, p, sites); err != nil {
			return err
		}
	}
	if err := checkRoom(a, len(a.Production)+1); err != nil {
		return err
	}
	a.LastProject++
	p.ID, a.Production = a.LastProject, place(a.Production, o.Position, p)
	a.Note("%s at %s", code(p), a.Public.PlanetName(p.At))
	noteFinish(a, p)
	if a.ColonyOn(p.At).Blockaded {
		a.Warn("under blockade, only the colony's own industry and minerals work on it")
	}
	return nil
}

func findItem(a world.Actor, name string) (id string, ship bool, err error) {
	buildable := func(id string) bool { return stats.Buildable(a, id) }
	if id := cmp.Or(a.Drafts.NamedAmong(name, buildable), a.Rules.Ships.Designs.NamedAmong(name, buildable)); id != "" {
		return id, true, nil
	}
	if id := a.Rules.Buildings.Named(name); id != "" {
		return id, false, nil
	}
	if id := a.Rules.Ships.Designs.Named(name); id != "" {
		if part := stats.Beyond(a, a.Rules.Ships.Designs[id]); part != nil && a.Rules.Ships.Custom {
			return "", false, fmt.Errorf("%s needs %s level %d for its %s, and you have level %d",
				a.Rules.Ships.Designs.Name(id), part.Category, part.Level, part.Name, a.Rules.Ships.Levels[part.Category])
		}
		return "", false, fmt.Errorf("%s needs %s", a.Rules.Ships.Designs.Name(id), a.Rules.Key(rules.UnlockDesign, id))
	}
	if id := a.Rules.Technologies.Named(name); id != "" {
		return "", false, fmt.Errorf("%s is a technology: order {research: %[1]s}", a.Rules.Technologies.Name(id))
	}
	names := append(stats.Designs(a).Names(), a.Rules.Buildings.Names()...)
	return "", false, fmt.Errorf("there is no ship design or building %q%s", name, typed.Suggest(name, names))
}

// locate puts a building on the first of some colonies that can take it.
func locate(a world.Actor, p *world.Project, colonies []*world.Colony) error {
	name := a.Rules.Buildings.Name(p.Item)
	if p.Count > 1 || p.Repeat {
		return fmt.Errorf("count and repeat are for ships: a colony holds one %s", name)
	}
	colonies = slices.DeleteFunc(colonies, func(c *world.Colony) bool { return holds(a, c, p.Item) })
	if len(colonies) == 0 {
		return fmt.Errorf("%s is already built or queued there", name)
	}
	if taken := uniqueness(a, p.Item); taken != "" {
		return fmt.Errorf("%s %s", name, taken)
	}
	var first string
	for i, c := range colonies {
		s := stats.KnownSite(a, c)
		need := cmp.Or(lacking(a, s, p.Item), crowding(a, s, p.Item))
		if need == "" {
			p.At = c.Planet
			return nil
		}
		if i == 0 {
			first = need
		}
	}
	p.At, p.Waived = colonies[0].Planet, true
	return a.Limit("%s at %s needs %s", name, a.Public.PlanetName(p.At), first)
}

// holds reports whether a colony has a building, or has it on order.
func holds(a world.Actor, c *world.Colony, id string) bool {
	return slices.Contains(c.Buildings, id) ||
		slices.ContainsFunc(a.Production, func(p *world.Project) bool { return !p.Ship && p.At == c.Planet && p.Item == id })
}

// uniqueness says why an empire can start no more of a wonder, if it cannot.
func uniqueness(a world.Actor, id string) string {
	switch {
	case !a.Rules.Buildings[id].Unique():
	case slices.Contains(a.Public.Effects.Wonders, id):
		return "has been built already, and the galaxy can hold only one"
	case slices.ContainsFunc(a.Colonies, func(c *world.Colony) bool { return holds(a, c, id) }):
		return "is a wonder, and you have one built or queued already"
	}
	return ""
}

// crowding says what room a building lacks: a slot, or an orbit of its own.
func crowding(a world.Actor, s *stats.Site, id string) string {
	b := a.Rules.Buildings[id]
	if b.Requires != nil && b.Requires.Orbit != "" {
		if free := s.Orbits(b.Requires.Orbit); free > 0 && free <= countOf(a.Colonies, func(c *world.Colony) bool { return c.Planet.System() == s.Planet.System() && holds(a, c, id) }) {
			return say.Spaced(b.Requires.Orbit) + " that your other colonies in the system do not work"
		}
	}
	if !a.Rules.Colonies.Slots.Enabled || b.Kind == rules.Works {
		return ""
	}
	queued := countOf(a.Production, func(p *world.Project) bool {
		other := a.Rules.Buildings[p.Item]
		return !p.Ship && p.At == s.Planet && other != nil && other.Kind != rules.Works
	})
	if slots := maxima(a, stats.Influences(a), s, false).slots.Max.Int(); len(s.Buildings)+queued >= slots {
		return fmt.Sprintf("a free slot, and all %d are taken", slots)
	}
	return ""
}

func countOf[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

// lacking words the prerequisites of a building that a colony does not meet.
// They must hold for as long as it is being built.
func lacking(a world.Actor, s *stats.Site, id string) string {
	b := a.Rules.Buildings[id]
	var lacks []string
	if !a.Unlocked(rules.UnlockBuilding, id, b.Locked) {
		lacks = append(lacks, a.Rules.Key(rules.UnlockBuilding, id))
	}
	if !stats.Meets(a, s, b.Requires) {
		for _, part := range b.Requires.Parts() {
			if !stats.Meets(a, s, &part) {
				lacks = append(lacks, a.Rules.Needs(&part)...)
			}
		}
	}
	return strings.Join(lacks, " and ")
}

// Demolish pulls a building down.
func Demolish(a world.Actor, o orders.Demolish) error {
	id, err := a.Rules.Buildings.Find("building", o.Building)
	if err != nil {
		return err
	}
	name, colonies := a.Rules.Buildings.Name(id), slices.Clone(a.Colonies)
	if o.At != "" {
		c, err := a.FindColony(o.At)
		if err != nil {
			return err
		}
		colonies = []*world.Colony{c}
	}
	switch colonies = slices.DeleteFunc(colonies, func(c *world.Colony) bool { return !slices.Contains(c.Buildings, id) }); len(colonies) {
	case 0:
		return fmt.Errorf("you have no %s to demolish there", name)
	case 1:
		colonies[0].RemoveBuilding(id)
		a.Overrule(world.Veto{At: colonies[0].Planet, Item: id})
		a.Note("saves %s money a turn", a.Rules.Buildings[id].Upkeep.Format(1))
		return nil
	}
	return fmt.Errorf("%d of your colonies have %s: say which with at", len(colonies), name)
}
