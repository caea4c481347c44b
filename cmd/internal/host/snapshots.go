package host

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"starpost/engine"
	"starpost/engine/parallel"
	"starpost/engine/rules"
	"starpost/store"
)

func unpack(p interface{ Unpack() ([]byte, error) }, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return p.Unpack()
}

func (t *table) rules() (*rules.Rules, error) {
	data, err := unpack(t.tx.Rules(t.ID))
	if err != nil {
		return nil, err
	}
	return engine.Thaw(data)
}

// rulesAnd loads the rules while another core does some other work.
func (t *table) rulesAnd(other func() error) (r *rules.Rules, err error) {
	err = parallel.Do(func() (err error) {
		r, err = t.rules()
		return err
	}, other)
	return r, err
}

func (t *table) commons(revision int) (*engine.Commons, error) {
	var data []byte
	r, err := t.rulesAnd(func() (err error) {
		data, err = unpack(t.tx.Part(t.ID, revision, store.PublicPart))
		return err
	})
	if err != nil {
		return nil, err
	}
	return engine.LoadCommons(r, data)
}

// position loads the public part and one empire's, and nothing else.
func (t *table) position(revision, empire int) (*engine.Position, error) {
	commons, err := t.commons(revision)
	if err != nil {
		return nil, err
	}
	return t.positionIn(commons, revision, empire)
}

func (t *table) positionIn(commons *engine.Commons, revision, empire int) (*engine.Position, error) {
	data, err := unpack(t.tx.Part(t.ID, revision, empire))
	if err != nil {
		return nil, err
	}
	return commons.LoadPosition(data)
}

// whole loads every part.
func (t *table) whole(revision int) (*engine.Game, error) {
	return t.gameOf(func() ([][]byte, error) { return t.unpacked(revision) })
}

// gameOf opens a game from its parts, which are fetched while the rules load.
func (t *table) gameOf(fetch func() ([][]byte, error)) (*engine.Game, error) {
	var parts [][]byte
	r, err := t.rulesAnd(func() (err error) {
		parts, err = fetch()
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(parts) < 3 {
		return nil, errors.New("a part of the game is missing")
	}
	return engine.Load(r, engine.Snapshot{Hidden: parts[0], Public: parts[1], Empires: parts[2:]})
}

// unpacked reads a revision, and keeps it at hand: it may be asked for again, or one just before it.
func (t *table) unpacked(revision int) ([][]byte, error) {
	packed, err := t.tx.Parts(t.ID, revision, t.atHand)
	if err != nil {
		return nil, err
	}
	parts := make([][]byte, len(packed))
	err = parallel.Each(packed, func(i int, p store.Part) (err error) {
		parts[i], err = p.Unpack()
		return err
	})
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n") // they all say the same
		return nil, errors.New(first)
	}
	t.atHand = store.Unpacked{Revision: revision, Parts: parts}
	return parts, nil
}

// partsOf saves a game in the order that the store keeps it in.
func partsOf(g *engine.Game) [][]byte {
	s := g.Save()
	return slices.Concat([][]byte{s.Hidden, s.Public}, s.Empires)
}

// packing is a game on its way into the store, with the revision before it, thinned.
type packing struct {
	game   *engine.Game
	whole  [][]byte
	before int
	thin   func() ([][]byte, error) // waits until they are made
}

// pack readies a game to follow a revision. If none is given, that one stays whole.
func pack(g *engine.Game, before store.Unpacked) packing {
	parts := partsOf(g)
	p := packing{game: g, whole: make([][]byte, len(parts)), before: before.Revision}
	parallel.Must(parts, func(i int, part []byte) { p.whole[i] = store.Whole(part) })
	var old [][]byte
	if store.Thins(before.Revision) {
		old = before.Parts[:min(len(before.Parts), len(parts))]
	}
	p.thin = sync.OnceValues(func() ([][]byte, error) {
		differences := make([][]byte, len(old))
		return differences, parallel.Each(old, func(i int, part []byte) (err error) {
			differences[i], err = store.Difference(part, parts[i])
			return err
		})
	})
	go func() { _, _ = p.thin() }() // the rest of a commit keeps only one core busy
	return p
}

// commit makes a packed game the current revision, and then does the work that follows from that.
func (t *table) commit(p packing, then func() error) (err error) {
	t.Turn = p.game.Turn()
	if over, _ := p.game.Commons().Outcome(); over {
		t.State = store.Over
	}
	if t.Revision, err = t.tx.AddSnapshot(t.ID, t.Turn, Version(), p.whole); err != nil {
		return err
	}
	t.loaded, t.commonsOf = p.game.Commons(), t.Revision
	if err := then(); err != nil {
		return err
	}
	differences, err := p.thin()
	if err == nil && t.Revision == p.before+1 {
		err = t.tx.Thin(t.ID, p.before, differences)
	}
	if err != nil {
		return err
	}
	return t.save()
}
