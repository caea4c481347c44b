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
	room    *room // nil until it has a row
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

// room is the memory of a table's rows. Tables are a sixth of all that a report
// allocates, so a document that has been set hands theirs on, emptied.
type room struct {
	rows  []Row
	cells []Cell // the newest block of them
}

var rooms = sync.Pool{New: func() any { return new(room) }}

// NewTable starts a table. A title that begins with ">" heads a column of numbers.
func NewTable(titles ...string) *Table {
	t := &Table{Columns: make([]Column, len(titles))}
	for i, title := range titles {
		t.Columns[i].Title, t.Columns[i].Right = strings.CutPrefix(title, ">")
	}
	return t
}

// Discard empties a document that has been set, so that another can use its tables.
func (d *Document) Discard() {
	for _, s := range slices.Backward(d.Sections) { // the last one put is the first one got, and reports are alike
		for _, b := range slices.Backward(s.Blocks) {
			if t, ok := b.(*Table); ok && t.room != nil {
				clear(t.Rows)
				clear(t.room.cells)
				*t.room = room{t.Rows[:0], t.room.cells[:0]}
				rooms.Put(t.room)
				t.Rows, t.room = nil, nil
			}
		}
	}
	d.Sections = nil
}

// Add appends a row of plain cells, and returns it until the next Add.
func (t *Table) Add(texts ...string) *Row {
	if t.room == nil {
		t.room = rooms.Get().(*room)
		t.Rows = append(t.room.rows, t.Rows...)
	}
	block, n := &t.room.cells, max(len(texts), len(t.Columns))
	if cap(*block)-len(*block) < n {
		*block = make([]Cell, 0, max(2*cap(*block), 8*n))
	}
	used := len(*block)
	*block = (*block)[:used+n]
	cells := (*block)[used:][:len(texts):n]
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
