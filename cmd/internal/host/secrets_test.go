package host_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"starpost/cmd/internal/host"
	"starpost/engine"
	"starpost/engine/rules"
	"starpost/mailer"
	"starpost/store"
)

const (
	secretSeed = 7310598422
	allFormats = "{formats: [pdf, text, html, json, png, svg]}"
)

// seatedClub is a small game of a scenario, in which the Terrans get every format.
// In a game of two sides they may have either.
func seatedClub(t *testing.T, scenario, side, rival, third string, changes ...func(*host.Setup)) *club {
	c := newClub(t, append(changes, func(s *host.Setup) {
		s.Scenario, s.Side, s.Seed, s.Set, s.Players[1].Address = scenario, side, new(uint64(secretSeed)), nil, rival
		if side == "" {
			s.Players = append(s.Players, host.Entrant{Name: "Zorg", Address: third})
		}
	})...)
	c.reply(terrans, allFormats)
	return c
}

func eachSeat(t *testing.T, test func(t *testing.T, scenario, side string)) {
	for _, scenario := range rules.Scenarios() {
		sides := []string{""}
		if scenario == "uprising" {
			sides = []string{"rebels", "empire"}
		}
		for _, side := range sides {
			t.Run(strings.TrimSpace(scenario+" "+side), func(t *testing.T) { t.Parallel(); test(t, scenario, side) })
		}
	}
}

func (c *club) write(from, body string) {
	c.send(from, body, answering(c.last(from, "report")))
}

func (c *club) suggested(empire string) string {
	lines, err := c.Suggest("andromeda", empire)
	c.must(err)
	return strings.Join(lines, "\n") + "\n"
}

// received is each header, body and file that an address was sent, without the
// random words that are its own.
func (c *club) received(to string) (pieces []string) {
	var own []string
	mails := slices.DeleteFunc(slices.Clone(c.sent), func(m store.Mail) bool { return m.To != to })
	for _, m := range mails {
		own = append(own, m.Token, "TOKEN", m.Key, "KEY")
	}
	code := regexp.MustCompile(`\{confirm: \w{16}\} from|boundary=\w+|In-Reply-To: .*|References: .*`)
	blank := func(text string) string { return code.ReplaceAllString(strings.NewReplacer(own...).Replace(text), "") }
	for _, m := range mails {
		out := c.compose(m)
		raw, err := out.Bytes()
		c.must(err)
		headers, _, _ := bytes.Cut(raw, []byte("\r\n\r\n"))
		pieces = append(pieces, m.Kind+"\n"+blank(string(headers)), blank(out.Text), blank(out.HTML))
		for _, a := range out.Attachments {
			if a.Name != "orders.yaml" && bytes.Contains(a.Data, []byte(m.Key)) {
				c.t.Errorf("%s holds the key", a.Name)
			}
			pieces = append(pieces, a.Name+"\n"+blank(string(a.Data)))
		}
	}
	return pieces
}

// plot has a rival and the GM do all that they can without the Terrans knowing.
func (c *club) plot(rival string, turn int) {
	c.write(rival, fmt.Sprintf(`{action: Secret %[1]d, because: Secret}
{design: Secret %[1]d, hull: Skiff, parts: [Fission Drive]}
{doctrine: Secret %[1]d, volume: 5}
{band: Secret, with: [A1]}
{tactics: [kill]}
{ally: Zorg}
{tell: [Zorg, gm], text: Secret %[1]d}
{share: Zorg}
{timezone: Asia/Tokyo}
{secret: mistake}`, turn))
	for _, edit := range []engine.Edit{
		{Verb: engine.NoteEdit, Text: "Secret", Private: true},
		{Verb: engine.NoteEdit, Text: "Secret", Empire: "Krell"},
		{Verb: engine.NoteEdit, Text: "Secret", Turn: 9},
	} {
		_, err := c.Edit("andromeda", host.Change{Edit: edit, Reason: "Secret"})
		c.must(err)
	}
	actions, err := c.Actions("andromeda")
	c.must(err)
	for _, a := range actions {
		_, err := c.Rule("andromeda", a.ID, "Secret", false, func(host.Action) (engine.Ruling, error) { return engine.Ruling{Outcome: "Secret"}, nil })
		c.must(err)
	}
	c.deliver()
}

