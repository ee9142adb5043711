package main

import (
	"fmt"
	"os"
	"syscall"
	"testing"
)

// servedOnce leaves the world w, stopped, with one backup.
func (m *machine) servedOnce() {
	server := m.serve()
	server.address()
	fmt.Fprintln(server.stdin, "stop")
	server.exits(0)
}

func TestARunningWorldIsCheckedAndBackedUpButNotRestored(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	server.address()
	m.start("world", "check", "w").exits(0)
	m.start("world", "backup", "w").exits(0)
	m.start("world", "list").exits(0, "\nw      7 ", "in use")
	m.start("world", "restore", "w", "--list").exits(0, "manual")
	m.start("world", "restore", "w").exits(exitFailed, "in use")
}

func TestAServerSavesWhenItsTerminalIsClosed(t *testing.T) {
	onLinuxOnly(t)
	server := newMachine(t).serve()
	server.address()
	server.must(server.cmd.Process.Signal(syscall.SIGHUP))
	server.exits(0, "saved and closed")
}

func TestAServerWhoseFileIsReplacedSaysSoAndKeepsBoth(t *testing.T) {
	onLinuxOnly(t)
	m := newMachine(t)
	server := m.serve()
	server.address()
	m.write("t", "what a sync tool brought")
	m.must(os.Rename(m.path("t"), m.path("worlds/w.world")))
	fmt.Fprintln(server.stdin, "stop")
	server.exits(0, "w.world.replaced-1")
	m.start("world", "check", "w").exits(0)
	if m.read("worlds/w.world.replaced-1") != "what a sync tool brought" {
		t.Error("the other file is lost")
	}
}

func TestADeletedWorldIsListedAndNotMadeAnew(t *testing.T) {
	m := newMachine(t)
	m.servedOnce()
	m.must(os.Remove(m.path("worlds/w.world")))
	m.start("world", "list").exits(0, "lost its file")
	server := m.serve("--seed", "8")
	fmt.Fprintln(server.stdin, "stop")
	server.exits(exitFailed, "world restore")
	m.start("world", "restore", "w", "1").exits(0)
	m.start("world", "list").exits(0, "\nw      7 ")
}

func TestAStartThatFailsMakesNoWorld(t *testing.T) {
	onLinuxOnly(t)
	taken := newMachine(t).serve().address()
	m := newMachine(t)
	m.start("serve", "--world", "a", "--listen", taken).exits(exitFailed, "cannot listen")
	m.start("host", "--world", "b", "--character", "c", "--listen", taken).exits(exitFailed, "cannot listen")
	m.start("play", "--world", "c", "--character", "c").exits(exitFailed, "no display")
	m.start("world", "list").exits(0, "no worlds")
}

func TestADamagedWorldIsSalvagedAndPlayedOn(t *testing.T) {
	m := newMachine(t)
	m.servedOnce()
	whole := m.read("worlds/w.world")
	m.write("worlds/w.world", whole[:len(whole)/2])
	m.start("world", "check", "w").exits(exitFailed, "world salvage")
	m.start("world", "salvage", "w").exits(0, "w.world.salvaged-1")
	m.start("world", "restore", "w", m.path("worlds/w.world.salvaged-1")).exits(0)
	m.start("world", "check", "w").exits(0)
}
