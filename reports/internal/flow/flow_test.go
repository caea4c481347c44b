package flow

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBytesAreWrappedAndHeldAsIfEachWordWereMeasured(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	length := func(text string) float64 { return float64(len(text)) }
	for range 5000 {
		letters := make([]byte, dice.IntN(60))
		for i := range letters {
			letters[i] = "abcdefghijkl    \n"[dice.IntN(17)]
		}
		text, width := string(letters), float64(dice.IntN(20))
		if got, want := Wrap(nil, text, width, nil), Wrap(nil, text, width, length); !slices.Equal(got, want) {
			t.Fatalf("%q in %v columns is %q, not %q", text, width, got, want)
		}
		got, want := Column{Least: width / 2}, Column{Least: width / 2}
		got.Hold(text, 12, nil)
		if want.Hold(text, 12, length); got != want {
			t.Fatalf("%q needs %v, not %v", text, want, got)
		}
	}
}
