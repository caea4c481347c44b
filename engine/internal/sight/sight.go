// Package sight owns what each empire learns of the map and of its rivals. It
// copies that into the empire's own part, so that a view needs nothing else.
package sight

import (
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/parallel"
	"starpost/engine/view"
)

// Look refreshes every empire's sightings. It is safe to repeat.
func Look(t *world.Turn) {
	actors := t.Actors()
	sky := chart(t, actors)
	if !t.Forecast {
		tellFriends(t, actors)
		listCritical(t)
	}
	seen := make([][]glimpse, len(actors))
	parallel.Must(actors, func(i int, a world.Actor) { seen[i] = sky.seenBy(a, i) })
	sky.describeSystems(t, actors, seen)
	// From here each empire reads the sky alone, and writes only its own part.
	tracks := make([][]world.Track, len(actors))
	parallel.Must(actors, func(i int, a world.Actor) {
		sky.observeSystems(t, a, seen[i])
		// A forecast has no rivals, so what was seen of them stands.
		if !t.Forecast {
			witness(t, a, seen[i])
			tracks[i] = sky.track(t, a, seen[i])
		}
	})
	war := &t.Hidden.War
	if war.Fought = nil; war.Tracks == nil {
		war.Tracks = map[world.EmpireID][]world.Track{}
	}
	for i, a := range actors {
		war.Tracks[a.ID] = tracks[i]
	}
}

// describeSystems works out how each system looks, once however many empires see it.
func (s *sky) describeSystems(t *world.Turn, actors []world.Actor, seen [][]glimpse) {
	var wanted []*world.Memory
	describe := func(id world.SystemID) {
		if id != 0 && s.systems[id] == nil && t.System(id) != nil {
			s.systems[id] = &world.Memory{System: id}
			wanted = append(wanted, s.systems[id])
		}
	}
	if slices.ContainsFunc(actors, func(a world.Actor) bool { return a.Rules.Sight.Everything }) {
		for i := range t.Stars {
			describe(t.Stars[i].ID)
		}
	}
	for _, glimpses := range seen {
		for _, g := range glimpses {
			describe(g.system)
		}
	}
	for _, m := range wanted {
		m.Sighting = stats.Sighting(t, m.System)
	}
	if !t.Forecast && (t.Beat == 0 || t.Beat == t.Rules.Ticks) { // they are about to be saved
		parallel.Must(wanted, func(_ int, m *world.Memory) { m.Pack() })
	}
}

func (s *sky) observeSystems(t *world.Turn, a world.Actor, seen []glimpse) {
	// On an open map, meeting a rival is no news.
	for i := 0; a.Rules.Sight.Everything && i < len(t.Stars); i++ {
		for _, p := range s.observe(t, a, t.Stars[i].ID) {
			a.Meet(p.Owner)
		}
	}
	for _, g := range seen {
		for _, p := range s.observe(t, a, g.system) {
			meet(t, a, p.Owner, g.place)
		}
	}
}

// observe has an empire remember a system as it is, and returns its planets.
func (s *sky) observe(t *world.Turn, a world.Actor, id world.SystemID) []view.Planet {
	if s.systems[id] == nil {
		return nil
	}
	seen := *s.systems[id]
	if t.Beat > 0 && t.Beat < t.Rules.Ticks && !t.Over {
		seen.Seen-- // it is stale by the time of the report, unless seen again
	}
	for i := 0; t.Forecast && i < len(seen.Planets); i++ {
		// A forecast has no rivals' colonies, so they stay as they were last seen. Nobody shares its sky.
		if p := &seen.Planets[i]; p.Owner != 0 && p.Owner != a.ID {
			known := a.RecallPlanet(p.ID)
			p.Population, p.Defences = known.Population, known.Defences
		}
	}
	a.Remember(seen)
	return seen.Planets
}

func meet(t *world.Turn, a world.Actor, other world.EmpireID, where place) {
	if a.Meet(other) {
		event := stats.EventAt(t.Public, "first_contact", where.system, where.at)
		event.Level, event.Who = view.Threat, t.Power(other).Name
		t.Tell(a.Empire, event)
	}
}

// witness tells an empire of the battles that it saw and had no part in.
func witness(t *world.Turn, a world.Actor, seen []glimpse) {
	for _, g := range seen {
		for _, b := range g.battles {
			for _, side := range b.Sides {
				meet(t, a, side.Owner, g.place)
			}
			if !slices.ContainsFunc(b.Sides, func(side view.Side) bool { return side.Owner == a.ID }) {
				stats.RecordBattle(t, a, *b)
			}
		}
	}
}

// tellFriends lets each empire know who has allied with it, and who has stopped.
func tellFriends(t *world.Turn, actors []world.Actor) {
	friends := map[world.EmpireID][]world.EmpireID{}
	for _, a := range actors {
		for _, ally := range a.Allies {
			friends[ally.With] = append(friends[ally.With], a.ID)
		}
	}
	for _, a := range actors {
		now := friends[a.ID]
		for _, id := range now {
			if !slices.Contains(a.Friends, id) {
				t.Tell(a.Empire, view.Event{Kind: "alliance_made", Level: view.Good, Who: t.Power(id).Name})
			}
		}
		for _, id := range a.Friends {
			if !slices.Contains(now, id) && t.Alive(id) {
				t.Tell(a.Empire, view.Event{Kind: "alliance_ended", Level: view.Threat, Who: t.Power(id).Name})
			}
		}
		a.Friends = now
	}
}

func listCritical(t *world.Turn) {
	t.War.Critical = nil
	if !t.Rules.War.CriticalKnown {
		return
	}
	for _, system := range t.Hidden.Systems {
		for _, p := range system.Planets {
			if p.Capital || p.Core {
				t.War.Critical = append(t.War.Critical, view.Critical{Planet: p.ID, Owner: p.Owner, Core: p.Core})
			}
		}
	}
}
