package main

import (
	"fmt"
	"testing"
)

func TestAScenariosRecordingIsReplayedAndACutOneIsRefused(t *testing.T) {
	m := newMachine(t)
	m.write("walk.scenario", fmt.Sprintf("world w flat\njoin Astrid\nplace Boar 5 5 by Astrid\nwait 3s\nrecord %q\n", m.path("walk.replay")))
	m.start("script", m.path("walk.scenario")).exits(0)
	m.start("replay", "--check", m.path("walk.replay")).exits(0, "Every hash agrees")

	whole := m.read("walk.replay")
	m.write("cut.replay", whole[:len(whole)/2])
	m.start("replay", m.path("cut.replay")).exits(1, "cut.replay")
}

func TestTheSimulatorEndsWithItsSummary(t *testing.T) {
	newMachine(t).start("simulate", "--seed", "2", "--minutes", "1", "--players", "2").exits(0, "seed 2 passed: 2 players, 1 minutes")
}
