package maps

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"starpost/engine/view"
)

// scene is what a map shows, before it is drawn in shapes or in characters.
type scene struct {
	*view.Empire
	layer  Layer
	stars  []view.Star // those that may be shown, in ID order
	window box         // in light years; a map may show more, to fill its frame
	whole  bool        // the window is the galaxy's, whoever reads the map
	tags   []string    // by empire
}

// site is a star inside the window.
type site struct {
	*view.Star
	seen    *view.Sighting  // nil unless it has been explored
	owners  []view.EmpireID // the reader first
	capital bool
	core    bool
	rank    rank
}

// rank is a site's claim to a label, best first.
type rank int

const (
	own rank = iota
	foreign
	explored
	frontier
	unknown
)

func newScene(v *view.Empire, layer *Layer, stars []view.Star, window box) *scene {
	s := &scene{Empire: v, stars: stars, window: window}
	if layer != nil {
		s.layer = *layer
	}
	s.tagEmpires()
	return s
}

// sites lists the stars inside a window, those that matter most first.
func (s *scene) sites(window box) []site {
	known := make([]site, 0, 128)
	unknowns := make([]*view.Star, 0, 128) // most of a large galaxy, and all of one rank
	systems := s.Systems                   // in ID order, like the stars
	for i := range s.stars {
		star := &s.stars[i]
		if !window.holds(place(star.Point)) {
			continue
		}
		for len(systems) > 0 && systems[0].ID < star.ID {
			systems = systems[1:]
		}
		if len(systems) > 0 && systems[0].ID == star.ID {
			known = append(known, s.site(star, &systems[0]))
		} else {
			unknowns = append(unknowns, star)
		}
	}
	sites := make([]site, 0, len(known)+len(unknowns))
	for order := range (site{rank: unknown}).order() {
		for i := range known {
			if known[i].order() == order {
				sites = append(sites, known[i])
			}
		}
	}
	for _, star := range unknowns {
		sites = append(sites, site{Star: star, rank: unknown})
	}
	return sites
}

func (s site) order() int {
	if s.capital || s.core {
		return min(int(s.rank), int(foreign)) * 2
	}
	return int(s.rank)*2 + 1
}

func (s *scene) site(star *view.Star, system *view.System) site {
	if system.Seen == 0 {
		return site{Star: star, rank: frontier}
	}
	at := site{Star: star, seen: &system.Sighting, rank: explored}
	for i := range system.Planets {
		p := &system.Planets[i]
		at.capital, at.core = at.capital || p.Capital && p.Owner != 0, at.core || p.Core
		switch {
		case p.Owner == 0 || slices.Contains(at.owners, p.Owner):
		case p.Owner == s.Self.ID:
			at.owners, at.rank = slices.Insert(at.owners, 0, p.Owner), own
		default:
			at.owners, at.rank = append(at.owners, p.Owner), min(at.rank, foreign)
		}
	}
	return at
}

func holds(s *view.System, id view.EmpireID) bool {
	return id != 0 && slices.ContainsFunc(s.Planets, func(p view.Planet) bool { return p.Owner == id })
}

func (s *scene) stale(seen int) bool { return seen != 0 && seen < s.Turn }

// Menaces reports whether a contact is armed, hostile and in sight.
func Menaces(v *view.Empire, c *view.Contact) bool {
	return c.Hostile && c.Armed > 0 && !c.Lost && v.Self.ID != 0
}

// Tags are the letters by which maps name foreign empires.
func Tags(v *view.Empire, layer *Layer) map[view.EmpireID]string {
	tags := map[view.EmpireID]string{}
	for id, tag := range newScene(v, layer, nil, box{}).tags {
		if tag != "" {
			tags[view.EmpireID(id)] = tag
		}
	}
	return tags
}

