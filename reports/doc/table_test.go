package doc

import (
	"slices"
	"testing"
)

// One empire's tables are made in the memory of another's.
func TestADiscardedTableLeavesNothingInTheNext(t *testing.T) {
	for range 20 { // a pool may drop what it is given
		secret := NewTable("Fleet", "Strength")
		for range 50 {
			row := secret.Add("Home Guard")
			row.Cells, row.Note, row.Tone = append(row.Cells, Cell{Text: "546", Scale: 1}), "Bound for Sol", Bad
		}
		(&Document{Sections: []Section{{Blocks: []Block{secret, secret}}}}).Discard()
		first, second := NewTable("Fleet", "Strength"), NewTable("Fleet", "Strength")
		for range 50 {
			first.Add("F1")
			second.Add("F2")
		}
		for _, row := range first.Rows {
			if !slices.Equal(row.Cells[:2], []Cell{{Text: "F1"}, {}}) || row.Note != "" || row.Tone != Plain {
				t.Fatalf("a new row is %+v, with %+v", row, row.Cells[:2])
			}
		}
	}
}
