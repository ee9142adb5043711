//go:build !linux

package bench

import "time"

// lowerPriority leaves the scheduling as it is.
func lowerPriority(bool) {}

// processorTime is not known here.
func processorTime() time.Duration { return 0 }
