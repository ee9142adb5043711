package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestACrashIsFiledAndLeavesTheLastSaveGood(t *testing.T) {
	onLinuxOnly(t)
	m := newMachine(t)
	server := m.serve()
	m.start("bot", "--join", server.address(), "--seconds", "0.5").exits(0)
	fmt.Fprintln(server.stdin, "save")
	server.prints(`(?i)saved`)

	// The runtime dies of this signal as it does of a panic.
	m.must(server.cmd.Process.Signal(syscall.SIGABRT))
	report, err := os.ReadFile(server.prints(`The report is in (.+)\n`))
	m.must(err)
	if text := string(report); !strings.HasPrefix(text, "Hearthbond ") || !strings.Contains(text, "hearthbond/game/internal/host") {
		t.Errorf("the report names no build or no code:\n%s", text)
	}
	m.await("the server to end", server.over)
	m.start("world", "check", "w").exits(0, "whole")
}
