package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"starpost/engine"
	"starpost/engine/bot"
	"starpost/engine/parallel"
	"starpost/engine/view"
	"starpost/orders/typed"
	"starpost/reports"
	"starpost/store"
	"starpost/templates"
)

// templateFormat names the orders template, the one form of a report that holds its key.
const templateFormat = "orders"

func formats() []reports.Format {
	return append(slices.Clone(reports.Formats), reports.Format{Name: templateFormat, Extension: "yaml", MediaType: "text/yaml"})
}

// FormatNames lists the forms of a report.
func FormatNames() (names []string) {
	for _, f := range formats() {
		names = append(names, f.Name)
	}
	return names
}

// Format finds a form of report by name.
func Format(name string) (reports.Format, error) {
	names := FormatNames()
	name, err := typed.Choose("format", name, names)
	if err != nil {
		return reports.Format{}, err
	}
	return formats()[slices.Index(names, name)], nil
}

// Issued is a report with its key.
type Issued struct {
	*reports.Report
	key      string
	position *engine.Position
}

// Render makes one form of the report.
func (r *Issued) Render(f reports.Format) ([]byte, error) { return r.RenderOver(nil, f) }

// RenderOver is Render, and may use the memory of a file that is no longer wanted.
func (r *Issued) RenderOver(spare []byte, f reports.Format) (data []byte, err error) {
	err = parallel.Guard(func() (err error) {
		if f.Name != templateFormat {
			data, err = f.RenderOver(spare, r.Report)
			return err
		}
		advised := *r.Report
		advised.Suggestions = reports.BestFew(bot.Advise(r.position.View()), r.position.Check)
		data = advised.Template(r.key)
		return nil
	})
	return data, err
}

// suggest gives the orders that a computer player would, in the flat form.
func suggest(position *engine.Position) []string {
	flat := []string{}
	for _, line := range bot.Play(position.View(), bot.Balanced) {
		flat = append(flat, line.String())
	}
	return flat
}

// Suggest gives the orders that a computer player would send for an empire.
func (h *Host) Suggest(game, empire string) (flat []string, err error) {
	r, err := h.Report(game, empire, 0)
	if err != nil {
		return nil, err
	}
	return suggest(r.position), nil
}

// Report returns an empire's report for a turn; 0 is the open one.
func (h *Host) Report(game, empire string, turn int) (r *Issued, err error) {
	err = h.read(game, func(t *table) error {
		p, err := t.player(empire)
		if err != nil {
			return err
		}
		revision, err := t.revisionOf(turn)
		if err != nil {
			return err
		}
		e, err := h.editionAt(t, revision)
		if err == nil {
			r, err = e.issue(*p)
		}
		return err
	})
	return r, err
}

// EachReport does some work on every empire's report for a turn, on all cores.
// One that fails does not stop the rest.
func (h *Host) EachReport(game string, turn int, work func(*Issued) error) error {
	go templates.Events.Prepare()
	return h.read(game, func(t *table) error {
		revision, err := t.revisionOf(turn)
		if err != nil {
			return err
		}
		var e *edition
		var all []papers
		err = parallel.Do(func() (err error) {
			e, err = h.editionAt(t, revision)
			return err
		}, func() (err error) {
			all, err = t.papers(revision, cmp.Or(turn, t.Turn), 1, len(t.players))
			return err
		})
		if err != nil {
			return err
		}
		players := t.players[:len(e.commons.Powers())]
		step, end := h.Begin(len(players))
		defer end()
		return parallel.Each(players, func(i int, p store.Player) error {
			defer step()
			r, err := e.issueFrom(all[i], p)
			if err == nil {
				err = work(r)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", p.Name, err)
			}
			return nil
		})
	})
}

// edition is what all the reports of one revision have in common.
type edition struct {
	*table
	address  string
	revision int
	commons  *engine.Commons
}

func (t *table) revisionOf(turn int) (int, error) {
	switch err := t.started(); {
	case err != nil:
		return 0, err
	case turn == 0 || turn == t.Turn:
		return t.Revision, nil
	case turn < 0 || turn > t.Turn:
		return 0, fmt.Errorf("there is no report %d: %s is at turn %d", turn, t.Name, t.Turn)
	}
	return t.tx.Revision(t.ID, turn)
}

// decoded is a public part and the bytes that it was read from. A turn's reports
// are composed one by one, and would otherwise each decode the whole map.
type decoded struct {
	rules   store.Packed
	public  store.Part
	commons *engine.Commons
}

func (h *Host) editionAt(t *table, revision int) (*edition, error) {
	frozen, err := t.tx.Rules(t.ID)
	if err != nil {
		return nil, err
	}
	public, err := t.tx.Part(t.ID, revision, store.PublicPart)
	if err != nil {
		return nil, err
	}
	d := h.recent.Load()
	if d == nil || !bytes.Equal(d.rules, frozen) || !d.public.Same(public) {
		d = &decoded{rules: frozen, public: public}
		if d.commons, err = t.commons(revision); err != nil {
			return nil, err
		}
		h.recent.Store(d)
	}
	return &edition{table: t, address: h.Address, revision: revision, commons: d.commons}, nil
}

// papers is what the database holds for one report.
type papers struct {
	part     store.Part
	key      string
	messages []store.Message
}

// papers reads those of a run of empires. There is no key for a turn that the computer played.
func (t *table) papers(revision, turn, first, last int) ([]papers, error) {
	parts, partsErr := t.tx.SomeParts(t.ID, revision, first, last)
	keys, keysErr := t.tx.Keys(t.ID, turn, first, last)
	messages, err := t.tx.MessagesTo(t.ID, turn-1, first, last)
	all := make([]papers, last-first+1)
	for i, part := range parts {
		all[i].part = part
	}
	for _, key := range keys {
		all[key.Empire-first].key = key.Key
	}
	for _, m := range messages {
		all[m.Recipient-first].messages = append(all[m.Recipient-first].messages, m)
	}
	return all, cmp.Or(partsErr, keysErr, err)
}

func (e *edition) issue(p store.Player) (*Issued, error) {
	all, err := e.papers(e.revision, e.commons.Turn(), p.Empire, p.Empire)
	if err != nil {
		return nil, err
	}
	return e.issueFrom(all[0], p)
}

func (e *edition) issueFrom(f papers, p store.Player) (*Issued, error) {
	if p.Empire > len(e.commons.Powers()) {
		return nil, fmt.Errorf("%s joined the game after turn %d", p.Name, e.commons.Turn())
	}
	data, err := f.part.Unpack()
	if err != nil {
		return nil, err
	}
	position, err := e.commons.LoadPosition(data)
	if err != nil {
		return nil, err
	}
	r, err := reports.New(position.View())
	if err != nil {
		return nil, err
	}
	if int(r.Self.ID) != p.Empire { // an earlier one's part is missing
		return nil, errors.New("the stored game is damaged")
	}
	r.Address, r.Letter, r.Messages = e.address, p.Letter, []reports.Message{}
	r.Idle = r.Self.Eliminated == 0 && !r.Over && !position.Awaits(r.Self.ID)
	r.Orderbook = orderbook(r.Rules)
	if r.Turn == e.Turn {
		r.Deadline = e.due(p)
	}
	for _, m := range f.messages {
		said := reports.Message{To: m.Audience, Text: m.Text}
		if !m.Anonymous {
			said.From = r.Name(view.EmpireID(m.Sender))
		}
		r.Messages = append(r.Messages, said)
	}
	if p.Address == "" {
		f.key = "" // it is of someone who has left
	}
	return &Issued{r, f.key, position}, nil
}
