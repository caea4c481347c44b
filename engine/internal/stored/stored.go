// Package stored owns what the generated code that saves and loads a game needs besides msgp.
package stored

import (
	"cmp"
	"iter"
	"slices"
	"unsafe"

	"github.com/tinylib/msgp/msgp"
)

// InOrder yields a map's entries by key.
func InOrder[K cmp.Ordered, V any](m map[K]V) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		keys := slices.Grow(make([]K, 0, 8), len(m)) // most maps fit, and then nothing is allocated
		for key := range m {
			keys = append(keys, key)
		}
		slices.Sort(keys)
		for _, key := range keys {
			if !yield(key, m[key]) {
				return
			}
		}
	}
}

// words are most of the bytes of a planet, so each is stored as its place here. Any
// other word is stored in full. This list is part of the format: only add to its end.
var words = [...]string{
	"wild", "subterranean", "liquid", "air", "urban", "fire",
	"medium", "small", "tiny", "large", "huge", "gas_giant", "asteroids",
	"terran", "ocean", "barren", "swamp", "desert", "tundra", "inferno", "radiated", "toxic", "gaian",
}

// AppendWord appends a string that is likely to be one of the usual words.
func AppendWord(data []byte, text string) []byte {
	for i := 0; text != "" && i < len(words); i++ {
		if words[i][0] == text[0] && words[i] == text {
			return msgp.AppendInt(data, i)
		}
	}
	return msgp.AppendString(data, text)
}

// Bytes gives a string's own memory, for reading only.
func Bytes(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// ReadString reads a word, or a string that shares the data's memory, which must never change.
func ReadString(data []byte) (text string, rest []byte, err error) {
	if len(data) > 0 && int(data[0]) < len(words) { // a small number is its own byte
		return words[data[0]], data[1:], nil
	}
	raw, rest, err := msgp.ReadStringZC(data)
	return msgp.UnsafeString(raw), rest, err
}
