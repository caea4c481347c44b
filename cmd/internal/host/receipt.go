package host

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"starpost/engine"
	"starpost/engine/parallel"
	"starpost/engine/view"
	"starpost/orders"
	"starpost/reports"
	"starpost/store"
	"starpost/templates"
)

// Receipt says how an empire's orders stand.
type Receipt struct {
	Game     string   `json:"game"`
	Empire   string   `json:"empire"`
	Turn     int      `json:"turn"`
	Orders   string   `json:"orders"` // none, draft or final
	Final    bool     `json:"final"`
	Standing string   `json:"standing"` // the same in words, with the reason
	Accepted []Entry  `json:"accepted"`
	Refused  []Entry  `json:"refused"`
	Added    []string `json:"added"`
	Dropped  []string `json:"dropped"`
	Notes    []string `json:"notes"`
	Forecast []string `json:"forecast"`
	Source   string   `json:"-"` // the part of a mail that was read
	Deadline string   `json:"-"`
}

// Entry is one order or request in a receipt.
type Entry struct {
	Number int `json:"number,omitempty"` // among the stored orders; a request has none
	view.OrderResult
}

func (t *table) receipt(p store.Player, turn int) *Receipt {
	return &Receipt{
		Game: t.Name, Empire: p.Name, Turn: turn,
		Accepted: []Entry{}, Refused: []Entry{}, Added: []string{}, Dropped: []string{}, Notes: []string{}, Forecast: []string{},
	}
}

func (r *Receipt) add(e Entry) {
	if e.Refused() {
		r.Refused = append(r.Refused, e)
	} else {
		r.Accepted = append(r.Accepted, e)
	}
}

func (r *Receipt) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// Listed are the accepted orders.
func (r *Receipt) Listed() []Entry {
	return slices.DeleteFunc(slices.Clone(r.Accepted), func(e Entry) bool { return e.Number == 0 })
}

// Done are the requests that were carried out and have no answer of their own.
func (r *Receipt) Done() []Entry {
	return slices.DeleteFunc(slices.Clone(r.Accepted), func(e Entry) bool { return e.Number != 0 || e.Note == "" })
}

// lacks reports whether any of some orders is not among the stored ones.
func (r *Receipt) lacks(lines []orders.Line) bool {
	stored := map[string]bool{}
	for _, e := range slices.Concat(r.Accepted, r.Refused) {
		stored[e.Order] = true
	}
	return slices.ContainsFunc(lines, func(line orders.Line) bool { return !stored[line.String()] })
}

// Text words the receipt for a terminal.
func (r *Receipt) Text() (string, error) { return templates.Mail.Word("verdicts", r) }

// judge checks orders in full for the open turn, and for syntax for a later one.
func (t *table) judge(position *engine.Position, turn int, lines []orders.Line) []view.OrderResult {
	if turn > t.Turn {
		return engine.Proofread(position.Rules(), lines)
	}
	return position.Check(lines)
}

// mendBy is how long orders stay a draft because some were refused.
func (h *Host) mendBy(position *engine.Position, refused bool) time.Time {
	if !refused {
		return time.Time{}
	}
	return h.Now().Add(time.Duration(position.Rules().Hosting.MendHours) * time.Hour)
}

// list adds the stored orders to a receipt, numbered, with their forecast.
func (t *table) list(r *Receipt, position *engine.Position, lines []orders.Line) {
	apart := position.Copy()
	next := sync.OnceValue(func() *view.Empire { return apart.Forecast(lines) })
	if r.Turn <= t.Turn { // a panic is met again below
		go func() { _ = parallel.Guard(func() error { next(); return nil }) }()
	}
	for i, result := range t.judge(position, r.Turn, lines) {
		r.add(Entry{i + 1, result})
	}
	if r.Turn > t.Turn {
		return
	}
	err := parallel.Guard(func() error {
		forecast, err := reports.Forecast(position.View(), next())
		r.Forecast = append(r.Forecast, forecast...)
		return err
	})
	if err != nil {
		r.note("No forecast could be made. Your orders are not affected.")
	}
}

// conclude adds to a receipt what will become of the stored orders.
func (h *Host) conclude(t *table, p store.Player, r *Receipt) error {
	stored, err := t.stored(r.Turn, p.Empire)
	h.sumUp(t, p, r, stored)
	return err
}

func (h *Host) sumUp(t *table, p store.Player, r *Receipt, stored *store.Submission) {
	r.Orders = stateOf(stored, h.Now())
	if r.Turn == t.Turn {
		r.Deadline = t.deadline(p)
	}
	switch {
	case stored == nil:
		r.Standing = fmt.Sprintf(`You have no orders in for turn %d. To pass, send "orders: []".`, r.Turn)
	case r.Turn > t.Turn:
		if !isAway(&p, r.Turn) {
			r.Orders = draftOrders
		}
		r.Standing = fmt.Sprintf("These orders wait for turn %d. Only their syntax has been checked: a full receipt comes when that turn opens.", r.Turn)
	case !stored.Final:
		r.Standing = `Your orders are a DRAFT. They will be used at the deadline, but the turn will not run early until you send "final: true".`
	case r.Orders == draftOrders:
		r.Standing = fmt.Sprintf("Your orders are a DRAFT until %s, which gives you time to mend what was refused. The rest will be obeyed either way. To go on without it, reply final: true.",
			Stamp(t.local(p, stored.Mend)))
	default:
		r.Standing = "Your orders are final. You can still change them until the turn runs."
	}
	r.Final = r.Orders == finalOrders
}

// receiptMail words a receipt. It waits with the reports, whose results it shows.
func (h *Host) receiptMail(t *table, p store.Player, r *Receipt) (store.Mail, error) {
	subject := "orders received"
	switch r.Orders {
	case noOrders:
		subject = "no orders in"
	case draftOrders:
		subject = "DRAFT " + subject
	}
	if len(r.Refused) > 0 {
		subject += fmt.Sprintf(", %d refused", len(r.Refused))
	}
	m, err := h.draft(t, p, receipt, "", "receipt", facts{"Receipt": r, "Ahead": r.Turn > t.Turn})
	m.Subject, m.State = t.subject(r.Turn, p, subject), t.withReports()
	if r.Turn > t.Turn {
		m.Extra = extra{Turn: r.Turn}.bytes()
	}
	return m, err
}

// review makes a receipt for the orders that an empire has stored for a turn.
func (h *Host) review(t *table, p store.Player, turn int) (*Receipt, error) {
	position, err := t.current(p.Empire)
	if err != nil {
		return nil, err
	}
	stored, lines, err := t.storedLines(turn, p.Empire)
	if err != nil {
		return nil, err
	}
	r := t.receipt(p, turn)
	if stored != nil {
		t.list(r, position, lines)
	}
	h.sumUp(t, p, r, stored)
	return r, nil
}

// Orders describes what an empire has stored for the open turn, or for one ahead.
func (h *Host) Orders(game, empire string, turn int) (r *Receipt, err error) {
	err = h.read(game, func(t *table) error {
		p, err := t.player(empire)
		switch {
		case err != nil:
			return err
		case turn != 0 && turn < t.Turn:
			return fmt.Errorf("turn %d has been played: its orders are in report %d", turn, turn+1)
		}
		r, err = h.review(t, *p, max(turn, t.Turn))
		return err
	})
	return r, err
}
