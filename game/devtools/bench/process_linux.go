package bench

import (
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// lowerPriority keeps this process from pushing the host off a core. Linux schedules
// each thread by itself, and new ones inherit.
func lowerPriority(idle bool) {
	priority := unix.SchedAttr{Policy: unix.SCHED_BATCH, Nice: 10}
	if idle {
		priority.Policy = unix.SCHED_IDLE
	}
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			_ = unix.SchedSetAttr(id, &priority, 0) // at worst the figures are noisier
		}
	}
}

// processorTime returns what all of this process's threads have used.
func processorTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &used) // every Linux has that clock
	return time.Duration(used.Nano())
}
