package parallel

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestAFailureStopsNothingElse(t *testing.T) {
	done, refused := make([]int, 100), errors.New("refused")
	err := Each(done, func(i, _ int) error {
		switch done[i]++; i {
		case 3:
			return refused
		case 7:
			panic("broken")
		}
		return nil
	})
	if !errors.Is(err, refused) || !strings.HasPrefix(err.Error(), "refused\ninternal fault: broken") {
		t.Errorf("the faults are given as %v", err)
	}
	if slices.Min(done) != 1 || slices.Max(done) != 1 {
		t.Errorf("each item is to be done once, not %v", done)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	err := Guard(func() error {
		Must(make([]int, 10), func(i, zero int) { _ = i / zero })
		return nil
	})
	if err == nil || strings.Count(err.Error(), "divide by zero") != 1 {
		t.Errorf("the caller met %v", err)
	}
}
