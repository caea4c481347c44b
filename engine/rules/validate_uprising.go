package rules

import (
	"fmt"
	"slices"
)

func (r *Rules) checkUprising(v *verdict) {
	u := &r.Uprising
	v.want(r.Ticks == 1, "ticks", "an uprising has one tick in a turn")
	v.want(!r.On(ClaimSystem), "systems", "force points buy no installations, so uprising and claims cannot be on together")
	v.want(!r.Victory.LastEmpire, "victory.last_empire", "the rebels begin with no planet, and would lose at once")
	v.want(r.Sight.Everything, "sight.everything", "both sides of an uprising know the whole map")
	v.want(r.Agents.Passage.Speed == 0, "agents.passage.speed", "must be 0, since an uprising travels by hyperjump")
	checkEntries(v, "uprising.units", u.Units)
	checkEntries(v, "uprising.cards", u.Cards)
	v.grid("uprising.combat.attacker", u.Combat.Attacker.sound())
	v.grid("uprising.combat.defender", u.Combat.Defender.sound())
	v.counts("uprising.game_turns", 1, 1000, u.GameTurns)
	v.counts("uprising.bases", 1, 1000, len(u.Bases.Levels), u.Bases.Wreck, u.Bases.Raise, u.Bases.Build)
	v.counts("uprising.hideout", 0, 100, u.Hideout.RuledOut, u.Hideout.Secrets, u.Learnt)
	v.counts("uprising.fleet.damage", 0, 100, u.Fleet.Damage)
	v.within("uprising.fleet.disaster", u.Fleet.Disaster, 0, 1)
	v.counts("uprising.tax_order", 1, len(u.Provinces), u.TaxOrder...)
	v.counts("uprising.schedule", 1, len(u.Provinces), slices.Concat(u.Schedule...)...)
	v.counts("uprising", 0, 10_000, u.Rebels.Cap, u.Empire.Cap)
	for id, unit := range u.Units {
		v.counts("uprising.units."+id, 0, 1000, unit.Ground, unit.Space, unit.Upkeep)
		v.counts("uprising.units."+id+".cost", 1, 1000, unit.Cost)
	}
	for id, card := range u.Cards {
		v.oneOf("uprising.cards."+id+".among", "choice", card.Among, []string{"", "all", "race", "province", "core", "system"})
	}
	for role, units := range u.Garrisons {
		for _, id := range units {
			refer(v, "uprising.garrisons."+role, id, u.Units, "uprising.units", "unit")
		}
	}
	planets := u.checkMap(v)
	for id, c := range r.Agents.Characters {
		for _, name := range []string{c.At, c.Home} {
			v.want(name == "" || slices.Contains(planets, name), "agents.characters."+id, "there is no planet %q", name)
		}
	}
}

// checkMap returns the names of the planets.
func (u *Uprising) checkMap(v *verdict) (planets []string) {
	var stars []string
	thrones, hideouts := 0, 0
	for n, province := range u.Provinces {
		for i, s := range province.Systems {
			path := fmt.Sprintf("uprising.provinces.%d.systems.%d", n+1, i+1)
			v.want(s.Name != "" && !slices.Contains(stars, s.Name), path+".name", "every star needs a name of its own")
			v.counts(path+".planets", 1, 5, len(s.Planets))
			stars = append(stars, s.Name)
			for j, p := range s.Planets {
				planets = append(planets, s.Name+" "+Nearest([]string{"I", "II", "III", "IV", "V"}, j))
				u.checkPlanet(v, fmt.Sprint(path, ".planets.", j+1), &p)
				if p.Role == Throne {
					thrones++
				}
				if p.Hideout {
					hideouts++
				}
			}
		}
	}
	for _, province := range u.Provinces {
		for _, s := range province.Systems {
			for _, name := range s.Lanes {
				v.want(name != s.Name && slices.Contains(stars, name), "uprising.provinces", "%s has a lane to %q, which is no other star", s.Name, name)
			}
		}
	}
	v.want(thrones == 1 && hideouts > 0 && len(stars) <= 200, "uprising.provinces", "the map needs one throne, a planet that can hide a base, and at most 200 stars")
	return planets
}

func (u *Uprising) checkPlanet(v *verdict, path string, p *ChartedPlanet) {
	v.oneOf(path+".loyalty", "loyalty", p.Loyalty, Loyalties)
	v.oneOf(path+".role", "role", p.Role, append([]string{""}, Roles...))
	v.want(p.Race == "" || u.Races[p.Race] != nil, path+".race", "there is no race %q", p.Race)
	v.counts(path+".base", 0, len(u.Bases.Levels)-1, p.Base)
	v.counts(path+".regions", 1, MostRegions, len(p.Regions))
	for _, g := range p.Regions {
		v.counts(path+".regions", 0, 100, g.Size-1, g.Resources, g.Coup)
	}
}
