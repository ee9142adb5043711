package bench

import (
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// lowerPriority keeps this process from pushing the host off a core. Linux schedules
// each thread by itself, and new ones inherit.
func lowerPriority() {
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			_ = unix.SchedSetAttr(id, &unix.SchedAttr{Policy: unix.SCHED_BATCH, Nice: 10}, 0) // at worst the figures are noisier
		}
	}
}
