// Package fuzztest holds what the fuzz tests of several parsers share.
package fuzztest

import (
	"runtime/metrics"
	"testing"
)

// LimitMemory fails a test that allocates more than so many bytes from now until it ends.
func LimitMemory(t testing.TB, most int) {
	before := allocated()
	t.Cleanup(func() {
		if used := allocated() - before; used > uint64(most) {
			t.Errorf("%d bytes were allocated, and the most is %d", used, most)
		}
	})
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