// tagEmpires gives each foreign empire that the reader knows of a letter or two,
// so that ownership never rests on colour alone.
func (s *scene) tagEmpires() {
	known := make([]bool, len(s.Powers)+1)
	for i := range s.Systems {
		for j := range s.Systems[i].Planets {
			known[s.Systems[i].Planets[j].Owner] = true
		}
	}
	for i := range s.Contacts {
		known[s.Contacts[i].Owner] = true
	}
	for i := range s.layer.Marks {
		known[s.layer.Marks[i].Owner] = true
	}
	s.tags = make([]string, len(known))
	var pairs [32][32]bool // by the letters' places in the alphabet
	taken := func(tag [2]byte) *bool { return &pairs[tag[0]%32][tag[1]%32] }
	*taken([2]byte{}) = true
	for id := range view.EmpireID(len(known)) {
		if !known[id] || id == 0 || id == s.Self.ID {
			continue
		}
		both := initials(strings.TrimPrefix(s.Name(id), "The "))
		tag := [2]byte{both[0]}
		if *taken(tag) {
			tag = both
		}
		if *taken(tag) {
			s.tags[id] = string(bytes.TrimRight(both[:1], "\x00")) + strconv.Itoa(int(id))
		} else {
			s.tags[id], *taken(tag) = string(bytes.TrimRight(tag[:], "\x00")), true
		}
	}
}

// initials are the first two ASCII letters of a name, as "Kr", with 0 for any that it lacks.
func initials(name string) (letters [2]byte) {
	for i := 0; i < len(name) && letters[1] == 0; i++ {
		switch small := name[i] | ('a' - 'A'); {
		case small < 'a' || small > 'z':
		case letters[0] == 0:
			letters[0] = small - ('a' - 'A')
		default:
			letters[1] = small
		}
	}
	return letters
}

// narrow reports whether a character is sure to take one column: Latin, Greek and Cyrillic do.
func narrow(r rune) bool { return r < 0x530 && unicode.IsGraphic(r) && !unicode.IsMark(r) }

// ownerTags is the foreign owners of a site, such as "(K,Z)", or nothing.
func (s *scene) ownerTags(at *site) string {
	var tags []string
	for _, id := range at.owners {
		if tag := s.tags[id]; tag != "" {
			tags = append(tags, tag)
		}
	}
	if tags == nil {
		return ""
	}
	return "(" + strings.Join(tags, ",") + ")"
}

// shorten cuts a name that would crowd out its neighbours.
func shorten(name string) string {
	const most = 22
	if len(name) > most {
		if letters := []rune(name); len(letters) > most {
			return string(letters[:most-2]) + ".."
		}
	}
	return name
}

// gather is view.Split without copying the things.
func gather[T any, K comparable](things []T, key func(*T) K) [][]*T {
	each := make([]*T, len(things))
	for i := range things {
		each[i] = &things[i]
	}
	return view.Split(each, key)
}

// squadrons groups the empire's fleets by where they are.
func (s *scene) squadrons() [][]*view.Fleet {
	return gather(s.Fleets, func(f *view.Fleet) view.Point { return f.Point })
}

// fleetNames is "F1", "F1,F2" or "F1+3".
func fleetNames(fleets []*view.Fleet) string {
	switch len(fleets) {
	case 1:
		return fleets[0].ID
	case 2:
		return fleets[0].ID + "," + fleets[1].ID
	}
	return fleets[0].ID + "+" + strconv.Itoa(len(fleets)-1)
}

// force is one empire's fleets that were seen in one place at one time.
type force struct {
	view.Point
	owner   view.EmpireID
	seen    int
	lost    bool
	ships   int
	menace  bool
	heading []view.SystemID
}

// forces lists the contacts, threats first.
func (s *scene) forces() []force {
	type key struct {
		view.Point
		owner view.EmpireID
		seen  int
		lost  bool
	}
	var threats, others []force
	for _, group := range gather(s.Contacts, func(c *view.Contact) key { return key{c.Point, c.Owner, c.Seen, c.Lost} }) {
		f := force{Point: group[0].Point, owner: group[0].Owner, seen: group[0].Seen, lost: group[0].Lost}
		for _, c := range group {
			f.ships, f.menace = f.ships+c.Ships, f.menace || Menaces(s.Empire, c)
			if c.Heading != 0 {
				f.heading = append(f.heading, c.Heading)
			}
		}
		if f.menace {
			threats = append(threats, f)
		} else {
			others = append(others, f)
		}
	}
	return append(threats, others...)
}

// forceName is the owner's tag and the number of ships, such as "K:3".
func (s *scene) forceName(f force) string { return s.tags[f.owner] + ":" + strconv.Itoa(f.ships) }
