package host

import (
	"bytes"
	"fmt"
	"slices"

	"starpost/engine"
	"starpost/engine/parallel"
	"starpost/store"
)

// Verified is the outcome of replaying a game.
type Verified struct {
	From        int      `json:"from"`
	To          int      `json:"to"`
	Edits       int      `json:"edits"`
	Differences []string `json:"differences"`
}

// Verify plays every turn again from the stored orders and edits, and compares
// the results with what is stored, byte for byte.
func (h *Host) Verify(game string) (v Verified, err error) {
	err = h.read(game, func(t *table) error {
		if err := t.started(); err != nil {
			return err
		}
		if v.From, err = t.tx.FirstTurn(t.ID); err != nil {
			return err
		}
		v.To, v.Differences = t.Turn, []string{}
		step, end := h.Begin(v.To - v.From + 1)
		defer end()
		// Each turn starts from what is stored, so one fault is reported once. The
		// newest comes first, as each is stored as its difference from the next.
		for turn := v.To; turn >= v.From; turn-- {
			if err := parallel.Guard(func() error { return t.verify(turn, &v) }); err != nil {
				v.Differences = append(v.Differences, fmt.Sprintf("turn %d: %v", turn, err))
			}
			step()
		}
		slices.Reverse(v.Differences)
		return nil
	})
	return v, err
}

func (t *table) verify(turn int, v *Verified) (err error) {
	var next store.Opening
	var outcome [][]byte
	if turn < t.Turn {
		if next, err = t.tx.Opening(t.ID, turn+1, false); err != nil {
			return err
		}
		if outcome, err = t.unpacked(next.Revision); err != nil {
			return err
		}
	}
	g, err := t.replayEdits(turn, v)
	if err != nil || turn == t.Turn {
		return err
	}
	given, err := t.orders(turn)
	if err != nil {
		return err
	}
	g.Resolve(given)
	if err = t.matches(g, outcome); err != nil && next.Program != Version() {
		return fmt.Errorf("%w (it was run by Starpost %s, and this is %s)", err, next.Program, Version())
	}
	return err
}

// replayEdits gives a turn as it stood after its edits, which must be as it is stored.
func (t *table) replayEdits(turn int, v *Verified) (*engine.Game, error) {
	last, err := t.revisionOf(turn)
	if err != nil {
		return nil, err
	}
	edited, err := t.unpacked(last)
	if err != nil {
		return nil, err
	}
	g, err := t.opening(turn)
	if err != nil {
		return nil, err
	}
	edits, err := t.edits(turn, turn)
	if err != nil {
		return nil, err
	}
	for _, e := range edits {
		if err := g.Replay(e.edit); err != nil {
			return nil, fmt.Errorf("edit %d: %w", e.Number, err)
		}
	}
	if v.Edits += len(edits); len(edits) == 0 && t.atHand.Revision == last {
		return g, nil // the turn stood as it opened
	}
	if err := t.matches(g, edited); err != nil {
		return nil, fmt.Errorf("after its edits, %w", err)
	}
	return g, nil
}

// matches names the parts of a game that are not as they are stored.
func (t *table) matches(g *engine.Game, stored [][]byte) error {
	replayed := partsOf(g)
	if slices.EqualFunc(replayed, stored, bytes.Equal) {
		return nil
	}
	// An earlier version may have saved the same game as other bytes.
	then, err := t.gameOf(func() ([][]byte, error) { return stored, nil })
	if err != nil {
		return err
	}
	stored = partsOf(then)
	names := []string{"the hidden part", "the public part"}
	for _, power := range g.Commons().Powers() {
		names = append(names, power.Name)
	}
	var differ []string
	for i, part := range replayed {
		if i >= len(stored) || !bytes.Equal(part, stored[i]) {
			differ = append(differ, names[i])
		}
	}
	if len(differ) > 0 || len(stored) != len(names) {
		return fmt.Errorf("the replay differs from what is stored in %q", differ)
	}
	return nil
}
