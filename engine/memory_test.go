package engine

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"starpost/engine/internal/world"
	"starpost/engine/view"
)

func TestPackedPlanetsAreRecalledAsTheyWereSeen(t *testing.T) {
	seen := view.Sighting{Seen: 3, Colour: "red", Planets: []view.Planet{
		{ID: 701, Size: "gas_giant", Terrains: []string{"air"}},
		{ID: 702, Size: "titanic", Environment: "terran", Specials: []string{"ruins"}, Terrains: []string{"wild", "", "glass"},
			Owner: 2, Capital: true, Population: 125, Defences: view.Defences{Bases: 1, Troops: 40, Strength: 273}},
	}}
	e := &world.Empire{}
	e.Remember(world.Memory{System: 7, Sighting: seen})
	saved := encode(e)
	if bytes.Contains(saved, []byte("terran")) || !bytes.Contains(saved, []byte("titanic")) {
		t.Errorf("only unusual words should be spelt out in %q", saved)
	}
	loaded, err := decode[world.Empire](saved)
	must(t, err)
	if diff := cmp.Diff(&seen, loaded.Recall(7)); diff != "" {
		t.Error(diff)
	}
	if !bytes.Equal(encode(loaded), saved) {
		t.Error("recalling a system changed what is saved")
	}
}

func TestACorrectionIsSavedAndIsOneEmpiresAlone(t *testing.T) {
	shared := world.Memory{System: 7, Sighting: view.Sighting{Planets: []view.Planet{{ID: 701, Owner: 1}}}}
	shared.Pack()
	loser, onlooker := &world.Empire{}, &world.Empire{}
	loser.Remember(shared)
	onlooker.Remember(shared)
	loser.Correct(701, func(p *view.Planet) { p.Owner = 3 })
	if got := onlooker.RecallPlanet(701).Owner; got != 1 {
		t.Errorf("the onlooker has learnt that the owner is %d", got)
	}
	if got := clone(loser).RecallPlanet(701).Owner; got != 3 {
		t.Errorf("the loser, saved and loaded, takes the owner for %d", got)
	}
}

func TestAGameWithForgedMemoriesIsRefused(t *testing.T) {
	stray := world.Memory{Sighting: view.Sighting{Planets: []view.Planet{{ID: 101, Size: "titanic", Owner: 99}}}}
	stray.Pack()
	emptyPlanets := "\x9a" + strings.Repeat("\x90", 10)
	for packed, reason := range map[string]string{stray.Packed: "points to nothing", stray.Packed[:len(stray.Packed)-1]: "damaged", emptyPlanets: "damaged"} {
		g := botGame(t, scenarioRules(t, "classic"), 1, 2)
		g.w.Empires[0].Known[0].Packed = packed // beside planets that are open and sound
		if err := g.Prove(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestTheGMIsShownWhatAnEmpireRemembers(t *testing.T) {
	sheet, err := reloaded(t, botGame(t, scenarioRules(t, "classic"), 1, 2)).Show("Empire 1", "known")
	must(t, err)
	var paths []string
	for _, entry := range sheet.Entries {
		paths = append(paths, entry.Path)
	}
	if !slices.Contains(paths, "known.1.planets.1.size") || slices.Contains(paths, "known.1.packed") {
		t.Errorf("got %v", paths)
	}
}
