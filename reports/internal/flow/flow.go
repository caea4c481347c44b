// Package flow owns the breaking of lines and the sharing of a table's width,
// which are the same whether a unit is a character or a point.
package flow

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"
)

// Measure gives the width of a text that has no line break. The nil one is for ASCII
// in a fixed-width font, where a byte is a unit and words need not be measured one by one.
type Measure func(string) float64

// Of measures a text.
func (m Measure) Of(text string) float64 {
	if m == nil {
		return float64(len(text))
	}
	return m(text)
}

// slack forgives the rounding of widths that were added up in another order.
const slack = 0.01

// Wrap appends the lines of a text, none wider than width. It keeps the text's
// own line breaks, and cuts a word only if it fills a line alone.
func Wrap(lines []string, text string, width float64, measure Measure) []string {
	width += slack
	for paragraph := range strings.SplitSeq(text, "\n") {
		if measure.Of(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		for paragraph != "" {
			end := fitting(paragraph, width, measure)
			lines = append(lines, strings.TrimRight(paragraph[:end], " "))
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// fitting is the length in bytes of a text's first line, and at least one character.
func fitting(text string, width float64, measure Measure) int {
	if room := max(int(width), 1); measure == nil {
		if len(text) <= room {
			return len(text)
		}
		return cmp.Or(max(strings.LastIndexByte(text[:room+1], ' '), 0), room)
	}
	end, used := 0, 0.0
	for end < len(text) {
		next := len(text)
		if i := strings.IndexByte(text[end+1:], ' '); i >= 0 {
			next = end + 1 + i
		}
		// No line holds so many bytes; measuring all of a huge word for each line would be quadratic.
		if next-end > 4096 {
			break
		}
		if used += measure(text[end:next]); used > width {
			break
		}
		end = next
	}
	if end > 0 {
		return end
	}
	used = 0
	for rest, state := text, -1; rest != ""; {
		var letter string
		letter, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if used += measure(letter); used > width && end > 0 {
			break
		}
		end += len(letter)
	}
	return end
}

// Column is the width that a table's column would like, and the least it can bear.
type Column struct{ Natural, Least float64 }

// Hold widens a column for one cell. A word wider than longWord may be cut.
func (c *Column) Hold(text string, longWord float64, measure Measure) {
	whole := measure.Of(text)
	if c.Natural = max(c.Natural, whole); whole <= c.Least {
		return
	}
	for text != "" && c.Least < longWord {
		if least := int(c.Least); measure == nil { // all the words that end so soon are short enough
			if len(text) <= least {
				return
			}
			if i := strings.LastIndexByte(text[:least+1], ' '); i >= 0 {
				text = text[i+1:]
				continue
			}
		}
		var word string
		word, text, _ = strings.Cut(text, " ")
		c.Least = max(c.Least, min(measure.Of(word), longWord))
	}
}

// Share gives each column its natural width or, if they cannot all have it,
// narrows the widest first. It returns nil if even their least is too much.
func Share(columns []Column, room float64) []float64 {
	widths := make([]float64, len(columns))
	capAt := func(limit float64) (total float64) {
		for i, c := range columns {
			widths[i] = max(c.Least, min(c.Natural, limit))
			total += widths[i]
		}
		return total
	}
	if capAt(room) <= room {
		return widths
	}
	if capAt(0) > room {
		return nil
	}
	low, high := 0, int(room)+1
	for high-low > 1 {
		if middle := (low + high) / 2; capAt(float64(middle)) <= room {
			low = middle
		} else {
			high = middle
		}
	}
	capAt(float64(low))
	return widths
}
