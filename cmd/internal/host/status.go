package host

import (
	"cmp"
	"fmt"
	"time"

	"starpost/store"
)

// Status is a game at a glance.
type Status struct {
	Game     string         `json:"game"`
	Scenario string         `json:"scenario"`
	State    store.State    `json:"state"`
	Turn     int            `json:"turn"`
	Schedule string         `json:"schedule"`
	Deadline *time.Time     `json:"deadline"` // null if there is none
	Runs     *time.Time     `json:"runs"`     // when, if no more mail comes; null if it will not by itself
	Held     bool           `json:"held"`     // the reports wait for the GM
	Unsent   int            `json:"unsent"`   // reports
	Over     bool           `json:"over"`
	Winners  []string       `json:"winners"`
	Empires  []EmpireStatus `json:"empires"`
	Standby  []string       `json:"standby"`   // addresses
	Waiting  []string       `json:"waiting"`   // for the GM
	HeldMail []HeldMail     `json:"held_mail"` // until a player confirms it
	Troubles []string       `json:"troubles"`  // with the mailbox, which all games share
	Fault    string         `json:"fault,omitempty"`
}

// EmpireStatus is one seat at a glance.
type EmpireStatus struct {
	Name       string  `json:"name"`
	Address    string  `json:"address"`
	Bot        bool    `json:"bot"`
	Strategy   string  `json:"strategy,omitempty"` // a computer player's, which only the GM is told
	Orders     string  `json:"orders"`
	Awaited    bool    `json:"awaited"` // the turn does not run early without its final orders
	Eliminated bool    `json:"eliminated"`
	Misses     int     `json:"misses"`
	Caretaker  bool    `json:"caretaker"`
	AwayUntil  int     `json:"away_until,omitempty"`
	BankHours  float64 `json:"bank_hours,omitempty"`
	Bounce     string  `json:"bounce,omitempty"`
}

// HeldMail is a mail that is not obeyed until an empire's own address confirms it.
type HeldMail struct {
	Empire string `json:"empire"`
	Why    string `json:"why"`
}

// Status describes one game.
func (h *Host) Status(game string) (s Status, err error) {
	err = h.read(game, func(t *table) (err error) {
		s, err = h.status(t)
		return err
	})
	return s, err
}

// Statuses describes every game. One that cannot be read has a Fault.
func (h *Host) Statuses() ([]Status, error) {
	statuses := []Status{}
	err := h.DB.Read(func(tx *store.Tx) error {
		games, err := tx.Games()
		if err != nil {
			return err
		}
		for _, game := range games {
			t, err := sitAt(tx, game)
			if err != nil {
				return err
			}
			s, err := h.status(t)
			if err != nil {
				s.Fault = err.Error()
			}
			statuses = append(statuses, s)
		}
		return nil
	})
	return statuses, err
}

func (h *Host) status(t *table) (Status, error) {
	s := Status{
		Game: t.Name, State: t.State, Turn: t.Turn, Schedule: t.Schedule, Held: t.Held, Over: t.State == store.Over,
		Winners: []string{}, Empires: []EmpireStatus{}, Standby: []string{}, Waiting: []string{}, HeldMail: []HeldMail{},
	}
	troubles, err := t.tx.Troubles()
	s.Troubles = make([]string, len(troubles))
	for i, trouble := range troubles {
		s.Troubles[i] = fmt.Sprintf("%s since %s: %s", trouble.Topic, Stamp(t.local(store.Player{}, trouble.Since)), trouble.Advice)
	}
	if err != nil {
		return s, err
	}
	_, seated, standby, err := t.waitingList()
	if err != nil {
		return s, err
	}
	for _, a := range standby {
		s.Standby = append(s.Standby, a.Address)
	}
	if t.State == store.Forming {
		for _, a := range seated {
			s.Empires = append(s.Empires, EmpireStatus{Name: a.Name, Address: a.Address, Orders: noOrders})
		}
		r, err := t.rules()
		if err == nil {
			s.Scenario = r.Scenario
		}
		return s, err
	}
	seats, err := t.roll()
	if err != nil {
		return s, err
	}
	_, winners := t.loaded.Outcome()
	s.Scenario, s.Winners = t.loaded.Rules().Scenario, append(s.Winners, winners...)
	for _, seat := range seats {
		s.Empires = append(s.Empires, seat.status(h.Now()))
	}
	if err := t.addTimes(&s, seats); err != nil {
		return s, err
	}
	return s, t.addTroubles(&s)
}

func (s seat) status(now time.Time) EmpireStatus {
	e := EmpireStatus{
		Name: s.Name, Address: s.Address, Bot: s.Address == "", Orders: stateOf(s.orders, now), Awaited: s.awaited(),
		Eliminated: !s.alive, Misses: s.Misses, Caretaker: s.lapsed(), BankHours: s.Bank.Round(15 * time.Minute).Hours(), Bounce: s.Bounce,
	}
	if e.Bot {
		e.Strategy = s.Strategy
	}
	if s.AwayUntil >= s.turn {
		e.AwayUntil = s.AwayUntil
	}
	return e
}

func (t *table) addTimes(s *Status, seats roll) error {
	if t.State == store.Over || t.Deadline.IsZero() {
		return nil
	}
	s.Deadline = new(t.local(store.Player{}, t.Deadline).Truncate(time.Second))
	if t.State == store.Paused || t.Held || seats.dormant() {
		return nil
	}
	runs, err := t.runsAt(seats)
	s.Runs = new(t.local(store.Player{}, runs).Truncate(time.Second))
	return err
}

// addTroubles adds what waits for the GM or for a player's word, and mail that failed.
func (t *table) addTroubles(s *Status) error {
	if t.Held {
		s.Waiting = append(s.Waiting, fmt.Sprintf("The reports are held for review: `starpost turn release %s` sends them", t.Name))
	}
	waiting, err := t.waitsForGM()
	if err != nil {
		return err
	}
	s.Waiting = append(s.Waiting, waiting...)
	messages, err := t.tx.MessagesTo(t.ID, t.Turn, 0, 0)
	if err != nil {
		return err
	}
	for _, m := range messages {
		s.Waiting = append(s.Waiting, fmt.Sprintf("%s wrote to you: %s", t.players[m.Sender-1].Name, m.Text))
	}
	questions, err := t.tx.Questions(t.ID, t.Turn)
	if err != nil {
		return err
	}
	for _, q := range questions {
		s.HeldMail = append(s.HeldMail, HeldMail{t.players[q.Empire-1].Name, q.Why})
	}
	delivery, err := t.tx.Delivery(t.Game)
	if err != nil {
		return err
	}
	s.Unsent = delivery.Unsent
	failed, err := t.tx.Undelivered(t.ID, t.Turn)
	for _, m := range failed {
		if m.Empire != 0 && s.Empires[m.Empire-1].Address == m.To {
			s.Empires[m.Empire-1].Bounce = cmp.Or(m.Error, "a "+m.Kind+" could not be sent")
		}
	}
	return err
}
