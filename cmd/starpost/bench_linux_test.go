package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"starpost/cmd/internal/mailtest"
)

var (
	small = workload{"standard", 8, 100, 20}
	large = workload{"standard", 78, 500, 20}
	young = workload{"standard", 78, 500, 5}
	huge  = workload{"standard", 780, 5000, 5}
	old   = workload{"standard", 78, 500, 200}
)

const (
	runTurn     = "turn run g"
	textReports = "report g --all --out reports"
)

// BenchmarkTurn runs a turn whose orders are in, and writes every report.
func BenchmarkTurn(b *testing.B) {
	for _, w := range []workload{small, large, young, huge, old} {
		b.Run(w.String(), func(b *testing.B) { measure(b, w.ordered(b), runTurn, textReports) })
	}
	b.Run(large.String()+"+pdf+png", func(b *testing.B) {
		measure(b, large.ordered(b), runTurn, textReports+" --format text,pdf,png")
	})
}

// BenchmarkThinking runs a turn with the orders in, and with the computer writing them all.
func BenchmarkThinking(b *testing.B) {
	b.Run("without", func(b *testing.B) { measure(b, large.ordered(b), runTurn) })
	b.Run("with", func(b *testing.B) { measure(b, large.played(b), runTurn) })
}

// BenchmarkCheck checks and forecasts thirty orders.
func BenchmarkCheck(b *testing.B) {
	for _, w := range []workload{large, huge} {
		b.Run(w.String(), func(b *testing.B) {
			game := w.played(b)
			var report struct{ Colonies []struct{ Name string } }
			game.query(&report, "report", "g", firstEmpire, "--json")
			var suggested struct{ Orders []string }
			game.query(&suggested, "orders", "suggest", "g", firstEmpire, "--json")
			for count := 1; len(suggested.Orders) < 30; count++ {
				suggested.Orders = append(suggested.Orders, fmt.Sprintf("{build: Scout, at: %s, count: %d}", report.Colonies[0].Name, count))
			}
			file := filepath.Join(b.TempDir(), "orders.yaml")
			mailtest.Must(b, os.WriteFile(file, []byte("orders:\n- "+strings.Join(suggested.Orders[:30], "\n- ")), 0o600))
			measure(b, game, "orders check g "+firstEmpire+" "+file)
		})
	}
}

// BenchmarkCommands times what a GM types, in each scenario, at its usual size and at ten times it.
func BenchmarkCommands(b *testing.B) {
	commands := []string{
		runTurn, runTurn + " --dry-run", "turn verify g", "turn rollback g --to 5", "status g", "player list g", "mail outbox",
		"orders suggest g EMPIRE", "orders show g EMPIRE", "gm show g", "gm note g Welcome", "gm override g victory.turn_limit=70",
		"game export g g.starpost", "rules g", "rules g --format pdf --out rules.pdf", "report g EMPIRE",
	}
	for _, format := range strings.Fields("text pdf json html png svg orders") {
		commands = append(commands, textReports+" --format "+format)
	}
	for _, w := range []workload{
		{"standard", 8, 0, 10}, {"standard", 80, 0, 10}, {"classic", 8, 0, 10}, {"classic", 80, 0, 10},
		{"frontier", 8, 0, 10}, {"frontier", 80, 0, 10}, {"quadrant", 8, 0, 10}, {"quadrant", 80, 0, 10}, {"uprising", 2, 0, 10},
	} {
		b.Run(w.String(), func(b *testing.B) {
			game := w.played(b)
			b.Run("new", func(b *testing.B) { measure(b, game, "new other "+w.options()) })
			for _, command := range commands {
				b.Run(command, func(b *testing.B) { measure(b, game, strings.Replace(command, "EMPIRE", game.empires()[0], 1)) })
			}
		})
	}
}
