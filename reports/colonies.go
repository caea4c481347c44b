package reports

import (
	"slices"
	"strconv"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/templates/say"
)

var colonyPart = part{
	system:  rules.ColonySystem,
	summary: colonySummary, alerts: colonyAlerts, sections: colonySections, hints: colonyHints, chapters: colonyChapters,
}

func colonySummary(v *view.Empire) doc.Facts {
	var now, next view.Num
	for i := range v.Colonies {
		now, next = now+v.Colonies[i].Population, next+v.Colonies[i].NextPopulation
	}
	points := func(p view.Points) string { return num(p.Available) + " (" + num(p.Spent) + " in use)" }
	research := points(v.ResearchPoints)
	if v.Staff.Research {
		research = num(v.ResearchPoints.Available) + " (left to governors)"
	}
	food := num(v.FoodNeeded) + " needed"
	if v.Output.Food < v.FoodNeeded {
		food += ", " + v.Stock.Food.Format(0) + " in stock"
	}
	facts := doc.Facts{
		{Label: "Population", Value: num(now) + " (" + signed(next-now) + ", " + say.Count(len(v.Colonies), "world") + ")"},
		{Label: "Food a turn", Value: num(v.Output.Food) + " (" + food + ")"},
		{Label: "Research", Value: research},
		{Label: "Production", Value: points(v.ProductionPoints)},
		{Label: "Money", Value: num(v.Stock.Money) + " (" + signed(netIncome(v)) + " a turn)"},
	}
	if v.Stock.Crystal > 0 {
		facts = append(facts, doc.Fact{Label: "Crystal", Value: num(v.Stock.Crystal)})
	}
	return facts
}

func colonySections(v *view.Empire) []doc.Section {
	s := doc.Section{Title: "Colonies"}
	if len(v.Colonies) == 0 {
		return nil
	}
	s.Add(peopleTable(v))
	if v.Migrants > 0 {
		s.Add(doc.Paragraph("Migrants waiting for a home: " + num(v.Migrants) + "."))
	}
	s.Under("Focus and output", outputTable(v))
	s.Add(doc.Heading("Meters"))
	s.Add(meterBlocks(v)...)
	if v.Over {
		return []doc.Section{s}
	}
	s.Under("Places to settle", prospectTable(v))
	return []doc.Section{s, researchSection(v), productionSection(v)}
}

func gauge(current, most, scale view.Num, decimals int) doc.Cell {
	text := current.Format(decimals) + "/" + most.Format(decimals)
	return doc.Cell{Text: text, Current: current.Float(), Max: most.Float(), Scale: max(scale, rules.One).Float()}
}

func peopleTable(v *view.Empire) *doc.Table {
	var scale view.Num
	for i := range v.Colonies {
		scale = max(scale, v.Colonies[i].MaxPopulation)
	}
	table := doc.NewTable("Colony", "World", "Population", ">Next", ">Health", "Diet")
	for i := range v.Colonies {
		c := &v.Colonies[i]
		row := table.Add(c.Name, world(c.Size, c.Environment), "", num(c.NextPopulation), c.Health.Format(0), c.Diet)
		row.Cells[2], row.Note = gauge(c.Population, c.MaxPopulation, scale, 1), colonyNote(v, c)
		if c.Hungry || c.Blockaded {
			row.Tone = doc.Bad
		}
	}
	return table
}

func colonyNote(v *view.Empire, c *view.Colony) string {
	var said []string
	if c.Hungry {
		said = append(said, "want of food stops its growth: this turn it will be "+c.NextDiet)
	}
	if c.Blockaded {
		said = append(said, "it is blockaded")
	}
	said = append(said, strings.TrimPrefix(c.Label+", ", ", ")+c.Condition+" for your species")
	has := addGuards(v.Rules.Specials.NamesOf(c.Specials), c.Defences)
	for _, id := range c.Buildings {
		if has = append(has, v.Rules.Buildings.Name(id)); slices.Contains(c.Idle, id) {
			has[len(has)-1] += " (idle)"
		}
	}
	if said = append(said, strings.Join(has, ", ")); c.Slots > 0 {
		said = append(said, strconv.Itoa(len(c.Buildings))+" of "+say.Count(c.Slots, "building slot")+" used")
	}
	return sentences(said...)
}

