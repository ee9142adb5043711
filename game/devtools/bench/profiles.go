package bench

import (
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
)

// profiles are the files for the profiles that were asked for. They are made
// first, so that a bad path does not waste a run.
type profiles struct{ cpu, heap *os.File }

func createProfiles(o Options) (p profiles, err error) {
	if o.CPUProfile != "" {
		p.cpu, err = os.Create(o.CPUProfile)
	}
	if o.HeapProfile != "" && err == nil {
		p.heap, err = os.Create(o.HeapProfile)
	}
	if err != nil {
		p.close()
		return p, fmt.Errorf("cannot write a profile: %w", err)
	}
	return p, nil
}

// during profiles the processor through some work, and the heap at its end.
func (p profiles) during(work func() error) error {
	if p.cpu != nil {
		if err := pprof.StartCPUProfile(p.cpu); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if err := work(); err != nil || p.heap == nil {
		return err
	}
	runtime.GC() // a heap profile is as of the last collection
	return pprof.WriteHeapProfile(p.heap)
}

// close is safe on a file that was not asked for.
func (p profiles) close() {
	p.cpu.Close()
	p.heap.Close()
}
