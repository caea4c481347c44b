package world

import (
	"fmt"
	"slices"
	"sort"

	"github.com/tinylib/msgp/msgp"

	"starpost/engine/internal/stored"
	"starpost/engine/view"
)

// Memory is what an empire last saw of a system. Remembered planets are half of a
// game's state and a turn looks at few of them, so they are saved packed and opened
// when wanted: read them through Recall, Open or Copy.
//
// Empires that saw the same share its lists, so only Correct may change one.
type Memory struct {
	System SystemID
	view.Sighting
	Packed string `path:"-"` // the planets, if they have been packed since they last changed
}

// Pack packs the planets, and keeps them open too.
func (m *Memory) Pack() {
	if m.Packed == "" && len(m.Planets) > 0 {
		packed := msgp.AppendArrayHeader(make([]byte, 0, 512), uint32(len(m.Planets)))
		for i := range m.Planets {
			packed, _ = m.Planets[i].MarshalMsg(packed) // plain data
		}
		m.Packed = string(packed)
	}
}

// Copy gives the sighting with a list of planets that is the caller's own.
func (m *Memory) Copy() view.Sighting {
	seen := m.Sighting
	if seen.Planets = slices.Clone(seen.Planets); len(seen.Planets) > 0 || m.Packed == "" {
		return seen
	}
	const leastBytes = 16 // of a planet; an imported game was weighed by its bytes
	count, packed, err := msgp.ReadArrayHeaderBytes(stored.Bytes(m.Packed))
	if count > view.Slots || int(count)*leastBytes > len(packed) {
		panic("an empire's memory is damaged")
	}
	seen.Planets = make([]view.Planet, count)
	for i := 0; i < len(seen.Planets) && err == nil; i++ {
		packed, err = seen.Planets[i].UnmarshalMsg(packed)
	}
	if err != nil {
		panic(fmt.Errorf("an empire's memory is damaged: %w", err))
	}
	return seen
}

// Open gives the sighting with its planets.
func (m *Memory) Open() *view.Sighting {
	if len(m.Planets) == 0 && m.Packed != "" {
		m.Sighting = m.Copy()
	}
	return &m.Sighting
}

// CloseMemories leaves all the planets packed alone, as they are saved.
func (e *Empire) CloseMemories() {
	for i := range e.Known {
		e.Known[i].Pack()
		e.Known[i].Planets = nil
	}
}

func (e *Empire) findMemory(id SystemID) (int, bool) {
	i := sort.Search(len(e.Known), func(i int) bool { return e.Known[i].System >= id })
	return i, i < len(e.Known) && e.Known[i].System == id
}

// HasSeen reports whether the empire remembers a system.
func (e *Empire) HasSeen(id SystemID) bool {
	_, ok := e.findMemory(id)
	return ok
}

// Recall returns what the empire last saw of a system, or nil.
func (e *Empire) Recall(id SystemID) *view.Sighting {
	if i, ok := e.findMemory(id); ok {
		return e.Known[i].Open()
	}
	return nil
}

// RecallPlanet returns a planet as the empire last saw it, or nil.
func (e *Empire) RecallPlanet(id PlanetID) *view.Planet {
	if seen := e.Recall(id.System()); seen != nil {
		for i := range seen.Planets {
			if seen.Planets[i].ID == id {
				return &seen.Planets[i]
			}
		}
	}
	return nil
}

// Correct changes what the empire remembers of a planet, if it remembers anything.
func (e *Empire) Correct(id PlanetID, change func(*view.Planet)) {
	if e.RecallPlanet(id) != nil {
		i, _ := e.findMemory(id.System())
		e.Known[i] = Memory{System: id.System(), Sighting: e.Known[i].Copy()}
		change(e.RecallPlanet(id))
	}
}

// Remember records a sighting in place of the last.
func (e *Empire) Remember(m Memory) {
	if i, ok := e.findMemory(m.System); ok {
		e.Known[i] = m
	} else {
		e.Known = slices.Insert(e.Known, i, m)
	}
}
