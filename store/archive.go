package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"
)

// MaxArchive is the size of the largest archive that is read, in bytes.
const MaxArchive = 1 << 30

// An archive is this line, the CBOR of an Archive, and the SHA-256 of both. It is
// not compressed, as its bulk already is.
const archiveMark = "Starpost game\n"

// Archive is one game's rows. Any table with a game column is part of it, so a
// new table needs no work here.
type Archive struct {
	Schema int
	Tables map[string][][]any // in the order of each table's columns, without id and game
}

// Turns is a range of them, ends included.
type Turns struct{ From, To int }

// AllTurns is a game's whole history.
var AllTurns = Turns{0, math.MaxInt32}

// shape is a table as an archive holds it.
type shape struct {
	name    string
	columns []string
	dated   bool // each row belongs to one turn
}

// shapes lists the games table, then those with a game column, parents first.
func (tx *Tx) shapes() ([]shape, error) {
	if known := tx.db.shapes.Load(); known != nil {
		return *known, nil
	}
	listed, err := all(tx, func(row *[2]string) []any { return []any{&row[0], &row[1]} },
		`SELECT t.name, group_concat(c.name, ' ' ORDER BY c.cid) FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' GROUP BY t.name ORDER BY t.name != 'games', t.rowid`)
	var shapes []shape
	for _, row := range listed {
		name, columns := row[0], strings.Fields(row[1])
		if name == "games" || slices.Contains(columns, "game") {
			dated := name == "parts" || name != "games" && slices.Contains(columns, "turn")
			shapes = append(shapes, shape{name, slices.DeleteFunc(columns, func(c string) bool { return c == "id" || c == "game" }), dated})
		}
	}
	if err == nil {
		tx.db.shapes.Store(&shapes)
	}
	return shapes, err
}

func (s shape) list() string { return `"` + strings.Join(s.columns, `", "`) + `"` }

// owner is the column that holds the game's ID.
func (s shape) owner() string {
	if s.name == "games" {
		return "id"
	}
	return "game"
}

// Export copies out what a game has from some turns. If the range is open-ended,
// that includes what belongs to no turn, and the archive is a playable game.
func (tx *Tx) Export(game int64, turns Turns) (*Archive, error) {
	shapes, err := tx.shapes()
	if err != nil {
		return nil, err
	}
	a := &Archive{Schema: Version, Tables: map[string][][]any{}}
	for _, s := range shapes {
		where, args := s.owner()+" = ?1", []any{game, turns.From, turns.To}
		switch {
		case s.name == "parts":
			where += " AND revision IN (SELECT revision FROM snapshots WHERE game = ?1 AND turn BETWEEN ?2 AND ?3)"
		case s.dated:
			where += " AND turn BETWEEN ?2 AND ?3"
		case turns.To != AllTurns.To:
			continue
		default:
			args = args[:1]
		}
		if a.Tables[s.name], err = tx.rows(s, where, args); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// rows reads some of a table in the order of writing. SQLite would sort them by
// copying every blob, or else go through the rows of all turns.
func (tx *Tx) rows(s shape, where string, args []any) ([][]any, error) {
	rows, err := all(tx, func(row *[]any) []any {
		*row = make([]any, 1+len(s.columns))
		into := make([]any, len(*row))
		for i := range into {
			into[i] = uncopied{&(*row)[i]}
		}
		return into
	}, fmt.Sprintf("SELECT rowid, %s FROM %s WHERE %s", s.list(), s.name, where), args...)
	slices.SortFunc(rows, func(a, b []any) int { return cmp.Compare(a[0].(int64), b[0].(int64)) })
	for i, row := range rows {
		rows[i] = row[1:]
	}
	return rows, err
}

// uncopied scans any value as the driver gives it.
type uncopied struct{ into *any }

func (u uncopied) Scan(value any) error {
	*u.into = value
	return nil
}

// Prepend adds the rows of an archive of earlier turns.
func (a *Archive) Prepend(earlier *Archive) {
	for name, rows := range earlier.Tables {
		a.Tables[name] = append(rows, a.Tables[name]...)
	}
}

// Name is the game's name; the games table has it in its first column.
func (a *Archive) Name() (string, error) {
	if games := a.Tables["games"]; len(games) == 1 && len(games[0]) > 0 {
		if name, ok := games[0][0].(string); ok {
			return name, nil
		}
	}
	return "", errors.New("it holds a part of a game's history, not a game")
}

// Import stores an archive's game under a new ID, in place of any of its name.
// The rows are only known to fit the tables: the caller must check their sense.
func (tx *Tx) Import(a *Archive) error {
	name, err := a.Name()
	if err != nil {
		return err
	}
	shapes, err := tx.shapes()
	if err != nil {
		return err
	}
	id, err := one(tx, column[int64], "SELECT coalesce(max(id), 0) + 1 FROM games")
	if err != nil {
		return err
	}
	for _, s := range slices.Backward(shapes) {
		if err := tx.exec(fmt.Sprintf("DELETE FROM %s WHERE %s = (SELECT id FROM games WHERE name = ?)", s.name, s.owner()), name); err != nil {
			return err
		}
	}
	for _, s := range shapes {
		insert := fmt.Sprintf("INSERT INTO %s (%s, %s) VALUES (?%s)", s.name, s.owner(), s.list(), strings.Repeat(", ?", len(s.columns)))
		for _, row := range a.Tables[s.name] {
			if len(row) != len(s.columns) {
				return fmt.Errorf("a row of %s has %d values, not %d", s.name, len(row), len(s.columns))
			}
			if err := tx.exec(insert, append([]any{id}, row...)...); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	return nil
}

// Encode makes the file.
func (a *Archive) Encode() ([]byte, error) {
	file := bytes.NewBufferString(archiveMark)
	file.Grow(a.size())
	if err := cbor.MarshalToBuffer(a, file); err != nil {
		return nil, err
	}
	sum := sha256.Sum256(file.Bytes())
	return append(file.Bytes(), sum[:]...), nil
}

// size is about that of the file, which would otherwise be copied many times as it grew.
func (a *Archive) size() int {
	const perValue = 16
	size := 0
	for _, rows := range a.Tables {
		for _, row := range rows {
			for _, value := range row {
				blob, _ := value.([]byte)
				size += perValue + len(blob)
			}
		}
	}
	return size
}

// DecodeArchive reads what Encode made.
func DecodeArchive(file []byte) (*Archive, error) {
	end := len(file) - sha256.Size
	if !bytes.HasPrefix(file, []byte(archiveMark)) {
		return nil, errors.New("it is not a file made by game export")
	}
	if end < len(archiveMark) || sha256.Sum256(file[:end]) != [sha256.Size]byte(file[end:]) {
		return nil, errors.New("it is damaged or cut short")
	}
	if weigh(file[len(archiveMark):end]) > slack+end/archiveBytesPer {
		return nil, errors.New("it is damaged, or has far more rows than any game makes")
	}
	decoder, err := cbor.DecOptions{MaxArrayElements: 1 << 22, MaxNestedLevels: 4, UTF8: cbor.UTF8DecodeInvalid}.DecMode()
	if err != nil {
		return nil, err
	}
	a := &Archive{}
	if err := decoder.Unmarshal(file[len(archiveMark):end], a); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	if a.Schema != Version || a.Tables == nil {
		return nil, fmt.Errorf("it is in format %d, and this Starpost reads format %d", a.Schema, Version)
	}
	return a, nil
}
