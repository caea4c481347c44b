package agents

import (
	"maps"
	"slices"

	"starpost/engine/internal/stats"
	"starpost/engine/internal/world"
	"starpost/engine/rules"
	"starpost/engine/view"
)

// Sight files a fresh dossier on each planet that an empire owns or has people
// on. Both sides of an uprising watch every planet.
func Sight(t *world.Turn) {
	if t.Forecast {
		return
	}
	s := newStage(t)
	s.reconcile()
	for _, a := range t.Actors() {
		watched := slices.Collect(maps.Keys(t.Agents.Atlas))
		for _, c := range a.Colonies {
			watched = append(watched, c.Planet)
		}
		for _, agent := range a.Agents.Characters {
			if !agent.Dead && agent.Arrived() {
				watched = append(watched, agent.Planet)
			}
		}
		slices.Sort(watched)
		watched = slices.Compact(watched)
		age(a, watched)
		for _, id := range watched {
			if p := t.Planet(id); p != nil {
				a.Agents.File(s.dossier(p, a.Empire, knows(t.World, a.Empire, id)))
			}
		}
	}
}

// reconcile keeps each planet's state of control in step with its owner, which a
// GM or an effect can change from outside.
func (s *stage) reconcile() {
	for _, id := range slices.Sorted(maps.Keys(s.Agents.Atlas)) {
		p := s.Planet(id)
		switch _, c := s.Colony(p); {
		case c == nil:
			s.Settle(p, s.Empire(s.Agents.Crown)).Mood.State = view.Destroyed
		case p.Owner != s.Agents.Crown:
			c.Mood.State, c.Mood.Step = view.Liberated, rules.Restless
		case c.Mood.State == view.Liberated:
			c.Mood.State = view.Stopped
		}
	}
}

// age strips from the dossiers that are no longer watched what will not stay
// true, and drops those on planets that have since changed hands.
func age(a world.Actor, watched []world.PlanetID) {
	a.Agents.Dossiers = slices.DeleteFunc(a.Agents.Dossiers, func(d *view.Dossier) bool {
		if _, ok := slices.BinarySearch(watched, d.Planet); ok {
			return false
		}
		for i := range d.Regions {
			d.Regions[i] = view.Quarter{Ground: d.Regions[i].Ground, Enemies: d.Regions[i].Enemies}
		}
		d.Orbit, d.Pressure = view.Quarter{}, 0
		seen := a.RecallPlanet(d.Planet)
		return seen == nil || seen.Owner != d.Ruler || d.Ruler == 0 || d.Ruler == a.ID
	})
}

// knows reports whether an empire knows what, if anything, a planet hides.
func knows(w *world.World, e *world.Empire, id world.PlanetID) bool {
	return w.Ruler(w.Planet(id)) == e.ID || slices.Contains(e.Agents.Learnt, id)
}

// dossier is a planet as an empire's people find it.
func (s *stage) dossier(p *world.Planet, e *world.Empire, secrets bool) *view.Dossier {
	d := &view.Dossier{
		Planet: p.ID, Seen: s.Report(), Lore: s.Lore(p.ID), Ruler: s.Ruler(p), Holder: stats.Holder(s.World, p),
		Base: stats.Base(s.World, p), Sways: stats.Sways(s.World, p, secrets),
	}
	if d.Coups = nil; secrets {
		d.Secret = s.Hidden.Agents.Secrets[p.ID]
	}
	d.Regions = slices.Grow(d.Regions, len(p.Regions))
	for _, region := range p.Regions {
		d.Regions = append(d.Regions, view.Quarter{Ground: rules.Ground{Terrain: region.Terrain, Size: region.Size}})
	}
	if _, c := s.Colony(p); s.ruined(p) {
		d.State = view.Destroyed
	} else if c != nil {
		s.addMood(d, p, c)
		if d.Ruler == e.ID {
			d.Pressure = c.Mood.Pressure
		}
	}
	if foe := stats.Opponent(s.World, p, e); foe != nil {
		for region := range len(d.Regions) + 1 {
			d.Quarter(region).Enemies, _ = stats.Troops(s.World, view.Spot{Planet: p.ID, Region: region}, foe)
		}
	}
	for _, guest := range s.guests[p.ID] {
		addPeople(d, e, guest)
	}
	return d
}

