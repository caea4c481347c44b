// Package text sets a document as plain text.
package text

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"

	"starpost/orders/typed"
	"starpost/reports/doc"
	"starpost/reports/internal/flow"
)

// Width is the most columns that a line of Render takes.
const Width = 78

// usualBytes is room for most reports.
const usualBytes = 96 << 10

// page is a document being set.
type page struct {
	out   []byte
	width int
	lines []string // scratch
	grid  grid
}

// pages are kept for their buffers, which a turn's reports would each grow again.
var pages = sync.Pool{New: func() any { return &page{width: Width} }}

// Render sets a document for a fixed-width font.
func Render(d *doc.Document) []byte { return RenderOver(nil, d) }

// RenderOver is Render into the memory of a text that is no longer wanted.
func RenderOver(spare []byte, d *doc.Document) []byte {
	p := pages.Get().(*page)
	defer func() {
		p.out = nil
		pages.Put(p)
	}()
	p.out = slices.Grow(spare[:0], usualBytes)
	p.rule(doubles)
	p.hang("", "", d.Title)
	p.hang("", "", d.Subtitle)
	p.rule(doubles)
	for _, s := range d.Sections {
		p.out = append(p.out, "\n\n"...)
		p.hang("", "", strings.ToUpper(s.Title))
		p.rule(doubles)
		for i, b := range s.Blocks {
			if i == 0 || !isHeading(s.Blocks[i-1]) {
				p.gap()
			}
			p.block(b)
		}
	}
	return p.out
}

// Unwrapped sets a document for a screen of unknown width and font, such as a
// phone's: nothing is aligned or drawn, and the reader's program breaks the lines.
func Unwrapped(d *doc.Document) string {
	p := &page{width: math.MaxInt32}
	p.hang("", "", cell(d.Title)+"\n"+cell(d.Subtitle))
	for _, s := range d.Sections {
		p.gap()
		for _, b := range s.Blocks {
			switch b := b.(type) {
			case doc.Heading:
				p.hang("", "", strings.ToUpper(string(b)))
				continue
			case doc.Tiles:
				for _, f := range b {
					p.hang("", "", f.Label+": "+f.Value)
				}
			case *doc.Table:
				p.block(flow.Fold(b))
			case doc.Figure:
			default:
				p.block(b)
			}
			p.gap()
		}
	}
	return strings.TrimSpace(string(p.out)) + "\n"
}

func isHeading(b doc.Block) bool {
	_, ok := b.(doc.Heading)
	return ok
}

func (p *page) block(b doc.Block) {
	switch b := b.(type) {
	case doc.Heading:
		p.hang("", "", string(b))
		p.rule(dashes[:min(width(cell(string(b))), Width)])
	case doc.Paragraph:
		p.hang("", "", string(b))
	case doc.Code:
		for _, line := range b {
			p.hang("", "    ", line)
		}
	case doc.List:
		for _, item := range b {
			if item.Tone == doc.Strong {
				p.hang("", "", cell(item.Text))
			} else {
				p.hang(mark(item.Tone, "* "), "  ", cell(item.Text))
			}
		}
	case doc.Facts:
		p.facts(b)
	case doc.Tiles:
		p.facts(b)
	case doc.Quote:
		if b.From != "" {
			p.hang("", "", cell(b.From)+":")
		}
		// The bar keeps someone's words from passing for the report's, or for orders.
		p.hang("| ", "| ", b.Text)
	case *doc.Table:
		p.table(b)
	case doc.Figure:
		p.figure(b)
	}
}

// mark shows a tone without colour.
func mark(tone doc.Tone, plain string) string {
	switch tone {
	case doc.Bad:
		return "! "
	case doc.Good:
		return "+ "
	}
	return plain
}

func (p *page) facts(facts []doc.Fact) {
	const longLabel = 30
	column := 0
	for _, f := range facts {
		if w := width(cell(f.Label)); w <= longLabel {
			column = max(column, w)
		}
	}
	indent := spaces[:column+2]
	for _, f := range facts {
		if label := cell(f.Label); width(label) <= column {
			p.hang(label+indent[width(label):], indent, f.Value)
		} else {
			p.hang("", indent, label+": "+f.Value)
		}
	}
}

func (p *page) figure(f doc.Figure) {
	if f.Text == nil {
		return
	}
	for _, line := range f.Text() {
		p.hang("", "", line)
	}
	if f.Caption != "" {
		p.hang("", "", f.Caption)
	}
}

// hang writes wrapped text, with one prefix on its first line and another on the rest.
func (p *page) hang(first, rest, text string) {
	var by flow.Measure
	if !flow.ASCII(text) {
		text, by = typed.Plain(text), measure
	}
	p.lines = flow.Wrap(p.lines[:0], text, float64(p.width-max(width(first), len(rest))), by)
	for _, line := range p.lines {
		p.out = append(append(p.out, first...), line...)
		p.endLine()
		first = rest
	}
}

func (p *page) endLine() {
	end := len(p.out)
	for end > 0 && p.out[end-1] == ' ' {
		end--
	}
	p.out = append(p.out[:end], '\n')
}

// gap leaves one blank line, unless there is one already.
func (p *page) gap() {
	if !bytes.HasSuffix(p.out, []byte("\n\n")) {
		p.out = append(p.out, '\n')
	}
}

func (p *page) rule(line string) { p.out = append(append(p.out, line...), '\n') }

var spaces, dashes, doubles = strings.Repeat(" ", 2*Width), strings.Repeat("-", Width), strings.Repeat("=", Width)
