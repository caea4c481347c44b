package main

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/snappy"

	"starpost/cmd/internal/host"
	"starpost/engine"
	"starpost/engine/rules"
	"starpost/store"
)

// testdata/stored has a folder for each format there has been, named by the
// schema's version and the engine's, with an export of each scenario and one
// whole database. Each game is named after its scenario.
// The files stand for real games: never make one again to mend a test.
const (
	storedTurn     = 4
	storedDatabase = "frontier.db.gz"
)

func storedFile(name string) string {
	return filepath.Join("testdata", "stored", fmt.Sprintf("%d-%d", store.Version, engine.Freeze(&rules.Rules{})[0]), name)
}

func newGM(t *testing.T) *scriptedGM { return &scriptedGM{T: t, dir: t.TempDir()} }

// playOn runs a turn with the computer's orders for the one player.
func (g *scriptedGM) playOn(game string) {
	g.Helper()
	g.feed(g.do("orders", "suggest", game, "Terrans"), "orders", "submit", game, "Terrans", "-")
	g.do("turn", "run", game)
}

func (g *scriptedGM) makeStored(scenario, path string) {
	g.do("new", scenario, "--scenario", scenario, "--seed", "1", "--player", "Terrans=terrans@example.org", "--bots", "1")
	g.do("gm", "note", scenario, "A comet has been sighted.")
	for range storedTurn - 1 {
		g.playOn(scenario)
	}
	file := bytes.NewBufferString(g.do("game", "export", scenario, "-"))
	if filepath.Base(path) == storedDatabase {
		database, err := os.ReadFile(filepath.Join(g.dir, "starpost.db"))
		file.Reset()
		zip := gzip.NewWriter(file)
		_, _ = zip.Write(database) // Close reports its error
		g.check(errors.Join(err, zip.Close()))
	}
	g.check(errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file.Bytes(), 0o644)))
}

func (g *scriptedGM) openStored(path string) (game string) {
	game, kind, _ := strings.Cut(filepath.Base(path), ".")
	if kind == "starpost" {
		g.do("game", "import", path)
		return game
	}
	file, err := os.ReadFile(path)
	g.check(err)
	zip, err := gzip.NewReader(bytes.NewReader(file))
	g.check(err)
	database, err := io.ReadAll(zip)
	g.check(errors.Join(err, os.WriteFile(filepath.Join(g.dir, "starpost.db"), database, 0o600)))
	return game
}

func TestStoredGamesPlayOn(t *testing.T) {
	wanted := map[string]string{storedDatabase: "frontier"}
	for _, scenario := range rules.Scenarios() {
		wanted[scenario+".starpost"] = scenario
	}
	for name, scenario := range wanted {
		if _, err := os.Stat(storedFile(name)); err != nil && *update {
			newGM(t).makeStored(scenario, storedFile(name))
		} else if err != nil {
			t.Errorf("%v; make it with: go test ./cmd/starpost -run Stored -update", err)
		}
	}
	paths, _ := filepath.Glob("testdata/stored/*/*")
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			g := newGM(t)
			game := g.openStored(path)
			g.playOn(game)
			g.playOn(game)
			g.expect(g.do("gm", "log", game), "A comet has been sighted.")
			g.expect(g.do("report", game, "Terrans", "--turn", "2"), "A comet has been sighted.")
			for turn := 1; turn <= storedTurn+2; turn++ {
				g.checkReport(game, turn)
			}
		})
	}
}

// This one was saved with its remembered planets unpacked, and so as other bytes than it would be now.
func TestAGameSavedInAnotherWayStillVerifies(t *testing.T) {
	g := newGM(t)
	game := g.openStored(filepath.Join("testdata", "stored", "1-1", "frontier.starpost"))
	g.playOn(game)
	g.expect(g.do("turn", "verify", game), "from turn 1 to turn 5")
}

func (g *scriptedGM) checkReport(game string, turn int) {
	marks := map[string]string{"pdf": "%PDF", "png": "PNG", "svg": "<svg", "orders": "orders:"}
	for _, format := range host.FormatNames() {
		if turn != storedTurn-1 && format != "json" { // drawing is slow, so one old turn stands for all
			continue
		}
		out := g.do("report", game, "Terrans", "--turn", fmt.Sprint(turn), "--format", format)
		if mark, ok := marks[format]; ok {
			g.expect(out, mark)
		} else {
			g.expect(out, "Terrans")
		}
		var r struct {
			Turn    int
			Systems []any
		}
		if format == "json" && (json.Unmarshal([]byte(out), &r) != nil || r.Turn != turn || len(r.Systems) == 0) {
			g.Errorf("report %d is of turn %d, with %d systems", turn, r.Turn, len(r.Systems))
		}
	}
}

// refuses checks that a command fails for a reason, and leaves the database's bytes alone.
func (g *scriptedGM) refuses(input, reason string, args ...string) {
	g.Helper()
	before, _ := os.ReadFile(filepath.Join(g.dir, "starpost.db"))
	_, err := g.try(input, args...)
	g.expect(fmt.Sprint(err), reason)
	if after, _ := os.ReadFile(filepath.Join(g.dir, "starpost.db")); !bytes.Equal(before, after) {
		g.Errorf("%q changed the database", args)
	}
}

func TestWhatANewerVersionStoredIsRefusedUntouched(t *testing.T) {
	g := newGM(t)
	g.do("new", "rim", "--scenario", "frontier", "--player", "Terrans=terrans@example.org", "--bots", "1")
	export := g.do("game", "export", "rim", "-")
	for _, advance := range []func(*store.Archive){
		func(a *store.Archive) { a.Schema++ },
		func(a *store.Archive) {
			row := a.Tables["parts"][0]
			part, err := snappy.Decode(nil, row[len(row)-1].([]byte)[crc32.Size:])
			g.check(err)
			part[0]++
			row[len(row)-1] = store.Whole(part)
		},
	} {
		a, err := store.DecodeArchive([]byte(export))
		g.check(err)
		advance(a)
		file, err := a.Encode()
		g.check(err)
		g.refuses(string(file), "this Starpost reads format", "game", "import", "-", "--replace")
	}
	db, err := sql.Open("sqlite", filepath.Join(g.dir, "starpost.db"))
	g.check(err)
	_, err = db.Exec(fmt.Sprint("PRAGMA user_version = ", store.Version+1))
	g.check(errors.Join(err, db.Close()))
	g.refuses("", "newer Starpost", "turn", "run", "rim")
}
