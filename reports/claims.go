package reports

import (
	"slices"
	"strconv"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/maps"
	"starpost/templates/say"
)

var commercePart = part{system: rules.CommerceSystem, summary: commerceSummary, chapters: commerceChapters}

var claimPart = part{
	system: rules.ClaimSystem, summary: claimSummary, alerts: claimAlerts, sections: claimSections,
	marks: claimMarks, hints: claimHints, chapters: claimChapters,
}

func commerceSummary(v *view.Empire) doc.Facts {
	income := v.Rules.Commerce.Income
	if v.Claims != nil {
		income.Money, income.Minerals = income.Money+v.Claims.Yield.Money, income.Minerals+v.Claims.Yield.Minerals
	}
	return doc.Facts{
		{Label: "Money", Value: num(v.Stock.Money) + " (" + signed(income.Money) + " a turn)"},
		{Label: "Minerals", Value: num(v.Stock.Minerals) + " (" + signed(income.Minerals) + " a turn)"},
	}
}

func claimSummary(v *view.Empire) doc.Facts {
	if len(v.Claims.Holdings) == 0 && v.Rules.On(rules.ColonySystem) {
		return nil
	}
	return doc.Facts{{Label: "Installations", Value: strconv.Itoa(len(v.Claims.Holdings)) + " (" + say.Count(v.Claims.Allowance, "survey") + " a turn)"}}
}

// goods prints money and minerals, leaving out either that is none.
func goods(s view.Stock) string {
	var parts []string
	if s.Money != 0 {
		parts = append(parts, s.Money.Format(2)+" money")
	}
	if s.Minerals != 0 {
		parts = append(parts, s.Minerals.Format(2)+" minerals")
	}
	return strings.Join(parts, ", ")
}

func claimAlerts(v *view.Empire) (alerts []alert) {
	for _, token := range v.Claims.Tokens {
		alerts = append(alerts, alert{text: say.Count(token.Count, token.Name+" token") + " in stock, not yet deployed."})
	}
	// Beside colonies claims are a sideline, which the briefing does not press.
	if v.Claims.Allowance > 0 && !v.Rules.On(rules.ColonySystem) && slices.ContainsFunc(v.Claims.Regions, unsurveyed) {
		alerts = append(alerts, alert{text: "You can order " + say.Count(v.Claims.Allowance, "survey") + " this turn; unused ones are lost."})
	}
	return alerts
}

func unsurveyed(r view.Region) bool { return r.Open && !r.Surveyed }

func claimSections(v *view.Empire) []doc.Section {
	c := v.Claims
	own := doc.Section{Title: "Claims"}
	holdings := doc.NewTable("Region", "Installation", ">Money", ">Minerals")
	for _, h := range c.Holdings {
		if row := holdings.Add(h.Name, h.Installation, num(h.Yield.Money), num(h.Yield.Minerals)); h.Blockaded {
			row.Note, row.Tone = "Blockaded: it yields nothing while enemy warships are in the system.", doc.Bad
		}
	}
	if len(c.Holdings) > 1 {
		holdings.Add("Each turn", "", num(c.Yield.Money), num(c.Yield.Minerals)).Tone = doc.Strong
	}
	own.Under("Your installations", holdings)
	tokens := doc.NewTable("Token", ">In stock")
	for _, token := range c.Tokens {
		tokens.Add(token.Name, strconv.Itoa(token.Count))
	}
	own.Under("Tokens", tokens)
	own.Under("Surveyed and free", surveyTable(v))
	own.Under("Not yet surveyed", unsurveyedTable(v))
	own.Under("Price list", installationTable(v.Rules, false))

	public := doc.Section{Title: "Public claims"}
	public.Add(claimTable(v))
	if len(public.Blocks) == 0 {
		return []doc.Section{own}
	}
	return []doc.Section{own, public}
}

func surveyTable(v *view.Empire) *doc.Table {
	table := doc.NewTable("Region", "Terrain", ">Rating", "Deposit", "Suits")
	for _, r := range v.Claims.Regions {
		if r.Surveyed && r.Open {
			var suits []string
			for _, id := range r.Fits {
				// What goes anywhere would fill every row.
				if item := v.Rules.Claims.Installations[id]; item.NeedsSurvey() || item.Terrain != nil || item.Beside != "" {
					suits = append(suits, item.Name)
				}
			}
			table.Add(r.Name, r.Terrain, strconv.Itoa(r.Resources), r.Deposit, strings.Join(suits, ", "))
		}
	}
	return table
}

