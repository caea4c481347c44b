package colony

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"starpost/engine/internal/world"
	"starpost/engine/view"
	"starpost/orders"
	"starpost/orders/typed"
	"starpost/templates/say"
)

func code(p *world.Project) string { return "P" + strconv.Itoa(p.ID) }

func itemName(a world.Actor, p *world.Project) string {
	switch {
	case p.At == 0:
		return a.Rules.Technologies.Name(p.Item)
	case !p.Ship:
		return a.Rules.Buildings.Name(p.Item)
	}
	return a.Model(p.Item).Name
}

// findProject returns a project of either queue by name or ID.
func findProject(a world.Actor, name, at string) (*world.Project, error) {
	var place world.PlanetID
	if at != "" {
		c, err := a.FindColony(at)
		if err != nil {
			return nil, err
		}
		place = c.Planet
	}
	var found []*world.Project
	var names, codes []string
	id := world.ShortID("P", name)
	for _, p := range slices.Concat(a.Research, a.Production) {
		if place != 0 && p.At != place {
			continue
		}
		if names = append(names, itemName(a, p)); id != 0 && p.ID == id || typed.Same(name, itemName(a, p)) || typed.Same(name, p.Item) {
			found, codes = append(found, p), append(codes, code(p))
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("you have no project %q%s", name, typed.Suggest(name, names))
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%d projects are called %s: name one of %s", len(found), itemName(a, found[0]), strings.Join(codes, ", "))
}

// Prioritize moves a project in its queue.
func Prioritize(a world.Actor, o orders.Prioritize) error {
	p, err := findProject(a, o.Project, o.At)
	if err != nil {
		return err
	}
	if p.At == 0 {
		return Research(a, orders.Research{Tech: p.Item, Position: max(o.Position, 1)})
	}
	p.Delegated = false
	a.Production = place(a.Production, max(o.Position, 1), p)
	noteFinish(a, p)
	return nil
}

// Cancel takes a project from its queue, with any research that depends on it.
func Cancel(a world.Actor, o orders.Cancel) error {
	target, err := findProject(a, o.Project, o.At)
	if err != nil {
		return err
	}
	gone := func(p *world.Project) bool {
		if p != target && (p.At != 0 || target.At != 0 || !slices.Contains(missing(a, p.Item), target.Item)) {
			return false
		}
		if p != target {
			a.Warn("%s needs it, and is cancelled too", itemName(a, p))
		}
		if !p.Ship {
			a.Overrule(world.Veto{At: p.At, Item: p.Item})
		} else if a.Model(p.Item).Base() {
			a.Overrule(world.Veto{At: p.At, Item: view.Bases})
		}
		if p.Done > 0 {
			a.Warn("%s of work on %s will be lost", say.Count(p.Done, "turn"), itemName(a, p))
		}
		return true
	}
	a.Research, a.Production = slices.DeleteFunc(a.Research, gone), slices.DeleteFunc(a.Production, gone)
	return nil
}

func without(queue []*world.Project, p *world.Project) []*world.Project {
	return slices.DeleteFunc(queue, func(other *world.Project) bool { return other == p })
}

// place puts a project, queued already or not, at a position from 1. With 0 it
// goes last, except that the player's go ahead of what governors put at the end.
func place(queue []*world.Project, position int, p *world.Project) []*world.Project {
	queue = without(queue, p)
	i := min(position-1, len(queue))
	if position == 0 {
		for i = len(queue); i > 0 && queue[i-1].Delegated && !p.Delegated; {
			i--
		}
	}
	return slices.Insert(queue, i, p)
}

func checkRoom(a world.Actor, length int) error {
	if most := a.Rules.Colonies.QueueLimit; length > most {
		return a.Limit("a queue holds at most %d projects", most)
	}
	return nil
}

// noteFinish tells the player how a project fares, as the queue now stands. Only
// the forecast names the turn in which it ends, since later orders can move that.
func noteFinish(a world.Actor, p *world.Project) {
	queue, plan, points := a.Production, productionWork, "production"
	if p.At == 0 {
		queue, plan, points = a.Research, researchWork, "research"
	}
	w := plan(a, asItStands(a))
	w.fund()
	j := w.jobs[slices.Index(queue, p)]
	project := w.describe(a, j)
	w.finish([]*job{j})
	a.Note("%s points a turn for %s", project.Cost.Format(1), say.Count(project.Turns-project.Done, "turn"))
	if j.finished == 0 {
		a.Warn("it will not be finished at your present %s", points)
	} else if project.Funding != "full" && project.Bank == 0 && project.Waiting == "" {
		a.Note("fewer than that are free now")
	}
}
