package text

import (
	"strings"

	"github.com/rivo/uniseg"

	"starpost/orders/typed"
	"starpost/reports/internal/flow"
)

// simpleWidth measures a text that needs no cleaning and has one column for each
// character: printable ASCII, and the sign that reports count ships with.
func simpleWidth(text string) (columns int, ok bool) {
	for !flow.ASCII(text) {
		before, after, found := strings.Cut(text, "×")
		if !found || !flow.ASCII(before) {
			return 0, false
		}
		columns, text = columns+len(before)+1, after
	}
	return columns + len(text), true
}

// cell cleans a text that must begin on one line.
func cell(text string) string {
	if flow.ASCII(text) {
		return text
	}
	return strings.ReplaceAll(typed.Plain(text), "\n", " ")
}

// width is the columns that a clean text takes in a terminal.
func width(text string) int {
	if columns, ok := simpleWidth(text); ok {
		return columns
	}
	return uniseg.StringWidth(text)
}

func measure(text string) float64 { return float64(width(text)) }
