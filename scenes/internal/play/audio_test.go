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
	return &view.View{Content: contenttest.Base(), Terrain: land, Space: physics.NewSpace(), Time: clock.Day / 2}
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
		want   string // with a ! in danger
	}{
		{"night", "Plains", night, ""},
		{"night below ground", "Barrow", night, "Barrow"},
		{"a boss", "Mountains", foe("RimeWyrm", 1), "RimeWyrm"},
		{"a keeper at rest", "Barrow", foe("MoundKing", 1), "Barrow!"},
		{"a keeper in a fight", "Barrow", foe("MoundKing", 0.9), "Fight"},
		{"a wounded boss", "Mountains", foe("RimeWyrm", 0.4), "RimeWyrm!"},
		{"a common foe", "Plains", foe("Greydwarf", 1), "Plains!"},
		{"a foe by night", "Plains", func(v *view.View) { night(v); foe("Greydwarf", 1)(v) }, "Plains!"},
		{"a foe in ambush", "Plains", func(v *view.View) { foe("Greydwarf", 1)(v); v.Actors[0].Act = entity.Lurking }, "Plains"},
		{"a tame wolf", "Plains", func(v *view.View) { foe("Wolf", 1)(v); v.Actors[0].Care.Tamed = true }, "Plains"},
		{"a boar at peace", "Plains", foe("Boar", 1), "Plains"},
		{"a boar that strikes", "Plains", func(v *view.View) { foe("Boar", 1)(v); v.Actors[0].Act = entity.WindingUp }, "Plains!"},
		{"a foe behind a wall", "Plains", func(v *view.View) {
			foe("Greydwarf", 1)(v)
			v.Space.Insert(physics.Collider{Shape: physics.Circle(physics.V(5, 0), 1), Layer: physics.Wall})
		}, "Plains"},
		{"home by night", "Plains", func(v *view.View) { night(v); v.Self.Bed = 1 }, "Home"},
		{"far from home", "Plains", func(v *view.View) { v.Self.Bed, v.Self.BedAt = 1, physics.V(40, 0) }, "Plains"},
		{"a raid", "Meadows", raid(20), "Fight"},
		{"a far raid", "Meadows", raid(300), "Meadows"},
	} {
		v, got := standingIn(c.biome), ""
		c.change(v)
		heard := new(listener).ambience(v, 0)
		if heard.Music != nil {
			got = heard.Music.Lineage()[0]
		}
		if heard.Danger {
			got += "!"
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAStepOverABorderDoesNotChangeTheTheme(t *testing.T) {
	var l listener
	meadows, forest := standingIn("Meadows"), standingIn("BlackForest")
	first := l.ambience(meadows, 0).Music
	if l.ambience(forest, 2).Music != first || l.ambience(meadows, 3).Music != first || l.ambience(forest, 6).Music != first {
		t.Error("a short visit changes the theme")
	}
	if l.ambience(forest, 8).Music == first {
		t.Error("a stay does not")
	}
}

func TestDangerOutlastsALullAndThenEnds(t *testing.T) {
	var l listener
	v := standingIn("Meadows")
	v.Actors = []entity.Actor{{Profile: entity.Profile{Prefab: "Greydwarf"}, Health: 1}}
	l.ambience(v, 0)
	if v.Actors = nil; !l.ambience(v, 3).Danger || l.ambience(v, 7).Danger {
		t.Error("the danger ends at once, or never")
	}
}
