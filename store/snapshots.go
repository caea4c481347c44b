package store

import "math"

// The parts of a snapshot that are not an empire's.
const (
	HiddenPart = -1
	PublicPart = 0
)

// SaveRules stores a game's frozen rules.
func (tx *Tx) SaveRules(game int64, data Packed) error {
	return tx.exec("INSERT INTO rules VALUES (?, ?)", game, data)
}

// Rules returns a game's frozen rules.
func (tx *Tx) Rules(game int64) (Packed, error) {
	return one(tx, column[Packed], "SELECT data FROM rules WHERE game = ?", game)
}

// AddSnapshot stores Whole parts, hidden first, then public, then each empire's, and
// returns their revision.
func (tx *Tx) AddSnapshot(game int64, turn int, program string, parts [][]byte) (int, error) {
	revision, err := one(tx, column[int], `INSERT INTO snapshots
		VALUES (?1, (SELECT coalesce(max(revision), 0) + 1 FROM snapshots WHERE game = ?1), ?2, ?3,
		NOT EXISTS (SELECT 1 FROM snapshots WHERE game = ?1 AND turn = ?2 AND NOT dropped), 0) RETURNING revision`, game, turn, program)
	if err != nil {
		return 0, err
	}
	return revision, tx.addParts(game, revision, false, parts)
}

// Thin replaces a revision's first parts with their Differences from the next revision's.
// They are new rows, since SQLite would not reuse the room that a row gives up by shrinking.
func (tx *Tx) Thin(game int64, revision int, differences [][]byte) error {
	if err := tx.exec("DELETE FROM parts WHERE game = ? AND revision = ? AND part < ?", game, revision, HiddenPart+len(differences)); err != nil {
		return err
	}
	return tx.addParts(game, revision, true, differences)
}

func (tx *Tx) addParts(game int64, revision int, thin bool, parts [][]byte) (err error) {
	for i := 0; i < len(parts) && err == nil; i++ {
		err = tx.exec("INSERT INTO parts VALUES (?, ?, ?, ?, ?)", game, revision, HiddenPart+i, thin, parts[i])
	}
	return err
}

// Unpacked is a revision's parts, in the order that AddSnapshot took them.
type Unpacked struct {
	Revision int
	Parts    [][]byte
}

// Part returns one part of a snapshot.
func (tx *Tx) Part(game int64, revision, part int) (Part, error) {
	parts, err := tx.SomeParts(game, revision, part, part)
	if err != nil {
		return Part{}, err
	} else if len(parts) == 0 {
		return Part{}, ErrNotFound
	}
	return parts[0], nil
}

// SomeParts returns a run of a snapshot's parts, as far as it has them.
func (tx *Tx) SomeParts(game int64, revision, first, last int) ([]Part, error) {
	return tx.parts(game, revision, first, last, Unpacked{})
}

// Parts returns a whole snapshot. A later one that the caller has at hand, if any, may save work.
func (tx *Tx) Parts(game int64, revision int, later Unpacked) ([]Part, error) {
	return tx.parts(game, revision, HiddenPart, math.MaxInt32, later)
}

type layer struct {
	thin bool
	data []byte
}

func (l *layer) fields() []any { return []any{&l.thin, (*Packed)(&l.data)} }

// parts reads on from a revision until it has a whole version of each part.
func (tx *Tx) parts(game int64, revision, first, last int, later Unpacked) (parts []Part, err error) {
	for depth, more := 0, true; more && depth < wholeEvery; depth++ {
		known := revision+depth == later.Revision
		var layers []layer
		if known {
			layers = make([]layer, len(later.Parts))
		} else if layers, err = all(tx, (*layer).fields,
			"SELECT thin, data FROM parts WHERE game = ? AND revision = ? AND part BETWEEN ? AND ? ORDER BY part", game, revision+depth, first, last); err != nil {
			return nil, err
		}
		if more = false; depth == 0 {
			parts = make([]Part, len(layers))
		}
		for i, l := range layers[:min(len(layers), len(parts))] {
			switch p := &parts[i]; {
			case len(p.differences) < depth: // it has its whole version
			case known:
				p.known = later.Parts[i]
			case l.thin:
				p.differences, more = append(p.differences, l.data), true
			default:
				p.whole = l.data
			}
		}
	}
	return parts, nil
}

// Revision is the newest snapshot of a turn that has not been rolled back.
func (tx *Tx) Revision(game int64, turn int) (int, error) {
	return one(tx, column[int], "SELECT revision FROM snapshots WHERE game = ? AND turn = ? AND NOT dropped ORDER BY revision DESC", game, turn)
}

// Opening is the snapshot with which a turn began, before any edit.
type Opening struct {
	Revision int
	Program  string
}

// Opening returns how a turn began: in the game as it stands, or else in the last
// run that was rolled back.
func (tx *Tx) Opening(game int64, turn int, dropped bool) (Opening, error) {
	return one(tx, func(o *Opening) []any { return []any{&o.Revision, &o.Program} }, `SELECT revision, program FROM snapshots
		WHERE game = ? AND turn = ? AND opening AND dropped = ? ORDER BY revision DESC`, game, turn, dropped)
}

// FirstTurn is the earliest turn that a game has a snapshot of.
func (tx *Tx) FirstTurn(game int64) (int, error) {
	return one(tx, column[int], "SELECT turn FROM snapshots WHERE game = ? AND NOT dropped ORDER BY turn", game)
}

// DropSnapshots rolls back a turn and all later ones.
func (tx *Tx) DropSnapshots(game int64, from int) error {
	return tx.exec("UPDATE snapshots SET dropped = 1 WHERE game = ? AND turn >= ?", game, from)
}
