package store

import (
	"errors"
	"math"
	"slices"

	"github.com/tinylib/msgp/msgp"
)

// One byte can decode to a struct of 400, so a file from elsewhere is
// weighed before it is decoded. Each limit is some times what real games reach.
const (
	maxPacking      = 20        // how many times smaller packing may have made a part
	maxTextPacking  = 20        // and the orders and mail in all
	weightPerByte   = 1         // of a packed part
	maxTurnBytes    = 256 << 20 // of one revision's parts, unpacked
	maxTurnWeight   = 8_000_000
	archiveBytesPer = 4 // for each value in an archive's rows
	slack           = 1000
)

// weigh counts the members of the lists in some CBOR, and a quarter of the pairs
// in its maps, most of which are only the fields of a struct.
func weigh(data []byte) int {
	const bytes, text, list, pairs = 2, 3, 4, 5
	quarters := 0
	for len(data) > 0 {
		major, n, width := data[0]>>5, uint64(data[0]&31), 0
		if n >= 24 {
			n, width = 0, 1<<(n-24)
		}
		if width > 8 || width >= len(data) { // of no stated length, which nothing of ours is
			return math.MaxInt32
		}
		for _, b := range data[1 : 1+width] {
			n = n<<8 | uint64(b)
		}
		data = data[1+width:]
		switch length := int(min(n, uint64(len(data)))); major {
		case bytes, text:
			data = data[length:]
		case list:
			quarters += 4 * length
		case pairs:
			quarters += length
		}
	}
	return quarters / 4
}

// weighPart counts the structs, lists and maps in some MessagePack, a sixteenth of
// the other values, and one for each 32 bytes of a long string, which may hold more.
func weighPart(data []byte) int {
	sixteenths := 0
	for len(data) > 0 {
		var members uint32
		var err error
		switch sixteenths++; msgp.NextType(data) {
		case msgp.ArrayType:
			members, data, err = msgp.ReadArrayHeaderBytes(data)
			sixteenths += 15
		case msgp.MapType:
			members, data, err = msgp.ReadMapHeaderBytes(data)
			sixteenths += 15
		default:
			before := len(data)
			data, err = msgp.Skip(data)
			sixteenths += (before - len(data)) / 16 * 8
		}
		if err != nil || int64(members) > int64(len(data)) {
			return math.MaxInt32
		}
	}
	return sixteenths / 16
}

// ErrBulk is how CheckPacking refuses a game.
var ErrBulk = errors.New("a part of the game is damaged, or is far larger than any game makes")

// CheckPacking refuses a game with something packed that is damaged. One from elsewhere
// is also weighed; a backup is not, so that no game can outgrow being restored.
func (tx *Tx) CheckPacking(game int64, backup bool) error {
	if backup {
		return tx.checkParts(game, false)
	}
	rules, err := tx.Rules(game)
	if err != nil {
		return err
	}
	if data, err := rules.Unpack(); err != nil || len(data) > maxPacking*len(rules) || weigh(data) > slack+weightPerByte*len(rules) {
		return ErrBulk
	}
	return errors.Join(tx.checkTexts(game), tx.checkParts(game, true))
}

// checkTexts weighs the orders and the mail together, as one may well be very repetitive.
func (tx *Tx) checkTexts(game int64) error {
	texts, err := all(tx, column[Packed], "SELECT lines FROM submissions WHERE game = ?1 UNION ALL SELECT body FROM outbox WHERE game = ?1", game)
	room := maxPart
	for _, packed := range texts {
		data, err := packed.Unpack()
		if room += maxTextPacking*len(packed) - len(data); err != nil || room < 0 {
			return ErrBulk
		}
	}
	return err
}

// checkParts goes from the newest revision back, so that each is unpacked once.
func (tx *Tx) checkParts(game int64, weighed bool) error {
	revisions, err := all(tx, column[int], "SELECT revision FROM snapshots WHERE game = ? ORDER BY revision DESC", game)
	var later Unpacked
	stored := 0 // the bytes of this revision, and of those that it is read from
	for _, revision := range revisions {
		parts, err := tx.Parts(game, revision, later)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(parts, func(p Part) bool { return p.known != nil }) {
			stored = 0
		}
		for _, p := range parts {
			stored += p.size()
		}
		later = Unpacked{Revision: revision}
		size, weight := 0, 0
		for _, p := range parts {
			data, err := p.Unpack()
			later.Parts, size, weight = append(later.Parts, data), size+len(data), weight+weighPart(data) // the format's byte reads as a number
			if err != nil || weighed && (size > min(maxPacking*stored, maxTurnBytes) || weight > min(slack+weightPerByte*stored, maxTurnWeight)) {
				return ErrBulk
			}
		}
	}
	return err
}
