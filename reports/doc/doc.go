// Package doc owns the neutral document that every format is made from. All its
// strings are plain text; a renderer escapes them for its own format.
package doc

import (
	"strings"
)

// Document is a report, a rulebook or any other paper.
type Document struct {
	Title    string
	Subtitle string
	Accent   string // #rrggbb
	Sections []Section
}

// Section is a chapter, with a bookmark.
type Section struct {
	Title   string
	NewPage bool
	Blocks  []Block
}

// Block is one of the types below.
type Block interface{ block() }

// Tone marks text that matters. Renderers show it by more than colour.
type Tone string

// The tones.
const (
	Plain  Tone = ""
	Good   Tone = "good"
	Bad    Tone = "bad"
	Faint  Tone = "faint"
	Strong Tone = "strong" // a total, the reader's own row, or a statement that stands alone
)

// Heading divides a section.
type Heading string

// Paragraph is running text.
type Paragraph string

// Code is lines to be copied exactly, such as orders.
type Code []string

// List is short statements.
type List []Item

// Item is one statement of a list.
type Item struct {
	Text string
	Tone Tone
}

// Facts are labelled values.
type Facts []Fact

// Fact is one labelled value.
type Fact struct{ Label, Value string }

// Split parts a value such as "12 (+3 a turn)" into its figure and its aside.
func (f Fact) Split() (figure, aside string) {
	figure, aside, ok := strings.Cut(f.Value, " (")
	if !ok || strings.IndexByte(aside, ')') != len(aside)-1 {
		return f.Value, ""
	}
	return figure, strings.TrimSuffix(aside, ")")
}

// Tiles are headline figures, set large.
type Tiles []Fact

// Quote is someone's own words: a message, a note or an article.
type Quote struct{ From, Text string }

// Figure is a map or a chart. It is drawn only by the formats that need it.
type Figure struct {
	Caption string
	Draw    func() Drawing
	Text    func() []string // the same in characters, within 78 columns
}

func (Heading) block()   {}
func (Paragraph) block() {}
func (Code) block()      {}
func (List) block()      {}
func (Facts) block()     {}
func (Tiles) block()     {}
func (Quote) block()     {}
func (*Table) block()    {}
func (Figure) block()    {}

// Add appends blocks, leaving out those that are empty.
func (s *Section) Add(blocks ...Block) {
	for _, b := range blocks {
		if !empty(b) {
			s.Blocks = append(s.Blocks, b)
		}
	}
}

// Under appends a block under a heading, or nothing if the block is empty.
func (s *Section) Under(heading string, b Block) {
	if !empty(b) {
		s.Add(Heading(heading), b)
	}
}

func empty(b Block) bool {
	switch b := b.(type) {
	case *Table:
		return len(b.Rows) == 0
	case List:
		return len(b) == 0
	case Facts:
		return len(b) == 0
	case Tiles:
		return len(b) == 0
	case Code:
		return len(b) == 0
	case Paragraph:
		return b == ""
	}
	return false
}
