// Package reports owns everything that players read about the game. It turns one
// empire's view into a neutral document, and that into each format.
package reports

import (
	"fmt"
	"time"

	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/maps"
	"starpost/templates"
)

// Report is a view with what the host knows besides. It holds no key.
type Report struct {
	*view.Empire
	Deadline    time.Time `json:"deadline,omitzero"` // in the reader's time zone; zero if none is set
	Messages    []Message `json:"messages"`          // relayed during the last turn
	Address     string    `json:"-"`                 // where orders go; may be empty
	Letter      bool      `json:"-"`                 // US Letter paper in place of A4
	Newcomer    bool      `json:"-"`                 // the reader has just taken the seat, so is taught as on turn 1
	Idle        bool      `json:"-"`                 // this turn is another side's, and waits for no orders from the reader
	Suggestions []string  `json:"-"`                 // the best of a computer player's orders, in the flat form
	Orderbook   Orderbook `json:"-"`
}

// Message is one empire's words to another.
type Message struct {
	From string `json:"from"` // empty if anonymous
	To   string `json:"to"`
	Text string `json:"text"`
}

// bareEvent has no methods, among which a template would look for each field first.
type bareEvent view.Event

// New words a view's events, and wraps it as a report.
func New(v *view.Empire) (*Report, error) {
	for _, events := range [][]view.Event{v.Events, v.News} {
		for i := range events {
			var err error
			if text := meleeText(v, &events[i]); text != "" {
				events[i].Text = text
			} else if events[i].Text, err = templates.Events.Word(events[i].Kind, (*bareEvent)(&events[i])); err != nil {
				return nil, err
			}
		}
	}
	return &Report{Empire: v}, nil
}

// Document lays the report out.
func (r *Report) Document() *doc.Document {
	d, layer := r.cover(), r.layer()
	add := func(sections ...doc.Section) {
		for _, s := range sections {
			if len(s.Blocks) > 0 {
				d.Sections = append(d.Sections, s)
			}
		}
	}
	notes, longNotes := deskQuotes(r.Empire), []doc.Quote(nil)
	if !brief(notes) {
		notes, longNotes = []doc.Quote{{From: "The GM", Text: clip(notes[0].Text, noteLength/3) + "\nThere is more under Messages."}}, notes
	}
	briefing, rest := r.briefing(notes)
	near := maps.Near(r.Empire, layer)
	if r.playing() {
		briefing.Add(near)
	} else {
		briefing.Add(historyFigure(toTheEnd(r.History, r.Self.Power), r.Self.Colour)...)
	}
	verdict := []doc.Section{r.standings(), r.newspaper()}
	if add(briefing); r.Over {
		add(verdict...)
		verdict = nil
	}
	add(r.lesson(), r.orderList(), rest, r.results(), r.events(), r.letters(longNotes))
	for _, p := range parts {
		if p.sections != nil && r.Rules.On(p.system) && r.shows(p) {
			add(p.sections(r.Empire)...)
		}
		// Last turn's story ends with its battles and its accounts.
		if p == &warPart {
			add(ledger(r.Empire))
		}
	}
	add(activeEffects(r.Empire), r.knownSpace(layer, near))
	add(verdict...)
	return d
}

func (r *Report) cover() *doc.Document {
	subtitle := fmt.Sprintf("%s, turn %d", r.Game, r.Turn)
	if limit := r.Rules.Victory.TurnLimit; r.Over {
		subtitle = r.Game + ", the final report"
	} else if limit > 0 {
		subtitle += fmt.Sprintf(" of %d", limit)
	}
	return &doc.Document{Title: r.Self.Name, Subtitle: subtitle, Accent: r.Self.Colour}
}

// playing reports whether the reader has orders left to give in this game.
func (r *Report) playing() bool { return !r.Over && r.Self.Eliminated == 0 }

// shows leaves a fallen empire only the story of its fall.
func (r *Report) shows(p *part) bool {
	return r.Self.Eliminated == 0 || p == &warPart || p == &uprisingPart
}

// layer gathers what the parts add to the maps.
func (r *Report) layer() *maps.Layer {
	layer := &maps.Layer{}
	for _, p := range inPlay(r.Rules) {
		if p.marks != nil {
			p.marks(r.Empire, layer)
		}
	}
	return layer
}

// hints gathers the parts' ready-to-use orders. The desk's come last, being
// blanks to fill in.
func (r *Report) hints() []hint {
	if !r.playing() {
		return nil
	}
	hints := r.moves()
	if deskPart.hints != nil {
		hints = append(hints, deskPart.hints(r.Empire)...)
	}
	return hints
}

// moves are the hints that make sense as they stand.
func (r *Report) moves() (hints []hint) {
	for _, p := range inPlay(r.Rules) {
		if p.hints != nil && p != &deskPart {
			hints = append(hints, p.hints(r.Empire)...)
		}
	}
	return hints
}
