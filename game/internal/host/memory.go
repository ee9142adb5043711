package host

import (
	"os"
	"runtime/debug"
)

// OwnProcess tells a host that its process does nothing else, as a dedicated server's. It gives back
// the memory that opening the world took, and from then on paces the garbage collector, unless GOGC does.
func (h *Host) OwnProcess() {
	debug.FreeOSMemory()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pacesCollector = os.Getenv("GOGC") == ""
}

// paceCollector lets the heap grow the further between collections, the more players are on. A few make
// little garbage and may be hosted on a small machine, and many would feel each collection.
func (h *Host) paceCollector() {
	const least, most = 25, 100 // percent
	if percent := min(least+len(h.peers), most); h.pacesCollector && percent != h.collectorPercent {
		h.collectorPercent = percent
		debug.SetGCPercent(percent)
	}
}
