package host

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"starpost/orders"
	"starpost/orders/typed"
	"starpost/store"
	"starpost/templates"
)

// Check says what would come of submitting an orders file, and changes nothing.
func (h *Host) Check(game, empire string, file []byte, force bool) (r *Receipt, err error) {
	l, err := handed(file, force)
	if err != nil {
		return nil, err
	}
	if lines, requests := sortLines(l.Doc.Lines); len(requests) == 0 {
		err = h.read(game, handedBy(empire, l, func(t *table, p *store.Player) (err error) {
			r, err = h.foresee(t, p, l, lines)
			return err
		}))
		return r, err
	}
	// A request acts at once and bears on the next, so the only way to judge them is to try.
	trial := errors.New("only a trial")
	err = h.write(game, handedBy(empire, l, func(t *table, p *store.Player) (err error) {
		r, err = h.take(t, p, l)
		return cmp.Or(err, trial)
	}))
	if errors.Is(err, trial) {
		return r, nil
	}
	return nil, err
}

// Submit takes an orders file from the GM as if its player had mailed it. With
// force its orders may pass limits.
func (h *Host) Submit(game, empire string, file []byte, force bool) (r *Receipt, err error) {
	l, err := handed(file, force)
	if err != nil {
		return nil, err
	}
	take := h.take
	if force {
		take = h.force
	}
	err = h.write(game, handedBy(empire, l, func(t *table, p *store.Player) (err error) {
		r, err = take(t, p, l)
		return err
	}))
	return r, err
}

// handed reads a file that the GM enters.
func handed(file []byte, force bool) (*letter, error) {
	go func() { // for its receipt
		templates.Events.Prepare()
		templates.Mail.Prepare()
	}()
	text, err := typed.Text(file)
	if err != nil {
		return nil, err
	}
	doc, err := readOrders(text)
	if errors.Is(err, orders.ErrNoOrders) && doc.Final == nil {
		return nil, errors.New(strings.Join(append([]string{`no orders found; to pass, write "orders: []"`}, doc.Notes...), "\n"))
	} else if err != nil && !errors.Is(err, orders.ErrNoOrders) {
		return nil, err
	}
	for i := range doc.Lines {
		doc.Lines[i].Forced = force
	}
	return &letter{Doc: doc, Source: "a file that the GM entered"}, nil
}

// handedBy finds the player whom the GM enters a letter for, unless it is plainly another's.
func handedBy(empire string, l *letter, work func(*table, *store.Player) error) func(*table) error {
	return func(t *table) error {
		p, err := t.player(empire)
		if err != nil {
			return err
		}
		if key, err := t.tx.Key(strings.ToLower(l.Doc.Key)); err == nil && key.Game == t.ID && key.Empire != p.Empire {
			return fmt.Errorf("this file holds the key of %s, not of %s", t.players[key.Empire-1].Name, p.Name)
		}
		return work(t, p)
	}
}

// foresee makes the receipt that take would for a letter with no requests, and writes nothing.
func (h *Host) foresee(t *table, p *store.Player, l *letter, lines []orders.Line) (*Receipt, error) {
	in, err := h.open(t, p, l)
	if err != nil {
		return nil, err
	}
	counts, fresh, err := in.weigh(lines)
	if err == nil && fresh != nil {
		err = h.wakeClock(t, p)
	}
	h.sumUp(t, *p, in.receipt, counts)
	return in.receipt, err
}
