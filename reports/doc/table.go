package doc

import (
	"slices"
	"strings"
	"sync"
)

// Table is rows under a head. Cells wrap when the page is too narrow.
type Table struct {
	Columns []Column
	Rows    []Row
	cells   []Cell // the newest block of those that the rows have, with room for more
}

// Column is the head of a table's column.
type Column struct {
	Title string
	Right bool // numbers are set flush right
}

// Row is one row of a table.
type Row struct {
	Cells []Cell
	Note  string // set under the row, across all its columns
	Tone  Tone
}

// Cell is text, over a bar if Scale is not 0.
type Cell struct {
	Text                string
	Current, Max, Scale float64
}

// tables holds those of discarded documents, which are emptied but keep their room.
// Tables are a sixth of all that a report allocates.
var tables = sync.Pool{New: func() any { return new(Table) }}

// NewTable starts a table. A title that begins with ">" heads a column of numbers.
func NewTable(titles ...string) *Table {
	t := tables.Get().(*Table)
	for _, title := range titles {
		title, right := strings.CutPrefix(title, ">")
		t.Columns = append(t.Columns, Column{title, right})
	}
	return t
}

// Discard empties a document that has been set, so that another can use its tables.
func (d *Document) Discard() {
	for _, s := range slices.Backward(d.Sections) { // the last one put is the first one got, and reports are alike
		for _, b := range slices.Backward(s.Blocks) {
			if t, ok := b.(*Table); ok && len(t.Columns) > 0 {
				clear(t.Rows)
				clear(t.cells)
				*t = Table{t.Columns[:0], t.Rows[:0], t.cells[:0]}
				tables.Put(t)
			}
		}
	}
	d.Sections = nil
}

// Add appends a row of plain cells, and returns it until the next Add.
func (t *Table) Add(texts ...string) *Row {
	room := max(len(texts), len(t.Columns))
	if cap(t.cells)-len(t.cells) < room {
		t.cells = make([]Cell, 0, max(2*cap(t.cells), 8*room))
	}
	used := len(t.cells)
	t.cells = t.cells[:used+room]
	cells := t.cells[used:][:len(texts):room]
	for i, text := range texts {
		cells[i].Text = text
	}
	t.Rows = append(t.Rows, Row{Cells: cells})
	return &t.Rows[len(t.Rows)-1]
}

// Cell returns one of a row's cells, and an empty one past the end of a short row.
func (r *Row) Cell(column int) Cell {
	if column >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[column]
}

// Shares gives the lengths of a cell's bar and of its maximum, from 0 to 1.
func (c Cell) Shares() (current, most float64) {
	share := func(n float64) float64 { return min(max(n/c.Scale, 0), 1) }
	return share(c.Current), share(max(c.Current, c.Max))
}
