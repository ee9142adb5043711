package play

import (
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
)

// standingIn returns the view at noon of a player at the origin, far from any shore.
func standingIn(biome terrain.BiomeID) *view.View {
	ground, land := new(terrain.Ground), new(terrain.Terrain)
	for i := range ground {
		ground[i] = terrain.Cell{Biome: contenttest.Biome(biome), Shore: math.MaxInt8}
	}
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 1)) {
		land[zone] = ground
	}
	return &view.View{Content: contenttest.Base(), Terrain: land, Time: clock.Day / 2}
}

func TestShowersAreHeardInMistButOnlyDripsBelowGround(t *testing.T) {
	var wet clock.WorldTime
	for render.RainIntensity(wet) == 0 {
		wet += clock.Day / 48
	}
	swamp, barrow := standingIn("Swamp"), standingIn("Barrow")
	swamp.Time, barrow.Time = wet, wet
	if heard := new(listener).ambience(swamp, 0); heard.Rain == 0 || heard.Drips > 0 {
		t.Errorf("in the swamp: %+v", heard)
	}
	if heard := new(listener).ambience(barrow, 0); heard.Rain+heard.Wind+heard.Surf > 0 || heard.Drips == 0 {
		t.Errorf("in a barrow: %+v", heard)
	}
}

func TestTheThemeFollowsTheLandTheHourAndTheFight(t *testing.T) {
	foe := func(prefab entity.Prefab, health float64) func(*view.View) {
		return func(v *view.View) {
			v.Actors = []entity.Actor{{Profile: entity.Profile{Prefab: prefab}, At: physics.V(10, 0), Health: health}}
		}
	}
	raid := func(distance float64) func(*view.View) {
		return func(v *view.View) {
			v.Globals.Raid = view.Raid{Kind: v.Content.Raids()[0], Home: physics.V(distance, 0)}
		}
	}
	night := func(v *view.View) { v.Time = 0 }
	for _, c := range []struct {
		name   string
		biome  terrain.BiomeID
		change func(*view.View)
		want   string
	}{
		{"night", "Plains", night, ""},
		{"night below ground", "Barrow", night, "Barrow"},
		{"a boss", "Mountains", foe("RimeWyrm", 1), "RimeWyrm"},
		{"a keeper at rest", "Barrow", foe("MoundKing", 1), "Barrow"},
		{"a keeper in a fight", "Barrow", foe("MoundKing", 0.9), "Fight"},
		{"a common foe", "Plains", foe("Wolf", 0.5), "Plains"},
		{"a raid", "Meadows", raid(20), "Fight"},
		{"a far raid", "Meadows", raid(300), "Meadows"},
	} {
		v, got := standingIn(c.biome), ""
		c.change(v)
		if music := new(listener).music(v, 0); music != nil {
			got = music.Lineage()[0]
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAStepOverABorderDoesNotChangeTheTheme(t *testing.T) {
	var l listener
	meadows, forest := standingIn("Meadows"), standingIn("BlackForest")
	first := l.music(meadows, 0)
	if l.music(forest, 2) != first || l.music(meadows, 3) != first || l.music(forest, 6) != first {
		t.Error("a short visit changes the theme")
	}
	if l.music(forest, 8) == first {
		t.Error("a stay does not")
	}
}
