package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders/typed"
)

type starIndex struct {
	once sync.Once
	ids  map[string]SystemID

	spelt []atomic.Pointer[string] // see spelling
}

// IndexStars makes stars findable by name. The index is built on first use,
// which most commands never come to.
func (p *Public) IndexStars() {
	p.starNames = &starIndex{spelt: make([]atomic.Pointer[string], len(p.Stars)*view.Slots)}
}

// ShareStars takes another part's stars, with their index.
func (p *Public) ShareStars(from *Public) { p.Stars, p.starNames = from.Stars, from.starNames }

// spelling is the names of all the regions that a planet can have, end to end. It is kept, since
// the views of all who have seen the planet want those names and its own.
func (p *Public) spelling(id PlanetID) string {
	var kept *atomic.Pointer[string]
	if i := int(id.System()-1)*view.Slots + id.Slot() - 1; p.starNames != nil && id.Slot() > 0 && i < len(p.starNames.spelt) {
		kept = &p.starNames.spelt[i]
		if names := kept.Load(); names != nil {
			return *names
		}
	}
	name := p.Star(id.System()).PlanetName(id.Slot())
	letters := make([]byte, 0, 128)
	for region := range byte(rules.MostRegions) {
		letters = append(append(letters, name...), ' ', 'a'+region)
	}
	names := string(letters)
	if kept != nil {
		kept.Store(new(names))
	}
	return names
}

// PlanetName is a planet's name, which follows from its ID.
func (p *Public) PlanetName(id PlanetID) string {
	names := p.spelling(id)
	return names[:len(names)/rules.MostRegions-len(" a")]
}

// RegionName is the planet's name and a letter.
func (p *Public) RegionName(r RegionID) string {
	names := p.spelling(r.Planet())
	length := len(names) / rules.MostRegions
	return names[r.Index()*length:][:length]
}

func (p *Public) starNamed(name string) SystemID {
	p.starNames.once.Do(func() {
		p.starNames.ids = make(map[string]SystemID, len(p.Stars))
		for i := range p.Stars {
			p.starNames.ids[typed.Fold(p.Stars[i].Name)] = p.Stars[i].ID
		}
	})
	return p.starNames.ids[typed.Fold(name)]
}

// SlotNamed reads "Sol III" or "Sol 3" as a planet's ID, whether or not a planet
// is there. It returns 0 for anything else.
func (p *Public) SlotNamed(name string) PlanetID {
	cut := strings.LastIndexByte(name, ' ')
	if cut < 0 {
		return 0
	}
	slot, err := strconv.Atoi(name[cut+1:])
	if err != nil {
		slot = slices.Index(view.Numerals[:], strings.ToUpper(name[cut+1:]))
	}
	if star := p.starNamed(name[:cut]); star != 0 && slot >= 1 && slot <= view.Slots {
		return star.Planet(slot)
	}
	return 0
}

// FindSystem returns the system that a star's name, or a planet's, points to.
func (p *Public) FindSystem(name string) (SystemID, error) {
	if id := p.starNamed(name); id != 0 {
		return id, nil
	}
	if id := p.SlotNamed(name); id != 0 {
		return id.System(), nil
	}
	return 0, fmt.Errorf("there is no system %q%s", name, suggest(name, p.Stars, func(s view.Star) string { return s.Name }))
}

// FindEmpire returns an empire by name.
func (p *Public) FindEmpire(name string) (EmpireID, error) {
	for _, power := range p.Powers {
		if typed.Same(name, power.Name) {
			return power.ID, nil
		}
	}
	return 0, fmt.Errorf("there is no empire %q%s", name, suggest(name, p.Powers, func(p view.Power) string { return p.Name }))
}

// FindPlanet returns a planet as the empire last saw it. A star's name will do
// where it has only one.
func (a Actor) FindPlanet(name string) (*view.Planet, error) {
	id := a.Public.SlotNamed(name)
	if planet := a.RecallPlanet(id); planet != nil {
		return planet, nil
	}
	if star := cmp.Or(id.System(), a.Public.starNamed(name)); star != 0 {
		switch seen := a.Recall(star); {
		case seen == nil:
			return nil, fmt.Errorf("you have not seen the planets of %s: send a ship there first", a.Public.Star(star).Name)
		case id == 0 && len(seen.Planets) == 1:
			return &seen.Planets[0], nil
		case id == 0 && len(seen.Planets) > 1:
			var names []string
			for _, planet := range seen.Planets {
				names = append(names, a.Public.PlanetName(planet.ID))
			}
			return nil, fmt.Errorf("%s is a star: name one of its planets, %s", a.Public.Star(star).Name, strings.Join(names, ", "))
		}
	}
	var names []string
	for i := range a.Known {
		for _, planet := range a.Known[i].Open().Planets {
			names = append(names, a.Public.PlanetName(planet.ID))
		}
	}
	return nil, fmt.Errorf("you know of no planet %q%s", name, typed.Suggest(name, names))
}

// FindColony returns one of the empire's own planets. A star's name will do
// where the empire has only one.
func (a Actor) FindColony(name string) (*Colony, error) {
	if c := a.ColonyOn(a.Public.SlotNamed(name)); c != nil {
		return c, nil
	}
	if there := a.ColoniesAt(a.Public.starNamed(name)); len(there) == 1 {
		return there[0], nil
	}
	return nil, fmt.Errorf("you have no colony %q%s", name,
		suggest(name, a.Colonies, func(c *Colony) string { return a.Public.PlanetName(c.Planet) }))
}

// ShortID reads an ID such as F12, and returns 0 for anything else.
func ShortID(prefix, name string) int {
	if len(name) <= len(prefix) || !strings.EqualFold(name[:len(prefix)], prefix) {
		return 0
	}
	n, err := strconv.ParseUint(name[len(prefix):], 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

func suggest[T any](word string, things []T, name func(T) string) string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return typed.Suggest(word, names)
}
