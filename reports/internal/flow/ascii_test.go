package flow

import "testing"

func TestEveryByteIsToldFromPrintableASCIIInEveryPlace(t *testing.T) {
	const plain = "the quick brown fox"
	for b := range 256 {
		for length := range len(plain) + 1 {
			for at := range length {
				text := []byte(plain[:length])
				if text[at] = byte(b); ASCII(string(text)) != (b >= ' ' && b <= '~') {
					t.Fatalf("byte %#x at %d of %d is misjudged", b, at, length)
				}
			}
		}
	}
}
