//go:build !linux

package bench

// lowerPriority leaves the scheduling as it is.
func lowerPriority() {}
