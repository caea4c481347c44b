package text

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"starpost/reports/doc"
)

func set(b doc.Block) string {
	p := &page{width: Width}
	p.block(b)
	return string(p.out)
}

func TestWideCharactersAlign(t *testing.T) {
	table := doc.NewTable("Fleet", ">Ships")
	table.Add("艦隊🚀", "12")
	table.Add("e\u0301lan", "3").Tone = doc.Bad
	want := "  Fleet   Ships\n  ------  -----\n  艦隊🚀     12\n! e\u0301lan        3\n"
	if diff := cmp.Diff(want, set(table)); diff != "" {
		t.Error(diff)
	}
}

func TestBar(t *testing.T) {
	for want, c := range map[string]doc.Cell{
		"##+++.....": {Current: 20, Max: 50, Scale: 100},
		"##########": {Current: 300, Max: 50, Scale: 100},
		"..........": {Current: -5, Max: -1, Scale: 100},
	} {
		if got := bar(c, 10); got != want {
			t.Errorf("%+v is %s, want %s", c, got, want)
		}
	}
}

func TestCrowdedTableFolds(t *testing.T) {
	table := doc.NewTable(strings.Fields("Planet" + strings.Repeat(" Quantity", 9))...)
	table.Add("Sol III", "1", "", "3")
	if got, want := set(table), "* Sol III: Quantity 1; Quantity 3\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyTextFitsAndIsKept(t *testing.T) {
	words := rapid.StringOfN(rapid.RuneFrom([]rune("xxxxx  Ж艦🚀\n\t\x1b")), 0, 200, -1)
	rapid.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOfN(words, 1, 12).Draw(t, "cells")
		table := doc.NewTable(make([]string, len(cells))...)
		row := table.Add(cells...)
		row.Note, row.Tone, row.Cells[0].Scale = cells[0], doc.Bad, float64(len(cells)%2)
		first, want := cells[0], strings.Count(strings.Join(cells, ""), "x")+7*strings.Count(cells[0], "x")
		got := string(Render(&doc.Document{Title: first, Sections: []doc.Section{{Blocks: []doc.Block{
			table, doc.Paragraph(first), doc.Code{first}, doc.Facts{{Label: first, Value: first}}, doc.Quote{Text: first},
		}}}}))
		if kept := strings.Count(got, "x"); kept != want {
			t.Errorf("%d of %d letters are left", kept, want)
		}
		for line := range strings.Lines(got) {
			if uniseg.StringWidth(line) > Width || strings.ContainsAny(line, "\t\x1b") {
				t.Errorf("bad line %q", line)
			}
		}
	})
}

// It takes three bytes and three columns, as three letters would.
func TestALongDashIsNotCutInTwo(t *testing.T) {
	table := doc.NewTable("Fleet", "Where")
	table.Add("a"+strings.Repeat("⸺", 39), "ab"+strings.Repeat("⸺", 38))
	if got := set(table); strings.Count(got, "⸺") != 77 {
		t.Errorf("got %q", got)
	}
}
