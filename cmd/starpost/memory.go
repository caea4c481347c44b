package main

import (
	"os"
	"runtime/debug"
)

// Garbage is collected when it comes to leastGarbage and half of what is live. Most
// commands have ended by then, and PDFs, which make garbage fast, use the same pages over.
const (
	leastGarbage   = 60 << 20
	garbagePercent = 50
)

// ballast is how Go is told of leastGarbage. It is never written to, so it takes no memory itself.
var ballast []byte

// paceCollector trades memory for time, unless the environment has its own wishes.
func paceCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(-1)
	ballast = make([]byte, leastGarbage*100/garbagePercent)
	askForHugePages(2 * leastGarbage)
	debug.SetGCPercent(garbagePercent)
}
