package reports

import (
	"cmp"
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"

	"starpost/engine/rules"
	"starpost/engine/view"
	"starpost/orders"
	"starpost/reports/doc"
)

// farAway is the distance at which a planet is listed as if it were half as roomy.
// It is short, since a rival will often reach a far planet first, or take it later.
const farAway = 8 * rules.One

// freshFor is how many turns a sighting of a free planet is taken on trust.
const freshFor = 3

// prospect is a free planet, with how far it is from the empire.
type prospect struct {
	*view.Planet
	from     string
	distance view.Num
	appeal   view.Num
}

// prospects lists the best planets to settle: the roomy and near. One counts for half
// if it is only adequate, and for half again if a rival lives or patrols in its system.
func prospects(v *view.Empire) []prospect {
	var all []prospect
	var homes []view.SystemID
	for i := range v.Colonies {
		if home := v.Colonies[i].Planet.System(); !slices.Contains(homes, home) {
			homes = append(homes, home)
		}
	}
	ahead := promising(v, homes)
	for way := range waysFrom(v, homes) {
		for len(ahead) > 0 && (ahead[0].reached || len(all) == prospectsShown && ahead[0].most(way.Length) < all[len(all)-1].appeal) {
			ahead = ahead[1:]
		}
		if len(ahead) == 0 {
			break
		}
		n := sort.Search(len(ahead), func(i int) bool { return ahead[i].system >= way.To })
		if n == len(ahead) || ahead[n].system != way.To {
			continue
		}
		system := v.System(way.To)
		ahead[n].reached = true
		for i := range system.Planets {
			p := prospect{Planet: &system.Planets[i], from: v.Star(way.From).Name, distance: way.Length}
			if !fitToSettle(p.Prospect) {
				continue
			}
			if p.appeal = appeal(p.Prospect, p.distance); len(all) == prospectsShown && p.appeal < all[len(all)-1].appeal {
				continue
			}
			if ahead[n].contested {
				p.appeal /= 2
			}
			at, _ := slices.BinarySearchFunc(all, p, func(a, b prospect) int { return cmp.Or(cmp.Compare(b.appeal, a.appeal), cmp.Compare(a.ID, b.ID)) })
			all = slices.Insert(all, at, p)
			all = all[:min(len(all), prospectsShown)]
		}
	}
	return all
}

func fitToSettle(p *view.Prospect) bool { return p != nil && p.Condition != "terrible" }

func appeal(p *view.Prospect, distance view.Num) view.Num {
	if p.Condition == "adequate" {
		return p.MaxPopulation.Div(distance+farAway) / 2
	}
	return p.MaxPopulation.Div(distance + farAway)
}

// promise is the best that a system has to settle, and the least that it can be from the empire.
type promise struct {
	system             view.SystemID
	best               *view.Prospect
	distance           view.Num
	contested, reached bool
}

// most is the appeal that it cannot pass if it is at least so far away, however the figures are rounded.
func (p promise) most(distance view.Num) view.Num {
	const rounding = rules.One / 100
	most := appeal(p.best, max(distance, p.distance-rounding)) + 1
	if p.contested {
		return most / 2
	}
	return most
}

// promising lists the systems that have anything to settle. A search can stop when none that is left could do better.
func promising(v *view.Empire, homes []view.SystemID) []promise {
	list := make([]promise, 0, len(v.Systems))
	for i := range v.Systems {
		system := &v.Systems[i]
		here := promise{system: system.ID, distance: rules.MaxNum}
		for j := range system.Planets {
			if p := system.Planets[j].Prospect; fitToSettle(p) && p != here.best && (here.best == nil || appeal(p, 0) > appeal(here.best, 0)) {
				here.best = p
			}
		}
		if here.best == nil {
			continue
		}
		here.contested = contested(v, system.ID)
		for _, home := range homes {
			here.distance = min(here.distance, v.Stars[home-1].Distance(system.Point))
		}
		list = append(list, here)
	}
	return list
}

func contested(v *view.Empire, id view.SystemID) bool {
	return slices.ContainsFunc(v.System(id).Planets, func(p view.Planet) bool { return enemyHeld(v, p) }) || opposition(v, id) > 0
}

// waysFrom yields the way to each system from the nearest of some others, nearest first: by the lanes,
// which may be far longer than the straight line, if the game has them. If not, only to those known.
func waysFrom(v *view.Empire, starts []view.SystemID) iter.Seq[*view.Way] {
	if v.Rules.On(rules.LaneSystem) || len(starts) == 0 {
		return view.Ways(v.Stars, starts...)
	}
	var straight []*view.Way
	for _, s := range v.Systems {
		length := func(start view.SystemID) view.Num { return v.Star(start).Distance(s.Point) }
		from := slices.MinFunc(starts, func(a, b view.SystemID) int { return cmp.Compare(length(a), length(b)) })
		straight = append(straight, &view.Way{From: from, To: s.ID, Length: length(from)})
	}
	slices.SortFunc(straight, func(a, b *view.Way) int { return cmp.Compare(a.Length, b.Length) })
	return slices.Values(straight)
}

