package store

// Message is one empire's words to one other.
type Message struct {
	Game              int64
	Turn              int
	Meant             int // the turn of the orders that it came with; 0 for a reply
	Sender, Recipient int // the GM is 0
	Audience          string
	Anonymous         bool
	Text              string
}

func (m *Message) fields() []any {
	return []any{&m.Game, &m.Turn, &m.Meant, &m.Sender, &m.Recipient, &m.Audience, &m.Anonymous, &m.Text}
}

// AddMessage keeps a message for its recipient's next report.
func (tx *Tx) AddMessage(m Message) error {
	return tx.exec("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", m.fields()...)
}

// MessagesTo lists what a run of empires were told during a turn.
func (tx *Tx) MessagesTo(game int64, turn, first, last int) ([]Message, error) {
	return all(tx, (*Message).fields, "SELECT * FROM messages WHERE game = ? AND turn = ? AND recipient BETWEEN ? AND ? ORDER BY rowid", game, turn, first, last)
}

// MessagesFrom lists what one empire has said during a turn, or with its orders for that turn.
func (tx *Tx) MessagesFrom(game int64, turn, empire int) ([]Message, error) {
	return all(tx, (*Message).fields, "SELECT * FROM messages WHERE game = ? AND sender = ? AND meant >= ?", game, empire, turn)
}
