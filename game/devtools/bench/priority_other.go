//go:build !linux

package bench

// giveWay leaves the scheduling as it is.
func giveWay() {}
