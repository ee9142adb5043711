package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestACrashIsFiledWithARecordingAndLeavesTheLastSaveGood(t *testing.T) {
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
	m.start("replay", server.prints(`The last minutes of the game are in (.+)\n`)).exits(0, "Every hash agrees")
	m.await("the server to end", server.over)
	m.start("world", "check", "w").exits(0, "whole")
}

func TestAServerThatWasKilledKeepsItsLastMinutesWhenItStartsAgain(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	m.start("bot", "--join", server.address(), "--seconds", "0.5").exits(0)
	fmt.Fprintln(server.stdin, "record")
	asked := server.prints(`The last minutes are in (.+\.replay)`)
	m.must(server.cmd.Process.Kill())
	m.await("the server to end", server.over)

	for _, file := range []string{asked, m.serve().prints(`recording=(.+\.replay)`)} {
		m.start("replay", file).exits(0, "Every hash agrees")
	}
	m.must(os.Truncate(asked, 5000))
	m.start("replay", asked).exits(1, "cut short")
}
