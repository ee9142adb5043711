package content_test

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

func TestATrackHasANoteAHoldOrARestOnEachBeat(t *testing.T) {
	track := content.Track{Instrument: content.Horn, Notes: []string{"a4 - | .", "f#3 - -"}}
	want := []content.Note{{Instrument: content.Horn, Pitch: 69, Beats: 2}, {}, {}, {Instrument: content.Horn, Pitch: 54, Beats: 3}, {}, {}}
	if got, err := track.Score(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestEachLandAndBossHasAThemeOfItsOwn(t *testing.T) {
	defs, heard := contenttest.Base(), map[*content.Music]bool{nil: true}
	claim := func(place string, music *content.Music) {
		if heard[music] {
			t.Errorf("%s has no theme of its own", place)
		}
		heard[music] = true
	}
	claim("a raid", defs.RaidMusic())
	for _, biome := range defs.Biomes() {
		claim(string(biome), defs.BiomeMusic(defs.BiomeNamed(biome)))
	}
	for _, prefab := range defs.Creatures() {
		if kind := defs.Creature(prefab); kind.Boss != nil {
			claim(string(prefab), defs.FightMusic(kind))
		}
	}
}

func TestAnHeirHasItsParentsThemeAndALaterThemePrevails(t *testing.T) {
	defs := contenttest.With(t, `creature.Twin.inherits = "RimeWyrm"
music.Jig = { biomes = ["Plains"], beat = 0.3, tracks = [{ instrument = "flute", notes = ["d5"] }] }`, "name_Twin = 'Twin'")
	if defs.FightMusic(defs.Creature("Twin")) != defs.FightMusic(defs.Creature("RimeWyrm")) {
		t.Error("the heir has another theme")
	}
	if got := defs.BiomeMusic(defs.BiomeNamed("Plains")).Lineage()[0]; got != "Jig" {
		t.Errorf("%s plays on the plains", got)
	}
}

func TestAFaultyTrackIsRefused(t *testing.T) {
	for notes, want := range map[string]string{
		"h4":           `"h4" is no note`,
		"c9":           `"c9" is no note`,
		"é":            `"é" is no note`,
		"d4 . -":       "the - on beat 3 has no note to hold",
		"|":            "a track has from 1 to 1024 beats",
		"d4 - - - - -": "a note is held for more than 8 seconds",
	} {
		_, err := content.Load(contenttest.Pack(t, `music.X = { beat = 2, tracks = [{ instrument = "lyre", notes = ["`+notes+`"] }] }`, ""))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", notes, err, want)
		}
	}
}
