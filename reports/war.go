package reports

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/maps"
)

var warPart = part{system: rules.ShipSystem, alerts: warAlerts, sections: warSections, marks: criticalMarks, hints: warHints, chapters: warChapters}

func warSections(v *view.Empire) []doc.Section {
	rivals := doc.Section{Title: "Rivals"}
	rivals.Under("Foreign fleets", contactTable(v))
	rivals.Under("Alliances", allianceList(v))
	rivals.Under("Critical planets", criticalTable(v))
	return slices.DeleteFunc([]doc.Section{battleSection(v), rivals}, func(s doc.Section) bool { return len(s.Blocks) == 0 })
}

func contactTable(v *view.Empire) *doc.Table {
	contacts := slices.Clone(v.Contacts)
	slices.SortStableFunc(contacts, func(x, y view.Contact) int { return cmp.Or(y.Seen-x.Seen, y.Strength-x.Strength) })
	table := doc.NewTable("Contact", "Owner", "Ships", ">Strength", "Where")
	for _, c := range contacts {
		classes := make([]string, len(c.Classes))
		for i, class := range c.Classes {
			classes[i] = times(class.Count, class.Name)
		}
		where := whereIs(v, c.System, c.Point)
		switch {
		case c.Adrift:
			where = "adrift at " + where
		case c.Arrives > 0:
			where = "due at " + v.Star(c.Heading).Name + " in turn " + strconv.Itoa(c.Arrives)
		}
		tone := doc.Plain
		if c.Lost {
			where, tone = where+", last seen in report "+strconv.Itoa(c.Seen), doc.Faint
		}
		table.Add(strings.TrimSpace(c.ID+" "+c.Name), v.Name(c.Owner), strings.Join(classes, ", "), blankZero(c.Strength), where).Tone = tone
	}
	return table
}

func allianceList(v *view.Empire) (list doc.List) {
	for _, id := range v.Allies {
		if slices.Contains(v.Friends, id) {
			list = append(list, doc.Item{Text: "You and " + v.Name(id) + " are allied with each other.", Tone: doc.Good})
		} else {
			list = append(list, doc.Item{Text: "You hold your fire against " + v.Name(id) + ", who has made no such promise."})
		}
	}
	for _, id := range v.Friends {
		if !slices.Contains(v.Allies, id) {
			list = append(list, doc.Item{Text: v.Name(id) + " will not fire first, but your ships will unless you ally too."})
		}
	}
	return list
}

// criticalTable has a row for each owner, and one for the planets that have none.
func criticalTable(v *view.Empire) *doc.Table {
	table, rows := doc.NewTable("Held by", "Planets"), make([]int, len(v.Powers)+1)
	for _, c := range v.Critical {
		name := v.PlanetName(c.Planet)
		if c.Core {
			name += " (the Core)"
		}
		if n := rows[c.Owner]; n > 0 {
			table.Rows[n-1].Cells[1].Text += ", " + name
		} else {
			table.Add(cmp.Or(v.Name(c.Owner), "nobody"), name)
			rows[c.Owner] = len(table.Rows)
		}
	}
	return table
}

func criticalMarks(v *view.Empire, layer *maps.Layer) {
	layer.Marks = slices.Grow(layer.Marks, len(v.Critical))
	for _, c := range v.Critical {
		layer.Marks = append(layer.Marks, maps.Mark{Point: v.Star(c.Planet.System()).Point, Symbol: maps.Ring, Owner: c.Owner, Legend: "critical planet"})
	}
}