// The same game is played twice. The second time the others have other addresses,
// other keys and many secrets, and not a byte that the Terrans get may differ.
func TestNoSecretReachesAPlayer(t *testing.T) {
	eachSeat(t, func(t *testing.T, scenario, side string) {
		play := func(rival, third, gm string, plots bool) []string {
			c := seatedClub(t, scenario, side, rival, third)
			c.GM = gm
			c.write(rival, "{share: Terrans}\n{tell: Terrans, text: Who am I?, anonymous: yes}")
			c.send(terrans, "Tell me.", answering(c.last(terrans, "message")))
			c.send(rival, "Write to "+rival+"\n-- \n"+rival, answering(c.last(rival, "message")))
			foreign := c.suggested("Krell")
			for turn := 1; turn <= 2; turn++ {
				c.write(rival, c.suggested("Krell")+"final: false")
				c.write(terrans, c.suggested("Terrans"))
				if plots {
					c.plot(rival, turn)
					c.write(rival, "final: false")
				}
				c.write(terrans, foreign+"{move: C1, to: Nowhere}\n{build: Secre 1}\n{tell: Zor, text: Hello}")
				c.write(terrans, "{help: yes}\n{status: yes}\n{show: orders}\n{resign: yes}")
				c.send(terrans, hope)
				c.run()
			}
			c.wait(6*day + 1)
			return c.received(terrans)
		}
		plain, secretive := play(krell, zorg, "gm@example.org", false), play("k@example.net", "z@example.net", "g@example.net", true)
		if diff := cmp.Diff(plain, secretive); diff != "" {
			t.Errorf("a secret shows:\n%.3000s", diff)
		}
		all := strings.Join(plain, "")
		if strings.Contains(all, fmt.Sprint(secretSeed)) {
			t.Error("the seed shows")
		}
		for _, kind := range []string{"welcome", "report", "receipt", "refusal", "help", "status", "confirmation", "message", "share", "answer"} {
			if !slices.ContainsFunc(plain, func(piece string) bool { return strings.HasPrefix(piece, kind+"\n") }) {
				t.Errorf("no %s was compared", kind)
			}
		}
	})
}

// markup tries to end each thing that text is put inside, and to start an element.
const markup = `"'></script></title><evil a=b>{nb})\`

func TestPlayersTextStaysText(t *testing.T) {
	eachSeat(t, func(t *testing.T, scenario, side string) {
		c := seatedClub(t, scenario, side, krell, zorg, func(s *host.Setup) { s.Players[1].Name = markup })
		name, text := fmt.Sprintf("%q", markup), fmt.Sprintf("%q", markup+"\x1b[2J\u202e\r\nBcc: x@example.net\n{scrap: F1}\nkey: x\n=?utf-8?q?x?=")
		for range 2 { // each side has a move
			for _, from := range []string{terrans, krell} {
				c.write(from, fmt.Sprintf("{rename: F1, to: %[1]s}\n{design: %[1]s, hull: Skiff, parts: [Fission Drive]}\n{band: %[1]s, with: [A1]}\n"+
					"{publish: %[2]s, title: %[1]s}\n{action: %[2]s, because: %[2]s}\n{tell: all, text: %[2]s}\n{%[2]s: %[2]s}", name, text))
			}
			c.run()
		}
		_, err := c.End("andromeda", nil, false, markup, "")
		c.must(err)
		c.deliver()
		for _, m := range c.sent {
			if m.To == terrans || m.Kind != "report" {
				c.staysText(c.compose(m))
			}
		}
	})
}

func (c *club) staysText(out mailer.Outbound) {
	raw, err := out.Bytes()
	c.must(err)
	headers, _, _ := bytes.Cut(raw, []byte("\r\n\r\n"))
	c.says(string(headers), "!\nBcc")
	c.says(out.Text, "!could not be made", "!\x1b", "!\u202e")
	pages := []string{out.HTML}
	for _, a := range out.Attachments {
		switch c.says(a.Name, "!evil"); {
		case strings.Contains(a.MediaType, "html"), strings.Contains(a.MediaType, "svg"):
			pages = append(pages, string(a.Data))
		case a.Name == "orders.yaml":
			if r, err := c.Check("andromeda", "Terrans", a.Data, false); err == nil && len(r.Added) > 0 || regexp.MustCompile(`(?m)^(\{scrap|key: x$)`).Match(a.Data) {
				c.t.Errorf("the template gives orders:\n%s", a.Data)
			}
		case strings.HasPrefix(a.MediaType, "text/"):
			c.says(string(a.Data), "!\x1b", "!\u202e")
		}
	}
	for _, page := range pages {
		root, err := html.Parse(strings.NewReader(page))
		c.must(err)
		for node := range root.Descendants() {
			if node.Type == html.ElementNode && node.Data == "evil" {
				c.t.Errorf("a player made an element in %q", out.Subject)
			}
		}
	}
}

func TestALostPartDoesNotGiveAnEmpireTheNextOnesReport(t *testing.T) {
	c := newClub(t, withZorg)
	db, err := sql.Open("sqlite", filepath.Join(c.Dir, "starpost.db"))
	c.must(err)
	_, err = db.Exec("DELETE FROM parts WHERE part = 2")
	c.must(errors.Join(err, db.Close()))
	err = c.EachReport("andromeda", 0, func(r *host.Issued) error {
		if r.Self.Name != "Terrans" {
			t.Errorf("the report of %s was issued out of its place", r.Self.Name)
		}
		return nil
	})
	c.says(fmt.Sprint(err), "Krell", "damaged")
}
