package store

import "time"

// Player is who holds one empire's seat.
type Player struct {
	Game    int64
	Empire  int
	Name    string
	Address string // in lower case; empty for a computer player

	Formats string // attached to report mail, separated by spaces; empty for the usual ones
	Letter  bool   // US Letter paper
	Zone    string // for deadlines; empty for the schedule's

	Misses              int // turns in a row without orders
	Lapsed              int // the turn from which a caretaker plays; 0 while the player does
	AwayFrom, AwayUntil int // the first and last turn of a declared absence
	AwayUsed            int // turns declared in the whole game

	Bank    time.Duration // earned by early orders
	Timeout int           // the last turn in which some of it was spent
	Bounce  string        // why mail to the address last came back

	Strategy string // how the computer plays the seat while it has no address; empty for balanced
}

const selectPlayers = "SELECT * FROM players "

func (p *Player) fields() []any {
	return []any{
		&p.Game, &p.Empire, &p.Name, &p.Address, &p.Formats, &p.Letter, &p.Zone,
		&p.Misses, &p.Lapsed, &p.AwayFrom, &p.AwayUntil, &p.AwayUsed, &p.Bank, &p.Timeout, &p.Bounce, &p.Strategy,
	}
}

// Players lists a game's seats in empire order.
func (tx *Tx) Players(game int64) ([]Player, error) {
	return all(tx, (*Player).fields, selectPlayers+"WHERE game = ? ORDER BY empire", game)
}

// Player returns one seat.
func (tx *Tx) Player(game int64, empire int) (Player, error) {
	return one(tx, (*Player).fields, selectPlayers+"WHERE game = ? AND empire = ?", game, empire)
}

// SeatsOf lists the seats that an address holds, in the newest game first.
func (tx *Tx) SeatsOf(address string) ([]Player, error) {
	return all(tx, (*Player).fields, selectPlayers+"WHERE address = ? AND address != '' ORDER BY game DESC, empire", address)
}

// SavePlayer adds or changes a seat.
func (tx *Tx) SavePlayer(p Player) error {
	return tx.exec("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", p.fields()...)
}

// DropSeat removes a seat with all that refers to it, as another may be given its
// number. The mail sent to it stays, as mail to no empire.
func (tx *Tx) DropSeat(game int64, empire int) error {
	err := tx.CancelSeat(game, empire)
	for _, query := range []string{
		"DELETE FROM players WHERE game = ? AND empire = ?",
		"DELETE FROM keys WHERE game = ? AND empire = ?",
		"DELETE FROM questions WHERE game = ? AND empire = ?",
		"DELETE FROM submissions WHERE game = ? AND empire = ?",
		"DELETE FROM actions WHERE game = ? AND empire = ?",
		"DELETE FROM messages WHERE game = ? AND recipient = ?",
		"UPDATE outbox SET empire = 0, key = '' WHERE game = ? AND empire = ?",
	} {
		if err == nil {
			err = tx.exec(query, game, empire)
		}
	}
	return err
}

// Key proves that its holder received one empire's report for one turn. So does
// a reply to any mail that the key is pinned to.
type Key struct {
	Key          string
	Game         int64
	Empire, Turn int
	Revoked      bool
}

func (k *Key) fields() []any { return []any{&k.Key, &k.Game, &k.Empire, &k.Turn, &k.Revoked} }

// AddKey stores a key.
func (tx *Tx) AddKey(k Key) error {
	return tx.exec("INSERT INTO keys VALUES (?, ?, ?, ?, ?)", k.fields()...)
}

// Key looks a key up.
func (tx *Tx) Key(key string) (Key, error) {
	return one(tx, (*Key).fields, "SELECT * FROM keys WHERE key = ?", key)
}

// KeyFor returns an empire's newest key for a turn.
func (tx *Tx) KeyFor(game int64, turn, empire int) (Key, error) {
	return one(tx, (*Key).fields, "SELECT * FROM keys WHERE game = ? AND turn = ? AND empire = ? ORDER BY rowid DESC", game, turn, empire)
}

// Keys lists the keys of a run of empires for a turn, oldest first.
func (tx *Tx) Keys(game int64, turn, first, last int) ([]Key, error) {
	return all(tx, (*Key).fields, "SELECT * FROM keys WHERE game = ? AND turn = ? AND empire BETWEEN ? AND ? ORDER BY rowid", game, turn, first, last)
}

// LastKey returns an empire's newest key of all.
func (tx *Tx) LastKey(game int64, empire int) (Key, error) {
	return one(tx, (*Key).fields, "SELECT * FROM keys WHERE game = ? AND empire = ? ORDER BY rowid DESC", game, empire)
}

// RevokeKeys makes all of an empire's keys worthless, and forgets what its player was asked to confirm.
func (tx *Tx) RevokeKeys(game int64, empire int) error {
	if err := tx.exec("DELETE FROM questions WHERE game = ? AND empire = ?", game, empire); err != nil {
		return err
	}
	return tx.exec("UPDATE keys SET revoked = 1 WHERE game = ? AND empire = ?", game, empire)
}

// RevokeTurn makes every key for one turn worthless.
func (tx *Tx) RevokeTurn(game int64, turn int) error {
	return tx.exec("UPDATE keys SET revoked = 1 WHERE game = ? AND turn = ?", game, turn)
}
