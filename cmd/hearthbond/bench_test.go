package main

import "testing"

func TestTheBenchmarkPrintsJSONAndKeepsAWorldThatPassesItsCheck(t *testing.T) {
	m := newMachine(t)
	m.start("bench", "--players", "257").exits(exitUsage, "from 1 to 256 players")
	m.start("bench", "--players", "2", "--creatures", "4", "--seconds", "0.2", "--warmup", "0", "--json", "--keep", m.data).
		exits(0, `"awake_creatures":4,`)
	m.start("world", "check", "bench").exits(0, "whole")
}
