// Package say owns the small turns of phrase that receipts, reports and mail share.
package say

import (
	"strconv"
	"strings"
)

// And lists things as a sentence would.
func And(things []string) string {
	if len(things) < 2 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:len(things)-1], ", ") + " and " + things[len(things)-1]
}

// Count gives a number of things whose plural ends in s or ies.
func Count(n int, thing string) string {
	if stem, ok := strings.CutSuffix(thing, "y"); ok && n != 1 && strings.TrimRight(stem, "aeou") == stem {
		thing = stem + "ie"
	}
	return strconv.Itoa(n) + " " + thing + Either(n == 1, "", "s")
}

// Either picks one of two wordings.
func Either(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}

// Spaced turns an ID such as gas_giant into words.
func Spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

// OneLine puts one space for each run of spaces and line breaks, and none at the ends.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
