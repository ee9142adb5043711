// Package testsize tells tests how much to try. The usual run is quick, and `go run ./cmd/check -long` asks for more.
package testsize

import "os"

// Variable is set in the environment of a long run.
const Variable = "HEARTHBOND_LONG_TESTS"

// Long reports whether this is a long run.
func Long() bool { return os.Getenv(Variable) != "" }

// Of returns the size for this run.
func Of[T any](usual, long T) T {
	if Long() {
		return long
	}
	return usual
}
