//go:build !windows

package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// UntilStopped returns a context that ends on Ctrl+C, on SIGTERM, and when the
// terminal is closed. Later signals are caught too, so that none cuts a save short.
func UntilStopped() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // nohup asks to outlive the terminal
		signals = append(signals, syscall.SIGHUP)
	}
	// A log line to a closed pipe would end the process before it had saved, and
	// a background job's read from its terminal would halt it. Now both just fail.
	signal.Ignore(syscall.SIGPIPE, syscall.SIGTTIN)
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	return ctx
}
