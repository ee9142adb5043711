package render

import (
	"image/color"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// paleToAnyEye reports whether a colour is light even to one who sees no red, or no green.
func paleToAnyEye(c color.RGBA) bool { return min(c.R, c.G) > 190 }

func TestATellsRimAndProgressAreNotShownByRedAlone(t *testing.T) {
	for _, biome := range []terrain.BiomeID{"Meadows", "Swamp", "Cinderlands"} {
		s, r := landOf(contenttest.Biome(biome)), New()
		f := s.frame()
		before := screenshotWith(t, r, f)
		r.Cue(cue.Cue{Kind: cue.Warning, Size: 2, Ticks: clock.Second}, f.Seconds)
		f.Seconds += 0.5
		shot := screenshotWith(t, r, f)
		if rim := patch(1.9, 0, 0.3); shot.having(rim, paleToAnyEye) < before.having(rim, paleToAnyEye)+15 {
			t.Errorf("in the %s the rim has %d pale pixels", biome, shot.having(rim, paleToAnyEye))
		}
		greenish := func(c color.RGBA) bool { return c.G > 150 }
		if fill := patch(1, 0, 0.3); shot.having(fill, greenish) < before.having(fill, greenish)+15 {
			t.Errorf("in the %s the edge of the fill has %d light pixels", biome, shot.having(fill, greenish))
		}
	}
}

func TestAGhostThatDoesNotFitAndADoomedAnimalHaveASign(t *testing.T) {
	s := landOf(contenttest.Biome("BlackForest"))
	boar := s.spawn("Boar", 3, 0).ID
	f := s.frame()
	f.Ghost = &Ghost{Thing: entity.Thing{Prefab: "wood_floor", At: physics.V(-2, 0)}}
	red := screenshotOf(t, f)
	f.Doomed = []entity.ID{boar}
	if n := screenshotOf(t, f).changed(red, patch(3, -1.7, 0.25)); n < 100 {
		t.Errorf("%d pixels change over a doomed boar", n)
	}
	if n := red.having(patch(-2, -0.5, 0.3), func(c color.RGBA) bool { return brightness(c) < 60 }); n < 60 {
		t.Errorf("the ghost's sign has %d dark pixels", n)
	}
}
