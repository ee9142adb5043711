package render

import (
	"image/color"
	"math"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// opening is the middle of a portal that stands at the origin.
var opening = patch(0, -1.1, 0.4)

func TestTownDoorIsBlueWhereAWoodPortalIsNot(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	portal := s.put("portal_wood", 0, 0)
	if c := screenshotOf(t, s.frame()).mean(opening); max(c.R, c.G, c.B) > 170 || blue(c) {
		t.Errorf("an unlinked portal's opening is %v, not the ground", c)
	}
	portal.Lit = true
	if c := screenshotOf(t, s.frame()).mean(opening); c.R < 220 || c.G > c.R || c.B > c.G {
		t.Errorf("a linked portal's opening is %v, not ember", c)
	}
	portal.Prefab = townportal.DoorPrefab
	if c := screenshotOf(t, s.frame()).mean(opening); !blue(c) {
		t.Errorf("a town door's opening is %v, not blue", c)
	}
}

func TestPortalsBackDiffersFromItsFront(t *testing.T) {
	for _, prefab := range []entity.Prefab{townportal.DoorPrefab, "portal_wood"} {
		s := landOf(contenttest.Biome("Meadows"))
		portal := s.put(prefab, 0, 0)
		front := screenshotOf(t, s.frame())
		portal.Yaw = math.Pi
		if n := screenshotOf(t, s.frame()).changed(front, patch(0, -2.4, 0.7)); n < 300 {
			t.Errorf("turning %s round changes only %d pixels of its lintel", prefab, n)
		}
	}
}

func TestDoorShowsBlueAtAnyYaw(t *testing.T) {
	s := landOf(contenttest.Biome("Plains"))
	door := s.put(townportal.DoorPrefab, 0, 0)
	for degrees := 0.0; degrees < 360; degrees += 22.5 {
		door.Yaw = degrees * math.Pi / 180
		if n := screenshotOf(t, s.frame()).having(everywhere, func(c color.RGBA) bool { return blue(c) && c.B > 200 }); n < 600 {
			t.Errorf("at yaw %v the door has only %d bright blue pixels", degrees, n)
		}
	}
}

func TestSolidsAreDrawnOnTheirCollidersAtAnyYaw(t *testing.T) {
	// Snow is bluish even in shadow; timber, stone and outlines are not.
	built := func(c color.RGBA) bool { return int(c.B) < int(c.R)+8 }
	s := landOf(contenttest.Biome("Mountains"))
	thing := s.put("", 0, 0)
	for _, prefab := range []entity.Prefab{"portal_wood", "woodwall", "RuinWall", "wood_door", "bed"} {
		for _, degrees := range []float64{0, 35, 90, 135, 200} {
			thing.Prefab, thing.Yaw = prefab, degrees*math.Pi/180
			shot := screenshotOf(t, s.frame())
			for _, c := range contenttest.Base().Colliders(nil, thing) {
				if c.Layer&physics.Solid == 0 {
					continue
				}
				for _, end := range []float64{-0.8, 0.8} {
					at := c.Shape.Center.Add(c.Shape.Axis.Scale(end * c.Shape.Half.X))
					if shot.having(patch(at.X, at.Y-0.1, 0.15), built) < 40 {
						t.Errorf("%s at yaw %v has nothing standing at %v", prefab, degrees, at)
					}
				}
			}
		}
	}
}

func TestATurnedFramesPostsStandStraightOverTheirFeet(t *testing.T) {
	built := func(c color.RGBA) bool { return int(c.B) < int(c.R)+8 }
	s := landOf(contenttest.Biome("Mountains"))
	portal := s.put("portal_wood", 0, 1)
	for degrees := 22.5; degrees < 170; degrees += 22.5 {
		portal.Yaw = degrees * math.Pi / 180
		shot := screenshotOf(t, s.frame())
		for _, side := range []float64{-1, 1} {
			foot := portal.At.Add(physics.Heading(portal.Yaw).Scale(side * content.PortalPostOffset))
			for _, height := range []float64{0.5, 1.5, 2.6} {
				if at := patch(foot.X, foot.Y-height, 0.05); shot.having(at, built) < at.Dx()*at.Dy()*3/4 {
					t.Errorf("at yaw %v no post is %v m over the foot at %v", degrees, height, foot)
				}
			}
		}
	}
}

func TestFieldIsBlueOnAnyGroundAndShowsWhatIsBehindIt(t *testing.T) {
	inside := patch(0, -0.9, 0.3)
	var grounds []color.RGBA
	for _, biome := range []terrain.Biome{contenttest.Biome("Meadows"), contenttest.Biome("BlackForest"), contenttest.Biome("Mountains"), contenttest.Biome("Plains")} {
		s := landOf(biome)
		s.put(townportal.FieldPrefab, 0, 0)
		empty := screenshotOf(t, s.frame())
		c := empty.mean(inside)
		if !blue(c) {
			t.Errorf("on biome %d the field is %v", biome, c)
		}
		for _, other := range grounds {
			if gap(c, other) < 15 {
				t.Errorf("the field hides the ground: it is %v on one and %v on another", c, other)
			}
		}
		grounds = append(grounds, c)
		s.spawn(entity.Player, 0, 0)
		if n := screenshotOf(t, s.frame()).changed(empty, inside); n < 100 {
			t.Errorf("on biome %d a player in the field changes only %d pixels", biome, n)
		}
	}
}

func TestBondStoneHasItsTintsHueAndKeepsItsShading(t *testing.T) {
	for model, tint := range map[entity.Prefab]entity.Tint{"piece_beehive": 0xd9763a, "darkwood_wolf": 0x8fc7f2, "piece_totem": 0x7fbf5a} {
		s, trunk := landOf(contenttest.Biome("Meadows")), patch(0, -0.75, 0.22)
		stone := s.put(entity.StonePrefix+"Boar", 0, 0)
		stone.Model, stone.Tint = model, tint
		shot := screenshotOf(t, s.frame())
		r, g, b := tint.RGB()
		if got, want := hue(shot.mean(trunk)), hue(color.RGBA{r, g, b, 0xff}); math.Abs(math.Remainder(got-want, 360)) > 10 {
			t.Errorf("%s has hue %.0f, want %.0f", model, got, want)
		}
		middle := brightness(shot.mean(trunk))
		darker := shot.having(trunk, func(c color.RGBA) bool { return brightness(c) < middle-20 })
		lighter := shot.having(trunk, func(c color.RGBA) bool { return brightness(c) > middle+10 })
		if darker < 20 || lighter < 20 {
			t.Errorf("%s is flat: %d darker and %d lighter pixels", model, darker, lighter)
		}
	}
}

func TestAHoveredFieldStillShowsWhatIsBehindIt(t *testing.T) {
	s := landOf(contenttest.Biome("BlackForest"))
	f, inside := s.frame(), patch(0, -0.8, 0.25)
	field := s.put(townportal.FieldPrefab, 0, 0).ID
	s.spawn(entity.Player, 0, 0)
	plain := screenshotOf(t, f).mean(inside)
	f.Hover = field
	if hovered := screenshotOf(t, f).mean(inside); gap(hovered, plain) > 15 {
		t.Errorf("hovering turns %v into %v", plain, hovered)
	}
}

func TestADoorNeverHidesAPlayerBehindIt(t *testing.T) {
	for _, behind := range []float64{0.6, 1.2, 2.1} {
		s, chest := landOf(contenttest.Biome("Meadows")), patch(0, 2-behind-0.6, 0.15)
		s.put(townportal.DoorPrefab, 0, 2)
		viking := s.spawn(entity.Player, 0, 2-behind)
		first := screenshotOf(t, s.frame())
		viking.Looks.Tunic++
		if n := screenshotOf(t, s.frame()).changed(first, chest); n < 20 {
			t.Errorf("%v m behind a door, only %d pixels of a tunic show", behind, n)
		}
	}
}

func TestOnlyTheTravellerSeesTheTunnelAndNotWithReducedFlashing(t *testing.T) {
	s, corner := landOf(contenttest.Biome("Meadows")), patch(-4, 3, 0.5)
	traveller := s.spawn(entity.Player, 0, 0).ID
	for _, c := range []struct {
		viewer          entity.ID
		reduced, tunnel bool
	}{{traveller, false, true}, {traveller, true, false}, {traveller + 1, false, false}} {
		r, f := New(), s.frame()
		s.Self.ID, f.ReducedFlashing = c.viewer, c.reduced
		r.Cue(cue.Cue{Kind: cue.Travel, Who: traveller}, f.Seconds)
		if seen := screenshotWith(t, r, f).mean(corner); blue(seen) != c.tunnel {
			t.Errorf("%+v: the corner is %v", c, seen)
		}
	}
}

func TestABondStoneHasRunesRoundItAndASpiritOverIt(t *testing.T) {
	s := landOf(contenttest.Biome("BlackForest"))
	stone := s.put(entity.StonePrefix+"Boar", 0, 0)
	stone.Model, stone.Tint = "piece_beehive", 0xd9763a
	shot, pale := screenshotOf(t, s.frame()), func(c color.RGBA) bool { return brightness(c) > 150 }
	if ring, spirit := shot.having(patch(1.1, 0, 0.3), pale), shot.having(patch(0, -2, 0.4), pale); ring < 20 || spirit < 150 {
		t.Errorf("%d pale pixels lie beside it, and %d above", ring, spirit)
	}
}
