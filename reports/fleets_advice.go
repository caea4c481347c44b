package reports

import (
	"fmt"
	"slices"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
)

const (
	mostFleetHints = 4  // of each kind
	hintSearch     = 60 // systems looked at for one hint
)

func fleetHints(v *view.Empire) (hints []hint) {
	if v.Rules.On(rules.LaneSystem) {
		hints = moveHints(v)
	}
	for _, f := range v.Fleets {
		offline := slices.ContainsFunc(f.Ships, func(s view.Ship) bool {
			return slices.ContainsFunc(s.Parts, func(p view.Part) bool { return p.Offline })
		})
		if stalled := stalledShips(f); offline && !f.Adrift {
			hints = append(hints, hint{"Put components back online", orders.Switch{Ships: f.ID, Online: []string{"all"}}})
		} else if len(stalled) > 0 && len(stalled) < len(f.Ships) {
			hints = append(hints, hint{"Leave behind the ships that cannot move", orders.Split{Fleet: f.ID, Ships: stalled}})
		}
	}
	return slices.Concat(hints, mergeHints(v), defenceHints(v))
}

// moveHints sends idle scouts to the nearest unseen stars, and warships to the
// nearest planets that they could take.
func moveHints(v *view.Empire) (hints []hint) {
	taken := map[view.SystemID]bool{}
	for _, f := range v.Fleets {
		if len(f.Route) > 0 {
			taken[f.Route[len(f.Route)-1].System] = true
		}
	}
	for _, f := range v.Fleets {
		if !atRest(f) || f.CanSettle() || f.System == 0 || len(hints) == mostFleetHints {
			continue
		}
		looked := 0
		for way := range view.Ways(v.Stars, f.System) {
			if looked++; looked > hintSearch || v.Rules.Ships.Fuel.Enabled && 2*way.Length > f.Range {
				break
			}
			if why := reasonToGo(v, f, way); why != "" && !taken[way.To] {
				taken[way.To] = true
				hints = append(hints, hint{why, orders.Move{Fleet: f.ID, To: v.Star(way.To).Name}})
				break
			}
		}
	}
	return hints
}

func reasonToGo(v *view.Empire, f view.Fleet, way *view.Way) string {
	s := v.System(way.To)
	if isScout(v, f) && (s == nil || s.Seen == 0) && !slices.ContainsFunc(way.Route(), func(id view.SystemID) bool { return opposition(v, id) > 0 }) {
		return "Explore the nearest unseen stars"
	}
	if s == nil || way.To == f.System || f.Strength == 0 || rules.N(f.Strength) < v.Rules.War.Bot.Odds*view.Num(opposition(v, s.ID)) {
		return ""
	}
	odds := fmt.Sprintf("your strength is %d, against %d", f.Strength, opposition(v, s.ID))
	if slices.ContainsFunc(v.Garrisons, func(g view.Garrison) bool { return g.Blockaded && g.Planet.System() == s.ID }) {
		return "Break the blockade of " + s.Name + ": " + odds
	}
	for _, p := range s.Planets {
		if enemyHeld(v, p) {
			if p.Troops > 0 {
				odds += fmt.Sprintf(" and %d troops", p.Troops)
			}
			return fmt.Sprintf("Attack %s at %s: %s seen there in turn %d", v.Name(p.Owner), s.Name, odds, s.Seen)
		}
	}
	return ""
}

// opposition is the foreign strength last seen in a system.
func opposition(v *view.Empire, id view.SystemID) (strength int) {
	if s := v.System(id); s != nil {
		for i := range s.Planets {
			if p := &s.Planets[i]; p.Owner != v.Self.ID {
				strength += p.Strength
			}
		}
	}
	for i := range v.Contacts {
		if c := &v.Contacts[i]; c.System == id {
			strength += c.Strength
		}
	}
	return strength
}

func mergeHints(v *view.Empire) (hints []hint) {
	together := map[view.SystemID][]string{}
	var places []view.SystemID
	for _, f := range v.Fleets {
		if atRest(f) && f.Strength > 0 && f.System != 0 {
			if together[f.System] = append(together[f.System], f.ID); len(together[f.System]) == 2 {
				places = append(places, f.System)
			}
		}
	}
	for _, id := range places[:min(len(places), mostFleetHints)] {
		hints = append(hints, hint{"Join warships, so that they arrive together", orders.Merge{Fleets: together[id][1:], Into: together[id][0]}})
	}
	return hints
}
