// Package parallel shares a loop among the processor's cores.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// batchesPerCore is the least work that is worth waking a core for.
const batchesPerCore = 4

// Each calls do for every item, and returns when all the calls have. A core takes batch items at a time,
// which should be some microseconds' work. A short loop runs on the caller's goroutine, and allocates nothing.
//
// No call may write what another reads or writes, so the result never depends on the number of cores.
// If one panics, so does Each.
func Each[S, T any](shared S, items []T, batch int, do func(S, *T)) {
	batches := (len(items) + batch - 1) / batch
	if batches < 2*batchesPerCore || runtime.GOMAXPROCS(0) == 1 {
		for i := range items {
			do(shared, &items[i])
		}
		return
	}
	l := &loop[S, T]{shared: shared, items: items, batch: batch, do: do}
	l.unfinished.Add(batches)
	for range min(runtime.GOMAXPROCS(0), batches/batchesPerCore) - 1 {
		go l.work()
	}
	l.work()
	// It waits for batches and not for goroutines, so one that finds no free core holds nothing up.
	l.unfinished.Wait()
	if fault := l.fault.Load(); fault != nil {
		panic(*fault)
	}
}

type loop[S, T any] struct {
	shared S
	items  []T
	batch  int
	do     func(S, *T)

	taken      atomic.Int64 // items
	unfinished sync.WaitGroup
	fault      atomic.Pointer[string]
}

func (l *loop[S, T]) work() {
	for {
		first := int(l.taken.Add(int64(l.batch))) - l.batch
		if first >= len(l.items) {
			return
		}
		l.run(l.items[first:min(first+l.batch, len(l.items))])
	}
}

func (l *loop[S, T]) run(batch []T) {
	defer func() {
		if cause := recover(); cause != nil {
			l.fault.CompareAndSwap(nil, new(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
		}
		l.unfinished.Done()
	}()
	for i := range batch {
		l.do(l.shared, &batch[i])
	}
}
