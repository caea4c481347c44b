package maps

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"starpost/engine/view"
	"starpost/reports/doc"
	"starpost/reports/internal/flow"
)

const (
	columns = 76 // inside the frame
	maxRows = 26
	laneDot = '.'
)

// letter is a narrow character.
type letter uint16

// grid is a character map being written.
type grid struct {
	*scene
	cells   []letter
	rows    int
	frame   box     // in cells
	centre  doc.XY  // in light years
	perYear float64 // columns to a light year; a row is twice as tall
	key     []string
	named   []bool // by empire
}

var markCharacters = map[Symbol]string{Square: "=", Diamond: "%", Ring: "&", Cross: "+", Burst: "$", Bowtie: "~", Bolt: "/"}

func characters(s *scene) []string {
	g := &grid{scene: s, centre: s.window.centre(), named: make([]bool, len(s.tags))}
	g.perYear = min(columns/s.window.width(), 2*maxRows/s.window.height())
	g.rows = max(int(s.window.height()*g.perYear/2), 9)
	g.cells = slices.Repeat([]letter{' '}, columns*g.rows)
	g.frame = box{0, 0, columns - 0.01, float64(g.rows) - 0.01}
	sites := s.sites(square(g.centre, 0).grow(columns/g.perYear/2, float64(g.rows)/g.perYear))

	g.lanes(sites)
	for i := range slices.Backward(sites) { // the more important star wins a shared cell
		g.star(&sites[i])
	}
	for _, battle := range s.Battles {
		g.note(battle.Point, "X", "X battle")
	}
	lesser, _ := slices.BinarySearchFunc(sites, site{rank: explored}, func(a, b site) int { return a.order() - b.order() })
	g.names(sites[:lesser])
	g.fleets()
	g.marks()
	g.names(sites[lesser:])
	return g.lines()
}

func (g *grid) at(p view.Point) doc.XY {
	from, centre := place(p), g.centre
	return xy(columns/2+(from.X-centre.X)*g.perYear, float64(g.rows)/2+(from.Y-centre.Y)*g.perYear/2)
}

func (g *grid) shows(p view.Point) bool { return g.frame.holds(g.at(p)) }

func (g *grid) cell(p doc.XY) *letter {
	return &g.cells[min(max(int(p.Y), 0), g.rows-1)*columns+min(max(int(p.X), 0), columns-1)]
}

func (g *grid) explain(meaning string) {
	if meaning != "" && !slices.Contains(g.key, meaning) {
		g.key = append(g.key, meaning)
	}
}

// lanes dots the lanes; in a crowded map, only those of systems that the empire has seen.
func (g *grid) lanes(sites []site) {
	crowded := len(sites) > 60
	for i := range sites {
		if crowded && sites[i].rank > explored {
			break
		}
		here := g.at(sites[i].Point)
		if len(sites[i].Lanes) > 0 {
			g.explain(". lane")
		}
		for _, next := range sites[i].Lanes {
			from, to, _ := g.frame.clip(here, g.at(g.Stars[next-1].Point))
			if next < sites[i].ID {
				from, to = to, from // so that both ends dot the same cells
			}
			steps := math.Ceil(max(math.Abs(to.X-from.X)/2, math.Abs(to.Y-from.Y)))
			for step := 1.0; step < steps; step++ {
				*g.cell(between(from, to, step/steps)) = laneDot
			}
		}
	}
}

func (g *grid) star(at *site) {
	meaning := [...]string{own: "@ yours", foreign: "# foreign", explored: "* explored", frontier: "o unexplored", unknown: "o unexplored"}[at.rank]
	*g.cell(g.at(at.Point)) = letter(meaning[0])
	g.explain(meaning)
}

func (g *grid) names(sites []site) {
	for i := range sites {
		at := &sites[i]
		if at.rank == unknown && len(sites) > 60 {
			break
		}
		tags := g.ownerTags(at)
		if g.note(at.Point, shorten(at.Name)+tags, "") || tags != "" && g.note(at.Point, tags, "") {
			for _, id := range at.owners {
				g.named[id] = true
			}
		}
	}
}

