//go:build unix

package game

import (
	"os/signal"
	"syscall"
)

// keepRunningInBackground makes a background job's read from its terminal
// fail, and a write to a closed pipe too. Either would otherwise halt the server.
func keepRunningInBackground() { signal.Ignore(syscall.SIGTTIN, syscall.SIGPIPE) }
