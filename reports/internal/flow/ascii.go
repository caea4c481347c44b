package flow

import "encoding/binary"

// ASCII reports whether a text is all printable ASCII, as nearly all are. It
// looks at eight bytes at a time, since every byte of a report passes through.
func ASCII(text string) bool {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	odd := func(word uint64) uint64 { return word | (word + ones) | (word - ones*' ') } // a byte is above 127, is 127, or is below a space
	var found uint64
	// The last bytes are read over some that have been already, since a loop over a few is hard to foresee.
	switch n := len(text); {
	case n >= 8:
		found = odd(binary.LittleEndian.Uint64([]byte(text[n-8:])))
		for ; len(text) > 8; text = text[8:] {
			found |= odd(binary.LittleEndian.Uint64([]byte(text[:8])))
		}
	case n >= 4:
		found = odd(uint64(binary.LittleEndian.Uint32([]byte(text[:4]))) | uint64(binary.LittleEndian.Uint32([]byte(text[n-4:])))<<32)
	case n > 0:
		return max(text[0]-' ', text[n/2]-' ', text[n-1]-' ') <= '~'-' '
	}
	return found&tops == 0
}
