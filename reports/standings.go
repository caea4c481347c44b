package reports

import (
	"slices"
	"strconv"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/chart"
	"starpost/reports/doc"
	"starpost/reports/picture"
)

// historyRows is how many turns of its history an empire is shown in figures.
const historyRows = 8

func (r *Report) standings() doc.Section {
	s := doc.Section{Title: "Standings"}
	table := doc.NewTable(">Rank", "Empire", "Score")
	for _, standing := range r.Standings {
		row := table.Add(strconv.Itoa(standing.Rank), standing.Name, "")
		if row.Cells[2] = scoreBar(standing.Score, r.Standings[0].Score); standing.Empire == r.Self.ID {
			row.Cells[1].Text += " (you)"
			row.Tone = doc.Strong
		}
	}
	if s.Add(table); len(r.Standings) < r.survivors() {
		s.Add(doc.Paragraph("These are the leaders and the empires that you have met, out of " + strconv.Itoa(r.survivors()) + "."))
	}
	if len(r.Self.ScoreParts) > 0 && r.Self.Eliminated == 0 {
		s.Add(doc.Paragraph("Your score of " + strconv.Itoa(r.Self.Score) + " is made of: " + terms(r.Self.ScoreParts) + "."))
	}
	if len(r.History) < 2 || peak(r.History) == 0 {
		return s
	}
	if s.Add(doc.Heading("Your history")); r.playing() {
		s.Add(historyFigure(r.History, r.Self.Colour)...)
	}
	history, shown := doc.NewTable(">Turn", "Score"), measuresOf(r.History)[1:]
	for _, m := range shown {
		history.Columns = append(history.Columns, doc.Column{Title: m.name, Right: true})
	}
	for _, at := range sample(r.History, historyRows) {
		row := history.Add(strconv.Itoa(at.Turn))
		row.Cells = append(row.Cells, scoreBar(at.Score, peak(r.History)))
		for _, m := range shown {
			row.Cells = append(row.Cells, doc.Cell{Text: num(m.of(at))})
		}
	}
	s.Add(history)
	return s
}

// measure is one way to tell an empire's size.
type measure struct {
	name string
	of   func(view.Record) view.Num
}

var measures = []measure{
	{"Score", func(at view.Record) view.Num { return rules.N(at.Score) }},
	{"Population", func(at view.Record) view.Num { return at.Population }},
	{"Planets", func(at view.Record) view.Num { return rules.N(at.Planets) }},
	{"Ships", func(at view.Record) view.Num { return rules.N(at.Ships) }},
}

// measuresOf gives the score, and the other measures that were ever above nothing.
func measuresOf(history []view.Record) []measure {
	used := measures[:1:1]
	for _, m := range measures[1:] {
		if slices.ContainsFunc(history, func(at view.Record) bool { return m.of(at) > 0 }) {
			used = append(used, m)
		}
	}
	return used
}

func scoreBar(score, best int) doc.Cell {
	return doc.Cell{Text: strconv.Itoa(score), Current: float64(score), Scale: float64(max(best, 1))}
}

func peak(history []view.Record) (best int) {
	for _, at := range history {
		best = max(best, at.Score)
	}
	return best
}

// sample picks evenly spaced items, with the first and the last.
func sample[T any](all []T, most int) []T {
	if len(all) <= most {
		return all
	}
	picked := make([]T, most)
	for i := range picked {
		picked[i] = all[i*(len(all)-1)/(most-1)]
	}
	return picked
}

func series(name, colour string, history []view.Record, m measure) chart.Series {
	s := chart.Series{Name: name, Colour: picture.Colour(colour)}
	for _, at := range history {
		s.Points = append(s.Points, doc.XY{X: float64(at.Turn), Y: m.of(at).Float()})
	}
	return s
}

// toTheEnd adds to a fallen empire's history the turn in which it had nothing.
func toTheEnd(history []view.Record, p view.Power) []view.Record {
	if p.Eliminated == 0 {
		return history
	}
	return append(slices.Clip(history), view.Record{Turn: p.Eliminated + 1})
}

// historyFigure charts an empire's growth, once there is any. In text, the table of its history stands for it.
func historyFigure(history []view.Record, colour string) []doc.Block {
	if len(history) < 2 {
		return nil
	}
	return []doc.Block{doc.Figure{Draw: func() doc.Drawing {
		var panels []chart.Series
		for _, m := range measuresOf(history) {
			panels = append(panels, series(m.name, colour, history, m))
		}
		return chart.Panels(panels...)
	}}}
}
