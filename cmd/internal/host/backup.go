package host

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"starpost/engine/parallel"
	"starpost/store"
)

// keptBackups is how many turns a game can be restored to.
const keptBackups = 5

// A game's folder of backups has a file for each of its last few turns, which holds
// the game without its past, and under past/ a file for each finished turn. So a
// turn writes two small files, however long the game has run.
const (
	pastFolder = "past"
	extension  = ".starpost"
)

func (h *Host) backupFolder(game string) string {
	return filepath.Join(h.Dir, "backups", strings.ToLower(game))
}

func turnFile(folder string, turn int) string {
	return filepath.Join(folder, fmt.Sprintf("turn-%d%s", turn, extension))
}

// turnsIn lists the turns that a folder has files for, in order.
func turnsIn(folder string) []int {
	files, _ := os.ReadDir(folder) // one that is missing has none
	var turns []int
	for _, file := range files {
		number, named := strings.CutPrefix(strings.TrimSuffix(file.Name(), extension), "turn-")
		if turn, err := strconv.Atoi(number); named && err == nil {
			turns = append(turns, turn)
		}
	}
	slices.Sort(turns)
	return turns
}

// backUp saves a game's open turn, and its finished turns from one onward.
func (h *Host) backUp(game string, changedFrom int) error {
	var settling sync.WaitGroup
	defer settling.Wait()
	settling.Go(h.DB.Settle) // both spend much of their time waiting for the disk
	return h.DB.Read(func(tx *store.Tx) (err error) {
		t := &table{tx: tx}
		if t.Game, err = find(tx, game); err != nil || t.State == store.Forming {
			return err
		}
		folder := h.backupFolder(t.Name)
		past := filepath.Join(folder, pastFolder)
		if err := keepStranded(folder, t.Furthest); err != nil {
			return err
		}
		first, err := t.tx.FirstTurn(t.ID)
		if err != nil {
			return err
		}
		saved := turnsIn(past)
		files := []func() error{func() error { // the largest first
			return t.exportTo(turnFile(folder, t.Turn), store.Turns{From: t.Turn, To: store.AllTurns.To})
		}}
		for turn := first; turn < t.Turn; turn++ {
			if _, there := slices.BinarySearch(saved, turn); !there || turn >= changedFrom {
				files = append(files, func() error { return t.exportTo(turnFile(past, turn), store.Turns{From: turn, To: turn}) })
			}
		}
		err = parallel.Do(files...)
		for _, turn := range turnsIn(folder) {
			// Those of later turns were rolled back, and no longer fit the past.
			if err == nil && (turn <= t.Turn-keptBackups || turn > t.Turn) {
				err = os.Remove(turnFile(folder, turn))
			}
		}
		return err
	})
}

// backUpOrAlert follows a change that has been made, and so cannot fail it.
func (h *Host) backUpOrAlert(game string, changedFrom int) {
	if err := h.backUp(game, changedFrom); err != nil {
		slog.Warn("the game was not backed up", "game", game, "cause", err)
		h.trouble(game, fmt.Sprintf("%s was not backed up: %v", game, err))
	}
}

// safetyCopy exports a whole game before something drastic, and says where to.
func (h *Host) safetyCopy(t *table, name string) (string, error) {
	path := filepath.Join(h.backupFolder(t.Name), name+extension)
	return path, t.exportTo(path, store.AllTurns)
}

func (t *table) exportTo(path string, turns store.Turns) error {
	file, err := t.export(turns)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return WriteWhole(path, file)
}

// WriteWhole writes a file that its owner alone may read. It is there whole or not at all.
func WriteWhole(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".writing-*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

// Backups lists the turns that a game can be restored to. The game itself may be gone.
func (h *Host) Backups(game string) ([]int, error) {
	if turns := turnsIn(h.backupFolder(game)); gameName().MatchString(game) && len(turns) > 0 {
		return turns, nil
	}
	return nil, fmt.Errorf("there are no backups of %q in %s", game, filepath.Join(h.Dir, "backups"))
}

// Restore brings a game back, paused, from the backup of a turn; 0 is the newest.
// If a file of its past is lost, its history begins after that turn.
func (h *Host) Restore(game string, turn int, replace bool) (Imported, error) {
	turns, err := h.Backups(game)
	if err != nil {
		return Imported{}, err
	}
	if turn == 0 {
		turn = turns[len(turns)-1]
	} else if !slices.Contains(turns, turn) {
		return Imported{}, fmt.Errorf("%s has backups of turns %v only", game, turns)
	}
	file := turnFile(h.backupFolder(game), turn)
	archive, err := assemble(h.backupFolder(game), turn)
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w; --turn picks another of %v", file, err, turns)
	}
	done, err := h.install(archive, replace, true)
	if !errors.Is(err, store.ErrBulk) {
		return done, err
	}
	// The past is of another run of the game, and cannot be read from this turn.
	if archive, err = readArchive(file); err != nil {
		return Imported{}, err
	}
	return h.install(archive, replace, true)
}

// assemble joins a turn's backup to as much of its past as can be read.
func assemble(folder string, turn int) (*store.Archive, error) {
	archive, err := readArchive(turnFile(folder, turn))
	if err != nil {
		return nil, err
	}
	for turn--; turn > 0; turn-- {
		earlier, err := readArchive(turnFile(filepath.Join(folder, pastFolder), turn))
		if err != nil {
			break
		}
		archive.Prepend(earlier)
	}
	return archive, nil
}

// keepStranded saves, as one file, backups of turns that the game has never
// reached. They are of a lost game that had its name, and would now be overwritten.
func keepStranded(folder string, furthest int) error {
	for _, turn := range slices.Backward(turnsIn(folder)) {
		if turn <= furthest {
			break
		}
		if archive, err := assemble(folder, turn); err == nil {
			file, err := archive.Encode()
			if err != nil {
				return err
			}
			return WriteWhole(filepath.Join(folder, "superseded"+extension), file)
		}
	}
	return nil
}

func readArchive(path string) (*store.Archive, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return store.DecodeArchive(file)
}
