package rules

import (
	"slices"
	"strings"

	"starpost/orders/typed"
)

func (g *Galaxy) validate() error {
	var v verdict
	if g.checkOptions(&v); len(v.faults) == 0 {
		g.checkNumbers(&v)
		g.checkTables(&v)
	}
	return v.err()
}

// checkOptions also puts them in the case that the tables know them by.
func (g *Galaxy) checkOptions(v *verdict) {
	frequencies := keys(g.LaneFrequencies)
	for _, option := range []struct {
		path    string
		value   *string
		choices []string
	}{
		{"shape", &g.Shape, keys(g.Shapes)},
		{"age", &g.Age, []string{"young", "mature", "ancient"}},
		{"density", &g.Density, []string{"low", "average", "high"}},
		{"specials", &g.Specials, keys(g.SpecialFrequencies)},
		{"lanes.short", &g.Lanes.Short, frequencies},
		{"lanes.medium", &g.Lanes.Medium, frequencies},
		{"lanes.long", &g.Lanes.Long, frequencies},
		{"starts.size", &g.Starts.Size, g.Sizes.Choices},
	} {
		choice, err := typed.Choose("choice", *option.value, option.choices)
		if v.want(err == nil, "galaxy."+option.path, "%v", err) {
			*option.value = choice
		}
	}
}

func (g *Galaxy) checkNumbers(v *verdict) {
	regions := g.Regions.Size.Within(1, 100) && g.Regions.Resources.Within(0, 100)
	for _, count := range g.Regions.Count {
		regions = regions && count.Within(1, MostRegions)
	}
	v.want(g.Stars == 0 || g.Stars >= FewestStars && g.Stars <= MostStars, "galaxy.stars", "a galaxy has 10 to 5,000 stars")
	v.want(g.FewestPerEmpire >= 2, "galaxy.fewest_per_empire", "must be 2 or more")
	v.want(g.LaneFrequencies[g.Lanes.Short]+g.LaneFrequencies[g.Lanes.Medium]+g.LaneFrequencies[g.Lanes.Long] > 0,
		"galaxy.lanes", "short, medium and long cannot all be none")
	v.want(g.Spacing >= One && g.Spacing <= N(100), "galaxy.spacing", "must be from 1 to 100")
	v.want(g.Closest >= One/10 && g.Closest <= One*3/4, "galaxy.closest", "must be from 0.1 to 0.75")
	v.want(g.LaneLengths.Long <= N(5), "galaxy.lane_lengths.long", "must be 5 or less")
	v.want(g.Die >= 1, "galaxy.die", "must be 1 or more")
	v.want(g.Starts.Slot >= 1 && g.Starts.Slot <= 10, "galaxy.starts.slot", "must be from 1 to 10")
	v.want(g.Starts.Nearby >= 1, "galaxy.starts.nearby", "must be 1 or more")
	v.want(g.Starts.Sectors >= 0 && g.Starts.Sectors <= 24, "galaxy.starts.sectors", "must be from 0 to 24")
	v.want(regions, "galaxy.regions", "a planet has 1 to %d regions, each of size 1 to 100 and resources 0 to 100", MostRegions)
	v.want(soundShape(g.Shapes[g.Shape]), "galaxy.shapes."+g.Shape, "needs strokes of [x, y, radius] within 100, and a radius of 10 or more somewhere")
	v.want(len(g.Syllables) > 0 && !slices.ContainsFunc(g.Syllables, func(s string) bool { return strings.TrimSpace(s) == "" }),
		"galaxy.syllables", "needs at least one choice for each syllable")
}

func (g *Galaxy) checkTables(v *verdict) {
	for name, table := range map[string]Contest{"colours": g.Colours, "sizes": g.Sizes, "environments": g.Environments, "terrains": g.Terrains} {
		path := "galaxy." + name
		if !v.want(len(table.Choices) > 0, path+".choices", "cannot be empty") {
			continue
		}
		for key, row := range table.Rows {
			v.want(len(row) == len(table.Choices), path+".rows."+key, "needs %d numbers, one for each choice", len(table.Choices))
		}
	}
}

func soundShape(strokes [][][]int) bool {
	widest := 0
	for _, dab := range slices.Concat(strokes...) {
		if len(dab) != 3 || slices.Min(dab) < -100 || slices.Max(dab) > 100 {
			return false
		}
		widest = max(widest, dab[2])
	}
	return widest >= 10
}
