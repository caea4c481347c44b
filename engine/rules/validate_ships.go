package rules

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
)

func (r *Rules) validateShips() error {
	if !r.On(ShipSystem) {
		return nil
	}
	var v verdict
	s, w := &r.Ships, &r.War
	v.bounded(reflect.ValueOf(s), "ships")
	v.bounded(reflect.ValueOf(w), "war")
	if len(v.faults) > 0 {
		return v.err()
	}
	_, carriesFuel := s.Cargo[FuelCargo]
	_, carriesTroops := s.Cargo[TroopCargo]
	v.want(s.Pace > 0, "ships.pace", "must be above 0")
	v.want(s.SpeedCurve <= One, "ships.speed_curve", "must be from 0 to 1")
	v.want(s.MaxParts <= 200, "ships.max_parts", "must be at most 200")
	v.want(max(s.Boost.Weapons, s.Boost.Shields, s.Boost.Hits) <= N(10), "ships.boost", "must be at most 10")
	v.want(s.Scrap <= One, "ships.scrap", "must be from 0 to 1")
	v.want(s.Fuel.Reserve <= One, "ships.fuel.reserve", "must be from 0 to 1")
	v.want(s.Fuel.Crawl <= One, "ships.fuel.crawl", "must be from 0 to 1")
	v.want(s.Wages <= One, "ships.wages", "must be from 0 to 1")
	v.want(s.Wages == 0 || r.On(ColonySystem), "ships.wages", "only colonies pay them, so it must be 0")
	v.want(s.Experience.Veteran > 0, "ships.experience.veteran", "must be at least 1")
	v.want(carriesFuel && carriesTroops, "ships.cargo", "must list fuel and troops")
	v.want(!s.Fuel.Enabled || s.Fuel.Free || !r.On(ColonySystem), "ships.fuel.free", "colonies make no fuel, so it must be free")
	v.want(w.Rounds >= 1 && w.Rounds <= 100, "war.rounds", "must be from 1 to 100")
	v.want(w.MaxPreference <= 100, "war.max_preference", "must be at most 100")
	v.want(w.Parts.Share <= One && w.Parts.CriticalShare <= One, "war.parts", "a share must be from 0 to 1")
	v.want(w.Bot.Batch <= 100, "war.bot.batch", "must be at most 100")
	v.want(min(w.Bot.Pacts.Every, w.Bot.Pacts.Nearest) >= 1, "war.bot.pacts", "every and nearest must be at least 1")
	v.want(w.Parts.Toughness > 0, "war.parts.toughness", "must be above 0")
	v.want(w.Troops.Cover > 0, "war.troops.cover", "must be above 0")
	v.want(w.Troops.Luck <= One, "war.troops.luck", "must be from 0 to 1")
	v.want(!w.Capture.Unowned || !r.On(ColonySystem), "war.capture.unowned", "a colony needs settlers, so free planets cannot be captured")
	s.checkComponents(&v)
	s.checkDesigns(&v)
	return v.err()
}

func (s *Ships) checkComponents(v *verdict) {
	for category := range Sorted(s.Levels) {
		v.oneOf("ships.levels", "category", category, Categories())
	}
	for id, c := range s.Components {
		path := "ships.components." + id
		v.want(c.Name != "", path, "needs a name")
		v.want(c.Category == Module || slices.Contains(Categories(), c.Category), path, "category must be hull, engine, weapon, shield, misc or module")
		v.want(slices.Contains([]string{"", Mine, Pod, Bomb}, c.Device), path, "device must be mine, pod or bomb")
		v.want(c.Mass >= 1, path, "mass must be at least 1")
		v.want(c.Saving <= One, path, "saving must be from 0 to 1")
		v.want(c.Category != Hull || min(c.Volume, c.Hits, c.Turns) >= 1, path, "a hull's volume, hits and turns must be at least 1")
	}
}

func (s *Ships) checkDesigns(v *verdict) {
	for id, d := range s.Designs {
		err := s.CheckDesign(d)
		v.want(err == nil, "ships.designs."+id, "%v", err)
	}
	stock := func(path string, ids []string) {
		for _, id := range ids {
			v.want(s.Designs[id] != nil, path, "there is no design %q", id)
		}
	}
	stock("ships.start_bases", s.StartBases)
	for _, fleet := range s.Start {
		v.want(len(fleet) > 0, "ships.start", "a fleet needs a ship")
		stock("ships.start", fleet)
	}
}

// CheckDesign refuses a design that cannot be put together.
func (s *Ships) CheckDesign(d *Design) error {
	hull := s.Components[d.Hull]
	if d.Name == "" {
		return errors.New("a design needs a name")
	}
	if hull == nil || hull.Category != Hull {
		return fmt.Errorf("there is no hull %q", d.Hull)
	}
	count, volume := 0, 0
	for id, n := range Sorted(d.Parts) {
		part := s.Components[id]
		if part == nil {
			return fmt.Errorf("there is no component %q", id)
		}
		if part.Category == Hull {
			return fmt.Errorf("%s is a hull, and a ship has only one", part.Name)
		}
		count, volume = count+n, volume+n*part.Mass
	}
	if volume > hull.Volume {
		return fmt.Errorf("the parts take %d of volume, and a %s has %d", volume, hull.Name, hull.Volume)
	}
	if count > s.MaxParts {
		return fmt.Errorf("a design has at most %d parts", s.MaxParts)
	}
	return nil
}
