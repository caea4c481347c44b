package reports

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/maps"
	"starpost/templates/say"
)

// legibleStars is the most that a map in characters can tell apart. In a larger
// galaxy, the briefing's close view serves the text report.
const legibleStars = 120

// crowdedSystems is the most that can be read on the briefing's map, which may
// be shrunk to fit. With more, the close view is printed again at full size.
const crowdedSystems = 30

// knownSpace is the galaxy's map, and each system as it was last seen.
func (r *Report) knownSpace(layer *maps.Layer, near doc.Figure) doc.Section {
	s := doc.Section{Title: "Known space"}
	if r.Over {
		s.Title = "The galaxy revealed"
	}
	// The uprising's own chapter lists every planet.
	if s.Add(r.atlas(layer, near)...); r.Rules.On(rules.UprisingSystem) {
		return s
	}
	var seen []*view.System
	var frontier []string
	for i := range r.Systems {
		if system := &r.Systems[i]; system.Seen > 0 {
			seen = append(seen, system)
		} else {
			frontier = append(frontier, system.Name)
		}
	}
	heading := "Systems"
	if r.Over && len(seen) > legibleStars {
		heading = "Settled systems"
		seen = slices.DeleteFunc(seen, func(s *view.System) bool {
			return !slices.ContainsFunc(s.Planets, func(p view.Planet) bool { return p.Owner != 0 })
		})
	}
	slices.SortFunc(seen, func(a, b *view.System) int { return cmp.Compare(a.Name, b.Name) })
	table := doc.NewTable("System", "Star", "Seen", "Planets")
	for _, system := range seen {
		when := whenSeen(r.Empire, system)
		star := say.Spaced(system.Colour)
		for _, id := range system.Specials {
			star += ", " + r.Rules.Specials.Name(id)
		}
		table.Add(system.Name, star, when, planetList(r.Empire, system))
	}
	s.Under(heading, table)
	if slices.Sort(frontier); len(frontier) > 0 && r.playing() {
		s.Under("Next to explore", doc.Paragraph(say.And(frontier)+"."))
	}
	return s
}

func (r *Report) atlas(layer *maps.Layer, near doc.Figure) []doc.Block {
	if len(r.Stars) <= legibleStars || !r.playing() {
		return []doc.Block{maps.Galaxy(r.Empire, layer)}
	}
	// At this scale the marks would be a blur. The close view and the public map have them.
	galaxy := maps.Galaxy(r.Empire, &maps.Layer{Areas: layer.Areas})
	galaxy.Text = nil
	if len(r.Systems) <= crowdedSystems {
		return []doc.Block{galaxy}
	}
	near.Text = nil
	return []doc.Block{near, galaxy}
}

// planetList describes a system's planets, as "II gas giant; III small ocean (Krell)".
func planetList(v *view.Empire, system *view.System) string {
	text, marks := make([]byte, 0, 512), make([]string, 0, 8)
	typesOnly := v.Rules.On(rules.MaterialSystem) // a system is then one planet
	for i := range system.Planets {
		p := &system.Planets[i]
		if i > 0 {
			text = add(text, "; ")
		}
		name := cmp.Or(p.Name, view.Numerals[p.ID.Slot()])
		if numeral, ok := strings.CutPrefix(name, system.Name); ok && strings.HasPrefix(numeral, " ") {
			name = numeral[1:]
		}
		if typesOnly {
			text = add(text, v.Rules.Materials.Types.Name(p.Environment))
		} else {
			text = addWorld(append(append(text, name...), ' '), p.Size, p.Environment)
		}
		marks = planetMarks(marks[:0], v, p)
		for j, mark := range marks {
			text = add(text, say.Either(j == 0, " (", ", "), mark, say.Either(j == len(marks)-1, ")", ""))
		}
	}
	return cmp.Or(string(text), "none")
}

// world says what kind of planet it is, as "small ocean".
func world(size, environment string) string {
	return string(addWorld(make([]byte, 0, 64), size, environment))
}

func addWorld(text []byte, size, environment string) []byte {
	if text = append(text, say.Spaced(size)...); environment != "" {
		text = append(append(text, ' '), say.Spaced(environment)...)
	}
	return text
}

func planetMarks(marks []string, v *view.Empire, p *view.Planet) []string {
	if p.Owner != 0 && p.Owner == v.Self.ID {
		return append(marks, "yours")
	}
	if p.Owner != 0 {
		marks = append(marks, v.Name(p.Owner))
	}
	if p.Capital {
		marks = append(marks, "capital")
	}
	if p.Core {
		marks = append(marks, "the Core")
	}
	if p.Population > 0 {
		marks = append(marks, "population "+num(p.Population))
	}
	marks = addGuards(marks, p.Defences)
	for _, id := range p.Specials {
		marks = append(marks, v.Rules.Specials.Name(id))
	}
	return marks
}

func addGuards(list []string, d view.Defences) []string {
	if d.Bases > 0 {
		list = append(list, say.Count(d.Bases, "base"))
	}
	if d.Troops > 0 {
		list = append(list, say.Count(d.Troops, "troop"))
	}
	return list
}

func whenSeen(v *view.Empire, s *view.System) string {
	if s.Seen < v.Turn {
		return "turn " + strconv.Itoa(s.Seen)
	}
	return "now"
}
