package reports

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"starpost/engine/view"
	"starpost/reports/chart"
	"starpost/reports/doc"
	"starpost/reports/maps"
)

// How much of the game's history fits a page.
const (
	historyTurns = 6 // columns of the table
	historyLines = 8 // empires in the chart, besides the reader's
)

// newspaper is what every empire reads alike.
func (r *Report) newspaper() doc.Section {
	s := doc.Section{Title: "The newspaper"}
	s.Add(eventList(r.News))
	for _, a := range r.Articles {
		s.Under(cmp.Or(a.Title, "A letter"), doc.Quote{From: "By " + cmp.Or(a.By, "a writer who gives no name"), Text: a.Text})
	}
	// Without claims nothing public stands on the map, which would repeat the galaxy's.
	if r.Claims != nil && !r.Over && len(r.Claims.Map) > 0 {
		public := maps.Public(r.Empire, func(layer *maps.Layer) { claimPart.marks(r.Empire, layer) })
		if len(r.Stars) > legibleStars {
			public.Text = func() []string { return []string{"It is too large for characters: see the PDF, or Public claims."} }
		}
		s.Under("The public map", public)
	}
	if len(r.Chronicles) > 0 {
		s.Add(doc.Heading("The history of the game"))
		s.Add(r.chronicles()...)
	}
	return s
}

// chronicles tells every empire's story, once the game is over.
func (r *Report) chronicles() []doc.Block {
	all := slices.DeleteFunc(slices.Clone(r.Chronicles), func(c view.Chronicle) bool { return len(c.History) == 0 })
	slices.SortStableFunc(all, func(a, b view.Chronicle) int {
		last, other := a.History[len(a.History)-1], b.History[len(b.History)-1]
		return cmp.Or(other.Turn-last.Turn, other.Score-last.Score)
	})
	turns := make([]int, r.Turn)
	for i := range turns {
		turns[i] = i + 1
	}
	turns = sample(turns, historyTurns)
	table := doc.NewTable("Empire", "Fate")
	for _, turn := range turns {
		table.Columns = append(table.Columns, doc.Column{Title: "Turn " + strconv.Itoa(turn), Right: true})
	}
	var lines []chart.Series
	for i, c := range all {
		if i < historyLines || c.ID == r.Self.ID {
			lines = append(lines, series(c.Name, c.Colour, toTheEnd(c.History, c.Power), measures[0]))
		}
		cells := []string{c.Name, r.fate(c)}
		for _, turn := range turns {
			text := ""
			if j := slices.IndexFunc(c.History, func(at view.Record) bool { return at.Turn == turn }); j >= 0 {
				text = strconv.Itoa(c.History[j].Score)
			}
			cells = append(cells, text)
		}
		var size []string
		for _, m := range measuresOf(c.History)[1:] {
			size = append(size, strings.ToLower(m.name)+" "+num(m.of(c.History[len(c.History)-1])))
		}
		if row := table.Add(cells...); len(size) > 0 {
			row.Note = "At the last: " + strings.Join(size, ", ") + "."
		}
	}
	return []doc.Block{doc.Paragraph("The scores, turn by turn."), doc.Figure{Draw: func() doc.Drawing { return chart.Race(lines) }}, table}
}

func (r *Report) fate(c view.Chronicle) string {
	switch {
	case slices.Contains(r.Winners, c.Name):
		return "won"
	case c.Eliminated != 0:
		return "fell in turn " + strconv.Itoa(c.Eliminated)
	}
	return "survived"
}
