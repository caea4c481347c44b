// Package parallel owns the spreading of independent work over the processor's cores.
package parallel

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Each does some work for every item, and joins the errors in the items' order.
// One that fails, or panics, does not stop the rest.
func Each[T any](items []T, work func(int, T) error) error { return errors.Join(each(items, work)...) }

func each[T any](items []T, work func(int, T) error) []error {
	faults := make([]error, len(items))
	var taken atomic.Int64
	worker := func() {
		for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
			faults[i] = Guard(func() error { return work(i, items[i]) })
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
	return faults
}

// Must is Each for work that cannot fail. The first item's panic reaches the caller.
func Must[T any](items []T, work func(int, T)) {
	faults := each(items, func(i int, item T) error {
		work(i, item)
		return nil
	})
	if err := cmp.Or(faults...); err != nil {
		panic(err)
	}
}

// Do is Each for jobs that differ.
func Do(jobs ...func() error) error {
	return Each(jobs, func(_ int, job func() error) error { return job() })
}

// Guard turns a panic into an error, so that one game or report cannot stop the rest.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal fault: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
