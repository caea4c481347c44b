package text

import (
	"math"
	"slices"
	"strings"

	"starpost/reports/doc"
	"starpost/reports/internal/flow"
)

const (
	gutter   = 2  // between columns
	longWord = 16 // a longer word may be cut to make a table fit
	barWidth = 10
	shortBar = 6
)

// grid is a table being set. A page has one, whose lists serve each table in turn.
type grid struct {
	columns []doc.Column
	cells   []piece // the head's and then each row's, cleaned and measured once
	needs   []flow.Column
	widths  []int
	margin  string    // room for the marks of tones
	beside  []bool    // the columns whose bars stand beside their text, not under it
	barred  bool      // some cell has a bar
	wrapped [][]piece // the lines of each cell of one row
}

// piece is a clean text on one line, with the columns that it takes.
type piece struct {
	text  string
	width int
}

func pieceOf(text string) piece {
	if flow.ASCII(text) {
		return piece{text, len(text)}
	}
	if columns, ok := simpleWidth(text); ok {
		return piece{text, columns}
	}
	text = cell(text)
	return piece{text, width(text)}
}

// measure is the quickest way to measure parts of the piece.
func (c piece) measure() flow.Measure {
	if c.width == len(c.text) && flow.ASCII(c.text) {
		return nil
	}
	return measure
}

func (p *page) table(t *doc.Table) {
	if len(t.Columns) == 0 {
		return
	}
	g, n := &p.grid, len(t.Columns)
	g.read(t)
	if !g.fit() {
		p.block(flow.Fold(t))
		return
	}
	p.row(&doc.Row{}, g.cells[:n])
	for i, w := range g.widths {
		g.cells[i] = piece{dashes[:w], w}
	}
	p.line(g.margin, g.cells[:n])
	for i := range t.Rows {
		p.row(&t.Rows[i], g.cells[(i+1)*n:][:n])
	}
}

func (g *grid) read(t *doc.Table) {
	n := len(t.Columns)
	g.columns, g.margin, g.barred = t.Columns, "", false
	g.needs, g.beside = append(g.needs[:0], make([]flow.Column, n)...), append(g.beside[:0], make([]bool, n)...)
	g.wrapped, g.widths = slices.Grow(g.wrapped[:0], n)[:n], slices.Grow(g.widths[:0], n)[:n]
	g.cells = slices.Grow(g.cells[:0], n*(1+len(t.Rows)))[:n*(1+len(t.Rows))]
	for i, c := range t.Columns {
		g.cells[i] = pieceOf(c.Title)
		g.widths[i] = g.cells[i].width
	}
	for j := range t.Rows {
		row, pieces := &t.Rows[j], g.cells[(j+1)*n:][:n]
		if row.Tone != doc.Plain && mark(row.Tone, "") != "" {
			g.margin = "  "
		}
		clear(pieces[min(len(row.Cells), n):])
		for i := range min(len(row.Cells), n) {
			pieces[i] = pieceOf(row.Cells[i].Text)
			if g.widths[i] = max(g.widths[i], pieces[i].width); row.Cells[i].Scale != 0 {
				g.beside[i], g.barred = true, true
			}
		}
	}
}

// fit settles the columns' widths, and reports whether the page has room for them.
func (g *grid) fit() bool {
	n := len(g.columns)
	room := float64(Width - len(g.margin) - gutter*(n-1))
	spare, wordRoom, barRoom := room, room, 0.0
	for i := range g.needs {
		need := &g.needs[i]
		if need.Natural = float64(g.widths[i]); g.beside[i] {
			need.Least, barRoom = shortBar, barRoom+barWidth+1
		}
		spare -= max(need.Natural, need.Least)
		wordRoom -= max(min(need.Natural, longWord), need.Least)
	}
	if spare < barRoom {
		clear(g.beside)
	}
	// Only a table that may have to cut them need know its longest words.
	for i := 0; wordRoom < 0 && i < n; i++ {
		need := &g.needs[i]
		for j := i; j < len(g.cells) && need.Least < min(longWord, need.Natural); j += n {
			if c := g.cells[j]; float64(c.width) > need.Least {
				need.Hold(c.text, longWord, c.measure())
			}
		}
	}
	shares := flow.Share(g.needs, room)
	for i, share := range shares {
		if g.widths[i] = int(share); g.beside[i] {
			g.widths[i] += barWidth + 1
		}
	}
	return shares != nil
}

func (p *page) row(row *doc.Row, cells []piece) {
	g := &p.grid
	margin, plain := mark(row.Tone, g.margin), !g.barred
	for i := range cells {
		plain = plain && cells[i].width <= g.widths[i]
	}
	if plain {
		p.line(margin, cells)
	} else {
		p.tallRow(margin, row, cells)
	}
	if row.Note != "" {
		indent := spaces[:len(g.margin)+4]
		p.hang(indent, indent, row.Note)
	}
}

// tallRow sets a row that may take several lines. It uses the cells up.
func (p *page) tallRow(margin string, row *doc.Row, cells []piece) {
	g, height := &p.grid, 0
	for i, c := range cells {
		g.wrapped[i] = p.cellLines(g.wrapped[i][:0], c, row.Cell(i), i)
		height = max(height, len(g.wrapped[i]))
	}
	for line := range height {
		for i, lines := range g.wrapped {
			if cells[i] = (piece{}); line < len(lines) {
				cells[i] = lines[line]
			}
		}
		p.line(margin, cells)
		margin = g.margin
	}
}

// line writes a piece in each column, over a blank line.
func (p *page) line(margin string, pieces []piece) {
	g := &p.grid
	out := p.out
	out = append(out, margin...)
	left, end := len(out), len(out)
	out = append(out, spaces[:Width]...)
	for i, c := range pieces {
		room := g.widths[i]
		if c.text != "" {
			gap := max(room-c.width, 0)
			for ; room < gap+len(c.text); room++ { // some characters take several bytes
				out = append(out, ' ')
			}
			if end = left; g.columns[i].Right {
				end += gap
			}
			end += copy(out[end:], c.text)
		}
		left += room + gutter
	}
	p.out = out[:end]
	p.endLine()
}

func (p *page) cellLines(lines []piece, text piece, c doc.Cell, column int) []piece {
	switch room := p.grid.widths[column]; {
	case c.Scale != 0 && p.grid.beside[column]:
		return append(lines, piece{bar(c, barWidth) + spaces[:room-barWidth-text.width] + text.text, room})
	case text.width <= room:
		lines = append(lines, text)
	default:
		by := text.measure()
		p.lines = flow.Wrap(p.lines[:0], text.text, float64(room), by)
		for _, line := range p.lines {
			lines = append(lines, piece{line, int(by.Of(line))})
		}
	}
	if c.Scale != 0 {
		lines = append(lines, piece{bar(c, shortBar), shortBar})
	}
	return lines
}

// bar shows what there is as #, and the room to grow as +.
func bar(c doc.Cell, length int) string {
	current, most := c.Shares()
	full, open := int(math.Round(current*float64(length))), int(math.Round(most*float64(length)))
	return bars[open-full][barWidth-full:][:length]
}

// bars has each number of + between as many # and dots as any bar needs.
var bars = func() (all [barWidth + 1]string) {
	for open := range all {
		all[open] = strings.Repeat("#", barWidth) + strings.Repeat("+", open) + strings.Repeat(".", barWidth)
	}
	return all
}()
