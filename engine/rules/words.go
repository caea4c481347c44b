package rules

import (
	"fmt"
	"slices"
	"strings"

	"starpost/templates/say"
)

// Explain words the effects of an actor that act in this game, for players.
func (r *Rules) Explain(a *Actor) string {
	var phrases []string
	last := ""
	for i := range a.Effects {
		e := &a.Effects[i]
		if !r.Acts(e) {
			continue
		}
		deed, terms := e.Text, r.sayTerms(e)
		if kind, _ := e.Kind(); deed == "" {
			deed = kind.Say(r, e)
		}
		switch n := len(phrases) - 1; {
		case n >= 0 && terms == last: // neighbours that act alike share their when and where
			phrases[n] += ", " + deed
		case terms != "":
			phrases = append(phrases, terms+": "+deed)
		default:
			phrases = append(phrases, deed)
		}
		last = terms
	}
	return strings.Join(phrases, "; ")
}

func (r *Rules) sayTerms(e *Effect) string {
	terms := ""
	if e.Chance != nil {
		terms += fmt.Sprintf(" %v%% chance", *e.Chance*100)
	}
	if e.Phase != "" {
		terms += " each " + r.TickName()
	}
	terms += sayReach(e)
	if needs := r.Needs(e.If); len(needs) > 0 {
		terms += " with " + strings.Join(needs, " and ")
	}
	if e.Stacking != "" {
		terms += " (does not stack)"
	}
	return strings.TrimSpace(terms)
}

// TickName is what players know a tick as.
func (r *Rules) TickName() string { return say.Either(r.Ticks > 1, "tick", "turn") }

var owners = map[string]string{"": "your", Own: "your", Allies: "your and allied", Enemies: "enemy", Everyone: "all"}

func sayReach(e *Effect) string {
	if e.Scope == "" {
		return ""
	}
	whose := owners[e.Affiliation]
	on := " on " + whose + " colonies"
	if kind, _ := e.Kind(); kind.On == OnEmpire {
		if whose == "your" {
			return ""
		}
		on = " for " + whose + " empires"
	}
	switch e.Scope {
	case SystemScope:
		return on + " in the system"
	case JumpScope:
		return fmt.Sprintf("%s within %v %s", on, e.Range, say.Either(e.Range == One, "jump", "jumps"))
	case DistanceScope:
		return fmt.Sprintf("%s within %v light years", on, e.Range)
	case EmpireScope:
		return on + say.Either(whose == "your", "", " in your systems")
	case GalaxyScope:
		return on
	}
	return ""
}

// Needs words each of some requirements.
func (r *Rules) Needs(q *Requirements) []string {
	if q == nil {
		return nil
	}
	var needs []string
	for _, part := range q.Parts() {
		needs = append(needs, r.sayNeed(&part))
	}
	return needs
}

// Parts splits requirements into one for each thing required.
func (q *Requirements) Parts() []Requirements {
	var parts []Requirements
	add := func(given bool, part Requirements) {
		if given {
			parts = append(parts, part)
		}
	}
	for _, id := range q.Technology {
		add(true, Requirements{Technology: []string{id}})
	}
	for _, id := range q.EmpireBuilding {
		add(true, Requirements{EmpireBuilding: []string{id}})
	}
	for _, id := range q.Building {
		add(true, Requirements{Building: []string{id}})
	}
	for _, id := range q.Special {
		add(true, Requirements{Special: []string{id}})
	}
	add(len(q.Primary) > 0, Requirements{Primary: q.Primary})
	add(len(q.Secondary) > 0, Requirements{Secondary: q.Secondary})
	add(len(q.Environment) > 0, Requirements{Environment: q.Environment})
	add(len(q.Condition) > 0, Requirements{Condition: q.Condition})
	add(len(q.Size) > 0, Requirements{Size: q.Size})
	add(q.Population > 0, Requirements{Population: q.Population})
	add(q.PopulationBelow > 0, Requirements{PopulationBelow: q.PopulationBelow})
	add(q.Orbit != "", Requirements{Orbit: q.Orbit})
	for meter, least := range Sorted(q.Meters) {
		add(true, Requirements{Meters: map[string]Num{meter: least}})
	}
	return parts
}

func (r *Rules) sayNeed(q *Requirements) string {
	anyOf := say.Spaced(strings.Join(slices.Concat(q.Primary, q.Secondary, q.Environment, q.Condition, q.Size), " or "))
	switch {
	case q.Technology != nil:
		return "the technology " + r.Technologies.Name(q.Technology[0])
	case q.EmpireBuilding != nil:
		return r.Buildings.Name(q.EmpireBuilding[0]) + " in the empire"
	case q.Building != nil:
		return r.Buildings.Name(q.Building[0]) + " on the colony"
	case q.Special != nil:
		return r.Specials.Name(q.Special[0])
	case q.Primary != nil:
		return "primary focus " + anyOf
	case q.Secondary != nil:
		return "secondary focus " + anyOf
	case q.Environment != nil:
		return anyOf + " environment"
	case q.Condition != nil:
		return anyOf + " conditions"
	case q.Size != nil:
		return anyOf + " size"
	case q.Population > 0:
		return fmt.Sprintf("population %v or more", q.Population)
	case q.PopulationBelow > 0:
		return fmt.Sprintf("population under %v", q.PopulationBelow)
	case q.Orbit != "":
		return say.Spaced(q.Orbit) + " in the system"
	}
	meter := keys(q.Meters)[0]
	return fmt.Sprintf("%s %v or more", meter, q.Meters[meter])
}

// Percent words a share or a chance, to the nearest hundredth.
func (n Num) Percent() string { return (n * 100).Format(0) + "%" }

// Signed writes a change with its sign.
func Signed(n Num) string { return say.Either(n < 0, "", "+") + n.Format(2) }