func outputTable(v *view.Empire) *doc.Table {
	table := doc.NewTable("Colony", "Focus", ">Food", ">Minerals", ">Industry", ">Research", ">Money")
	add := func(name, focus string, o view.Output) *doc.Row {
		return table.Add(name, focus, num(o.Food), num(o.Minerals), num(o.Industry), num(o.Research), num(o.Money))
	}
	for i := range v.Colonies {
		c := &v.Colonies[i]
		add(c.Name, c.Primary+", "+c.Secondary, c.Output)
	}
	if len(v.Colonies) > 1 {
		add("In all", "", v.Output).Tone = doc.Strong
	}
	return table
}

// meterBlocks shows each meter against its maximum, and what made the maximum.
// What acts on every colony alike is said once.
func meterBlocks(v *view.Empire) []doc.Block {
	var scale view.Num
	sources := make([][]source, len(v.Colonies))
	scratch := make([]source, 0, 64)
	for i := range v.Colonies {
		for _, m := range v.Colonies[i].Meters.All() {
			scale = max(scale, m.Max)
		}
		sources[i] = slices.Clone(sourcesOf(scratch, &v.Colonies[i]))
	}
	var common []source
	if len(sources) > 1 {
		common = slices.Clone(sources[0])
		for _, own := range sources[1:] {
			common = slices.DeleteFunc(common, func(s source) bool { return !s.among(own) })
		}
	}
	table := doc.NewTable("Colony", "Farming", "Mining", "Industry", "Science", "Trade", "Construction")
	for i := range v.Colonies {
		row := table.Add(v.Colonies[i].Name)
		for _, m := range v.Colonies[i].Meters.All() {
			row.Cells = append(row.Cells, gauge(m.Current, m.Max, scale, 0))
		}
		row.Note = explain(slices.DeleteFunc(sources[i], func(s source) bool { return s.among(common) }))
	}
	const intro = "Each meter grows towards its maximum. Under each colony is what sets its maxima and its health"
	if len(common) == 0 {
		return []doc.Block{doc.Paragraph(intro + "."), table}
	}
	return []doc.Block{doc.Paragraph(intro + ", besides what all colonies share."), table, sharedTable(common)}
}

func sharedTable(common []source) *doc.Table {
	table := doc.NewTable("On every colony", ">In all", "From")
	for i, name := range gauges {
		var total view.Num
		var causes []view.Influence
		for _, s := range common {
			if s.amounts[i] != 0 {
				total, causes = total+s.amounts[i], append(causes, view.Influence{Source: s.name, Amount: s.amounts[i]})
			}
		}
		if len(causes) > 0 {
			table.Add(capital(name), signed(total), terms(causes))
		}
	}
	return table
}

// gauges are all that a source can act on: the meters, then these.
var gauges = append(view.MeterNames[:], "population", "health")

// source is one cause, with what it adds to each of the gauges.
type source struct {
	name    string
	amounts [len(view.MeterNames) + 2]view.Num
}

func sourceNamed(sources []source, name string) int {
	for i := range sources {
		if sources[i].name == name {
			return i
		}
	}
	return -1
}

func (s *source) among(sources []source) bool {
	i := sourceNamed(sources, s.name)
	return i >= 0 && sources[i].amounts == s.amounts
}

// sourcesOf appends a colony's sources to an empty list.
func sourcesOf(sources []source, c *view.Colony) []source {
	note := func(gauge int, causes []view.Influence) {
		for _, cause := range causes {
			i := sourceNamed(sources, cause.Source)
			if i < 0 {
				i, sources = len(sources), append(sources, source{name: cause.Source})
			}
			sources[i].amounts[gauge] += cause.Amount
		}
	}
	for i, m := range c.Meters.All() {
		note(i, m.Causes)
	}
	note(len(view.MeterNames), c.PopulationCauses)
	note(len(view.MeterNames)+1, c.HealthCauses)
	return sources
}

// explain words sources, as "Homeworld: +10 each resource, +20 construction."
func explain(sources []source) string {
	const resources = len(view.MeterNames) - 1
	text := make([]byte, 0, 512)
	for n := range sources {
		s, start := &sources[n], len(text)
		alike := slices.Min(s.amounts[:resources]) == slices.Max(s.amounts[:resources])
		for i, amount := range s.amounts {
			gauge := gauges[i]
			if alike && i < resources {
				gauge = "each resource"
			}
			if amount == 0 || alike && i > 0 && i < resources {
				continue
			}
			if len(text) > start {
				text = add(text, ", ")
			} else {
				text = add(addCapital(text, s.name), ": ")
			}
			text = add(text, signed(amount), " ", gauge)
		}
		if len(text) > start {
			text = add(text, ". ")
		}
	}
	return strings.TrimSpace(string(text))
}