func (g *grid) fleets() {
	for _, f := range g.forces() {
		if !g.shows(f.Point) {
			continue
		}
		sign, meaning := "v", "v foreign ships"
		if f.menace {
			sign, meaning = "!", "! armed enemy ships"
		} else if f.lost {
			sign, meaning = "?", "? old sighting"
		}
		if g.note(f.Point, sign+g.forceName(f), meaning) {
			g.named[f.owner] = true
		}
	}
	for _, fleets := range g.squadrons() {
		g.note(fleets[0].Point, "^"+fleetNames(fleets), "^ your fleet")
	}
	for _, f := range g.Fleets {
		if len(f.Route) > 0 {
			end := f.Route[len(f.Route)-1]
			g.note(end.Point, ">"+arrival(f.ID, end), "> arrives in turn T")
		}
	}
}

// arrival is a fleet and the turn in which it reaches a stop, such as "F1 T12".
func arrival(fleet string, stop view.Stop) string {
	if stop.Turn == 0 {
		return fleet + " never"
	}
	return fleet + " T" + strconv.Itoa(stop.Turn)
}

func (g *grid) marks() {
	for i := range g.layer.Marks {
		m := &g.layer.Marks[i]
		if !g.shows(m.Point) {
			continue
		}
		sign, meaning := markCharacters[m.Symbol], ""
		if m.Legend != "" && sign != "" {
			meaning = sign + " " + m.Legend
		}
		if g.note(m.Point, sign+strings.TrimSpace(g.tags[m.Owner]+" "+m.Text), meaning) {
			g.named[m.Owner] = true
		}
	}
}

// note writes text at or beside a place, where it covers nothing but lanes, and
// reports whether there was room.
func (g *grid) note(p view.Point, text, meaning string) bool {
	at := g.at(p)
	if !g.frame.holds(at) {
		return false
	}
	letters := []rune(narrowed(text))
	x, y, n := int(at.X), int(at.Y), len(letters)
	for _, try := range [...][2]int{{0, 0}, {2, 0}, {-n - 1, 0}, {-n / 2, 1}, {-n / 2, -1}, {0, 1}, {0, -1}, {1 - n, 1}, {1 - n, -1}} {
		left, row := x+try[0], y+try[1]
		if row < 0 || row >= g.rows || left < 0 || left+n > columns {
			continue
		}
		line := g.cells[row*columns:][:columns]
		// A wider gap at the far end keeps a name from seeming to be the next star's.
		before, after := 1, 1
		if try[1] == 0 && try[0] < 0 {
			before = 2
		} else if try[1] == 0 {
			after = 2
		}
		room := line[max(left-before, 0):min(left+n+after, columns)]
		if slices.ContainsFunc(room, func(r letter) bool { return r != ' ' && r != laneDot }) {
			continue
		}
		for i := range room {
			room[i] = ' '
		}
		for i, r := range letters {
			if line[left+i] = letter(r); r == ' ' {
				line[left+i] = keptSpace
			}
		}
		g.explain(meaning)
		return true
	}
	return false
}

// keptSpace stands for a space within a label, which no other label may take.
const keptSpace = 0

func narrowed(text string) string {
	if flow.ASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= ' ' && r <= '~' || narrow(r) {
			return r
		}
		return '?'
	}, text)
}

func (g *grid) lines() []string {
	edge := "+" + strings.Repeat("-", columns) + "+"
	lines := append(make([]string, 0, g.rows+12), edge)
	for row := range slices.Chunk(g.cells, columns) {
		line := append(make([]byte, 0, 2*columns+2), '|')
		for _, r := range row {
			line = utf8.AppendRune(line, rune(max(r, ' '))) // which a kept space becomes
		}
		lines = append(lines, string(append(line, '|')))
	}
	for id, tag := range g.tags {
		if tag != "" && g.named[id] {
			g.key = append(g.key, "("+tag+") "+shorten(g.Name(view.EmpireID(id))))
		}
	}
	g.key = append(g.key, fmt.Sprintf("10 columns = %.0f light years", max(10/g.perYear, 1)))
	lines = append(lines, edge, "")
	for _, entry := range g.key {
		if entry = narrowed(entry); utf8.RuneCountInString(entry) > columns {
			entry = string([]rune(entry)[:columns])
		}
		last := &lines[len(lines)-1]
		switch {
		case *last == "":
			*last = entry
		case len(*last)+3+len(entry) <= columns+2:
			*last += "   " + entry
		default:
			lines = append(lines, entry)
		}
	}
	return lines
}
