package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// askForHugePages has the heap beyond the ballast mapped two megabytes at a time.
// Touching it a small page at a time takes a quarter of a turn, and many systems
// give huge pages only to those who ask. The block is never written to, so it
// takes no memory until it has been freed and the heap grows into it.
func askForHugePages(size int) {
	// The first huge page begins within the ballast. A kernel without them refuses, and nothing is lost.
	for _, block := range [][]byte{ballast, make([]byte, size)} {
		_ = unix.Madvise(block, unix.MADV_HUGEPAGE)
	}
	runtime.GC()
}
