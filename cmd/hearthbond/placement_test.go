package main

import (
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
)

func TestPlacementIsCheckedWithNoDisplay(t *testing.T) {
	m := newMachine(t)
	m.start("placement", "--seed", "2", "--cases", "5", "--out", m.path("out"), "--no-pictures").exits(0, "26 cases", "0 violations")
	m.start("script", m.path("out/open-hut.scenario")).exits(0, "1 passed")
	m.start("placement", "--cases", "0", "--out", m.path("out")).exits(2, "--no-pictures")
}

func TestBadInputToThePlacementCheckExitsWith2(t *testing.T) {
	m := newMachine(t)
	m.write("file", "")
	for saying, args := range map[string][]string{
		"0 or more":      {"--cases", "-1"},
		"cannot write":   {"--out", m.path("file/out")},
		"is not a place": {"--world", "w", "--at", "here"},
		"--at":           {"--world", "w"},
		"does not exist": {"--world", "w", "--at", "1,2"},
	} {
		m.start(append([]string{"placement", "--no-pictures", "--out", m.path("out")}, args...)...).exits(2, saying)
	}
}

func TestCheckingAPlaceLeavesTheWorldAsItWas(t *testing.T) {
	m := newMachine(t)
	m.makeWorld()
	before := m.read("worlds/w.world")
	check := []string{"placement", "--no-pictures", "--out", m.path("out"), "--world", "w", "--at"}
	m.start(append(check, "-40,12.5")...).exits(0, "0 violations")
	m.start(append(check, "5000,0")...).exits(2, "outside the world")
	if m.read("worlds/w.world") != before {
		t.Error("the world's file changed")
	}
}

func TestTheSheetAndThePicturesAreDrawnByTheRenderer(t *testing.T) {
	d := newDesktop(t)
	d.makeWorld()
	d.start("placement", "--world", "w", "--at", "0,5", "--out", d.path("out")).exits(0)
	for _, name := range []string{"sheet.png", "place.png"} {
		picture, err := png.Decode(strings.NewReader(d.read("out/" + name)))
		d.must(err)
		if rgba, ok := picture.(*image.RGBA); !ok || !showsMeadow(rgba) || name == "place.png" && !showsDoor(rgba) {
			t.Errorf("%s does not show a door in a meadow", name)
		}
	}
}

func (m *machine) makeWorld() {
	server := m.serve()
	server.address()
	fmt.Fprintln(server.stdin, "stop")
	server.exits(0)
}