// unsurveyedTable has a row for each system, as "II a wild, b urban; V a air".
func unsurveyedTable(v *view.Empire) *doc.Table {
	table := doc.NewTable("System", "Free regions, by planet")
	var last view.PlanetID
	for _, r := range v.Claims.Regions {
		if !unsurveyed(r) {
			continue
		}
		if r.Planet.System() != last.System() {
			table.Add(v.Star(r.Planet.System()).Name, "")
		}
		cell := &table.Rows[len(table.Rows)-1].Cells[1]
		if r.Planet == last {
			cell.Text += ", "
		} else {
			cell.Text = strings.TrimPrefix(cell.Text+"; "+view.Numerals[r.Planet.Slot()]+" ", "; ")
		}
		cell.Text += r.Name[len(r.Name)-1:] + " " + r.Terrain
		last = r.Planet
	}
	return table
}

// claimTable has a row for each system, as "Krell: III a, IV b (new)".
func claimTable(v *view.Empire) *doc.Table {
	table := doc.NewTable("System", "Built on", "Surveyed")
	var built, surveyed []deed
	for claims := v.Claims.Map; len(claims) > 0; {
		star := v.Star(claims[0].System)
		built, surveyed = built[:0], surveyed[:0]
		for ; len(claims) > 0 && claims[0].System == star.ID; claims = claims[1:] {
			c := &claims[0]
			region := strings.TrimPrefix(strings.TrimPrefix(c.Name, star.Name), " ")
			if c.Builder != 0 {
				built = append(built, deed{v.Name(c.Builder), region, c.NewlyBuilt})
			}
			for i, id := range c.Surveyors {
				if fresh := i >= len(c.Surveyors)-c.NewSurveys; fresh || id != c.Builder {
					surveyed = append(surveyed, deed{v.Name(id), region, fresh})
				}
			}
		}
		table.Add(star.Name, regionsByEmpire(built), regionsByEmpire(surveyed))
	}
	return table
}

// deed is one empire's survey of a region, or its building there.
type deed struct {
	empire, region string
	fresh          bool
}

func regionsByEmpire(deeds []deed) string {
	slices.SortStableFunc(deeds, func(a, b deed) int { return strings.Compare(a.empire, b.empire) })
	text := make([]byte, 0, 256)
	for i, d := range deeds {
		if i > 0 && d.empire == deeds[i-1].empire {
			text = add(text, ", ")
		} else {
			text = add(text, say.Either(i > 0, "; ", ""), d.empire, ": ")
		}
		text = add(text, d.region, say.Either(d.fresh, " (new)", ""))
	}
	return string(text)
}

// claimMarks puts a square by a system for each empire that has built there, and
// a diamond for each that has only surveyed.
func claimMarks(v *view.Empire, layer *maps.Layer) {
	var here view.SystemID
	first := 0 // of the marks that are here
	layer.Marks = slices.Grow(layer.Marks, len(v.Claims.Map)/2)
	mark := func(system view.SystemID, empire view.EmpireID, built, fresh bool) {
		if system != here {
			here, first = system, len(layer.Marks)
		}
		i := first
		for i < len(layer.Marks) && layer.Marks[i].Owner != empire {
			i++
		}
		if i == len(layer.Marks) {
			layer.Marks = append(layer.Marks, maps.Mark{Point: v.Star(system).Point, Symbol: maps.Diamond, Owner: empire, Legend: "surveyed"})
		}
		if m := &layer.Marks[i]; built {
			m.Symbol, m.Legend = maps.Square, "built on"
		}
		if fresh {
			layer.Marks[i].Text = "new"
		}
	}
	for _, c := range v.Claims.Map {
		for i, id := range c.Surveyors {
			mark(c.System, id, false, i >= len(c.Surveyors)-c.NewSurveys)
		}
		if c.Builder != 0 {
			mark(c.System, c.Builder, true, c.NewlyBuilt)
		}
	}
}