func settling(v *view.Empire, planet string) string {
	for i := range v.Fleets {
		if v.Fleets[i].Settling == planet {
			return v.Fleets[i].ID
		}
	}
	for _, p := range v.Production {
		if slices.Contains(p.Settling, planet) {
			return p.ID
		}
	}
	return ""
}

func prospectTable(v *view.Empire) *doc.Table {
	table := doc.NewTable("Planet", "World", "For you", ">Room for", "Light years", "Seen")
	for _, p := range prospects(v) {
		where := "in your system"
		if p.distance > 0 {
			where = p.distance.Format(0) + " from " + p.from
		}
		row := table.Add(p.Name, world(p.Size, p.Environment), p.Prospect.Condition, num(p.Prospect.MaxPopulation), where, whenSeen(v, v.System(p.ID.System())))
		if row.Note = sentence(strings.Join(v.Rules.Specials.NamesOf(p.Specials), ", ")); settling(v, p.Name) != "" {
			row.Note = sentences(row.Note, settling(v, p.Name)+" is to settle it")
		}
		if contested(v, p.ID.System()) {
			row.Note = sentences(row.Note, "a rival is in the system")
		}
	}
	return table
}

// served reports whether a colony ship that exists or is being built now is to settle a planet.
// One that waits for a later turn of a repeating build would be reached sooner by another ship.
func served(v *view.Empire, planet string) bool {
	return slices.ContainsFunc(v.Fleets, func(f view.Fleet) bool { return f.Settling == planet }) ||
		slices.ContainsFunc(v.Production, func(p view.Project) bool {
			return p.Finishes != 0 && slices.Contains(p.Settling[:min(len(p.Settling), p.Count)], planet)
		})
}

// spareSettlers counts the colony ships, built or being built, that have no planet yet.
func spareSettlers(v *view.Empire) (spare int) {
	for _, f := range v.Fleets {
		for _, s := range f.Ships {
			if s.Colonizes {
				spare++
			}
		}
		if f.Settling != "" && f.CanSettle() {
			spare--
		}
	}
	for _, p := range v.Production {
		if d := v.DesignNamed(p.Name); p.Ship && d != nil && settles(d) && p.Finishes != 0 {
			spare += max(p.Count-len(p.Settling), 0)
		}
	}
	return spare
}

func settles(d *view.Design) bool { return d.Colonizes && !d.Base }

// settleHints offers the best planets to the spare colony ships, and a new ship for the next
// planet, unless it would wait behind others or fly so far that a rival is likely to be there first.
func settleHints(v *view.Empire) (hints []hint) {
	open := slices.DeleteFunc(prospects(v), func(p prospect) bool { return served(v, p.Name) || contested(v, p.ID.System()) })
	near := func(p prospect) int { return int(p.distance / (2*farAway + 1)) }
	slices.SortStableFunc(open, func(a, b prospect) int { return near(a) - near(b) })
	spare := spareSettlers(v)
	var another []hint
	// With more ships to spare, the new planet would go to one of those.
	if offer, ok := shipOffer(v, settles); ok && spare < min(len(open), 2) && near(open[spare]) == 0 {
		if offer.Cost <= idleProduction(v) || onOrder(v, settles) == 0 {
			build := orders.Build{Item: offer.Name, At: nearestYard(v, open[spare])}
			another = []hint{{"Build a ship to settle " + praise(v, open[spare]), together{build, orders.Colonize{Planet: open[spare].Name}}}}
			open = slices.Delete(open, spare, spare+1)
		}
	}
	for i := 0; spare > 0 && i < min(len(open), hintsOfAKind); i++ {
		hints = append(hints, hint{"Settle " + praise(v, open[i]), orders.Colonize{Planet: open[i].Name}})
	}
	return append(hints, another...)
}

// nearestYard is where to build a ship for a planet: any colony builds as fast as any other, unless it is blockaded.
func nearestYard(v *view.Empire, p prospect) string {
	i := slices.IndexFunc(v.Colonies, func(c view.Colony) bool { return v.Star(c.Planet.System()).Name == p.from && !c.Blockaded })
	return v.Colonies[max(i, 0)].Name
}

func praise(v *view.Empire, p prospect) string {
	words := "a world that is " + p.Prospect.Condition + " for you, with room for " + num(p.Prospect.MaxPopulation)
	if p.distance > 0 {
		words += ", " + p.distance.Format(0) + " light years from " + p.from
	}
	if slices.Contains(v.Critical, view.Critical{Planet: p.ID, Core: true}) {
		words += ". It is the Core, which every rival wants"
	}
	if seen := v.System(p.ID.System()).Seen; v.Turn-seen > freshFor {
		words += ". It was free in turn " + strconv.Itoa(seen) + ", when last seen"
	}
	return words
}