func (s *stage) addMood(d *view.Dossier, p *world.Planet, c *world.Colony) {
	r := &s.Rules.Agents
	d.Step, d.State = c.Mood.Step, c.Mood.State
	charted := s.Agents.Atlas[p.ID] != nil
	if !charted && c.Population >= r.Unrest.Magnate {
		d.Sovereign = r.Sovereign.Character.Name
	}
	if c.Mood.Summoned {
		d.Sovereign = ""
	}
	for i := range d.Regions {
		ground := &d.Regions[i].Ground
		if charted {
			ground.Resources, ground.Coup = p.Regions[i].Resources, rules.Nearest(s.Lore(p.ID).Coups, i)
		} else if ground.Terrain == "urban" {
			ground.Coup = r.Unrest.Coup
		}
		if slices.Contains(c.Mood.Coups, i+1) {
			ground.Coup = 0
		}
	}
}

func addPeople(d *view.Dossier, e, guest *world.Empire) {
	for _, a := range guest.Agents.Characters {
		if a.Dead || a.Planet != d.Planet || !a.Arrived() {
			continue
		}
		switch q := d.Quarter(a.Region); {
		case guest == e && a.Captor != 0:
			q.Captives++
		case guest == e:
			q.Camp = q.Camp || a.Kind == view.CampAgent
		case a.Detected || a.Captor == e.ID:
			q.Strangers = append(q.Strangers, view.Stranger{Name: a.Name, Owner: guest.ID, Intelligence: a.Intelligence, Prisoner: a.Captor != 0})
		}
	}
}

// known is the empire's dossier on a planet. Of one that it has only seen from
// space, it is a guess.
func known(a world.Actor, p *view.Planet) *view.Dossier {
	if d := a.Agents.Dossiers.On(p.ID); d != nil {
		return d
	}
	size, r := a.Rules.Galaxy.Regions.Size, &a.Rules.Agents
	return &view.Dossier{
		Planet: p.ID, Ruler: p.Owner, Holder: p.Owner, Step: choose(p.Capital, r.Unrest.CapitalRest, r.Unrest.Rest),
		Base:    view.Base{Level: min(p.Bases, len(r.Detection.Bases)-1), Up: p.Owner != 0},
		Regions: []view.Quarter{{Ground: rules.Ground{Terrain: "wild", Size: (size.Least + size.Most) / 2}}},
	}
}

// Describe writes an empire's characters and dossiers into its view.
func Describe(a world.Actor, v *view.Empire) {
	v.Agents = &view.Agents{Operations: a.Agents.Operations, Policy: a.Agents.Policy}
	for _, agent := range a.Agents.Characters {
		shown := *agent
		shown.At = a.SpotName(agent.Spot)
		v.Agents.Characters = append(v.Agents.Characters, &shown)
	}
	var mood *climate
	if a.Public.Agents.Crown == 0 {
		mood = newClimate(a)
	}
	critical := a.Public.War.Critical // in ID order, like the planets
	for s := range v.Systems {
		for i := range v.Systems[s].Planets {
			p := &v.Systems[s].Planets[i]
			// The view has a critical planet's owner from the news, and orders go by what was seen.
			for ; len(critical) > 0 && critical[0].Planet <= p.ID; critical = critical[1:] {
				if critical[0].Planet == p.ID {
					p = a.RecallPlanet(p.ID)
				}
			}
			if p.Owner == 0 && a.Public.Agents.Crown == 0 {
				continue
			}
			d := known(a, p)
			if d.Seen > 0 { // it is the empire's own record, not a guess
				d = new(*d)
			}
			d.Name, d.Loyalty = a.Public.PlanetName(p.ID), rules.Loyalty(d.Step)
			if mood != nil && p.Owner == a.ID {
				if c := a.ColonyOn(p.ID); c != nil {
					d.Causes = mood.causes(c, stats.KnownSite(a, c))
				}
			}
			v.Agents.Worlds = append(v.Agents.Worlds, d)
		}
	}
}
