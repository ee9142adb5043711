package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"hearthbond/assets/sound/soundtest"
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

func TestARecordingIsHeardAtTheLoudnessMeant(t *testing.T) {
	const header, frame = 46, 8 // bytes
	m := newMachine(t)
	m.write("walk.scenario", fmt.Sprintf("world w flat\njoin Astrid\nAstrid: /god\nAstrid: walk 40 0\nplace Greydwarf 44 0\nwait 10s\nrecord %q\n", m.path("walk.replay")))
	m.start("script", m.path("walk.scenario")).exits(0)
	m.start("replay", m.path("walk.replay"), "--sound", m.path("walk.wav")).exits(0, "of sound")
	wav := []byte(m.read("walk.wav"))
	if size := binary.LittleEndian.Uint32(wav[header-4:]); string(wav[:4]) != "RIFF" || int(size) != len(wav)-header {
		t.Fatalf("the file has %d bytes, and its header says %q", len(wav), wav[:header])
	}
	var left, right []float32
	for f := range slices.Chunk(wav[header:], frame) {
		left, right = append(left, math.Float32frombits(binary.LittleEndian.Uint32(f))), append(right, math.Float32frombits(binary.LittleEndian.Uint32(f[4:])))
	}
	if level := soundtest.Loudness(left, right); math.Abs(level+18) > 2.5 {
		t.Errorf("it is at %.1f LUFS", level)
	}

	m.start("replay", m.path("walk.replay"), "--sound", m.path("walk.replay")).exits(1, "new file")
	m.start("replay", m.path("walk.replay")).exits(0, "Every hash agrees")
}
