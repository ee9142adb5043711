package render

import (
	"image/color"
	"math"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// floorMiddle is the middle of the first floor below the surface.
var floorMiddle = terrain.Layer(1).Bounds().Min.Add(physics.V(terrain.FloorSize/2, terrain.FloorSize/2))

// below moves a scene from the origin to the first floor, and returns the frame that shows it there.
func (s *scene) below(biome terrain.BiomeID) Frame {
	moved := *s.View
	moved.Terrain, moved.Things, moved.Actors = new(terrain.Terrain), map[entity.ID]*entity.Thing{}, nil
	for zone := range terrain.ZonesIn(physics.Around(floorMiddle, 1)) {
		moved.Terrain[zone] = new(terrain.Ground)
		for i := range moved.Terrain[zone] {
			moved.Terrain[zone][i] = terrain.Cell{Biome: contenttest.Biome(biome), Shore: math.MaxInt8}
		}
	}
	for id, t := range s.Things {
		thing := *t
		thing.At, moved.Things[id] = t.At.Add(floorMiddle), &thing
	}
	for _, a := range s.Actors {
		a.At = a.At.Add(floorMiddle)
		moved.Actors = append(moved.Actors, a)
	}
	f := s.frame()
	f.View, f.Camera.Centre = &moved, floorMiddle
	return f
}

func meadow() *scene { return landOf(contenttest.Biome("Meadows")) }

func TestRockLooksTheSameHoweverItIsCutIntoBlocks(t *testing.T) {
	whole, tiles := landOf(contenttest.Biome("BlackForest")), landOf(contenttest.Biome("BlackForest"))
	// Its middle is far out of the picture.
	whole.put("BarrowRock", 16, -14).Size = 16
	for x := 1.0; x < 32; x += 2 {
		for y := -29.0; y < 2; y += 2 {
			tiles.put("BarrowRock", x, y)
		}
	}
	shot := screenshotOf(t, whole.frame())
	if n := shot.changed(screenshotOf(t, tiles.frame()), everywhere); n > 100 {
		t.Errorf("%d pixels differ", n)
	}
	if n := shot.having(patch(3.5, -2.5, 1.4), func(c color.RGBA) bool { return !dark(c) }); n > 0 {
		t.Errorf("%d pixels of its top are not dark", n)
	}
	if c := shot.mean(patch(3, 1.3, 0.4)); dark(c) {
		t.Errorf("its south face is %v", c)
	}
}

func TestRockHidesNobody(t *testing.T) {
	s, body := meadow(), patch(1, -0.9, 0.15)
	s.spawn("Greydwarf", 1, -0.3)
	alone := screenshotOf(t, s.frame())
	s.put("BarrowRock", 1, 1)
	if n := screenshotOf(t, s.frame()).changed(alone, body); n > 0 {
		t.Errorf("rock covers %d pixels of whoever stands north of it", n)
	}
}

func TestWhatASecretSealsOffShowsOnlyOnceItIsOpen(t *testing.T) {
	s := meadow()
	s.spawn(entity.Player, -3, 1)
	secret := s.put("BarrowSecret", 1, 1)
	for _, at := range []physics.Vec{{X: 3, Y: -1}, {X: 3, Y: 3}, {X: 5, Y: 1}} {
		s.put("BarrowRock", at.X, at.Y)
	}
	empty := screenshotOf(t, s.below("Barrow"))
	hoard := s.put("BarrowHoard", 3, 1).ID
	s.spawn("Boar", 3, 0.5)
	r := New()
	x, y := testCamera.ToScreen(physics.V(3, 1.2), testSize)
	if n := screenshotWith(t, r, s.below("Barrow")).changed(empty, everywhere); n > 0 || r.Pick(s.below("Barrow"), testSize, x, y) == hoard {
		t.Errorf("a sealed hoard shows on %d pixels, or can be picked", n)
	}
	secret.Open = true
	if n := screenshotWith(t, r, s.below("Barrow")).changed(empty, patch(3, 1, 0.5)); n < 800 || r.Pick(s.below("Barrow"), testSize, x, y) != hoard {
		t.Errorf("an open hoard shows on only %d pixels, or cannot be picked", n)
	}
}

func TestBeyondAFloorsEdgeThereIsRockAndNoSea(t *testing.T) {
	s := meadow()
	s.put("BarrowRock", 1, 1)
	s.spawn(entity.Player, 55, 0)
	f := s.below("Barrow")
	f.Camera.Centre.X += terrain.FloorSize / 2
	if c := screenshotOf(t, f).mean(patch(3, 0, 1)); brightness(c) > 15 {
		t.Errorf("it is %v", c)
	}
}

func TestADungeonIsAsDarkAtNoonAsOnAWetNight(t *testing.T) {
	s := meadow()
	noon := screenshotOf(t, s.below("Barrow"))
	for RainIntensity(s.Time) < 1 || darkness(s.Time) < 1 {
		s.Time += 100
	}
	if n := screenshotOf(t, s.below("Barrow")).changed(noon, everywhere); n > 0 || !dark(noon.mean(everywhere)) {
		t.Errorf("%d pixels differ, and noon is %v", n, noon.mean(everywhere))
	}
}

func TestEveryoneIsLitBelowGround(t *testing.T) {
	beside := patch(0.9, -0.5, 0.2)
	bare := brightness(screenshotOf(t, meadow().below("Barrow")).mean(beside))
	for _, prefab := range []entity.Prefab{entity.Player, "Skeleton"} {
		s := meadow()
		s.spawn(prefab, 0, 0)
		if lit := brightness(screenshotOf(t, s.below("Barrow")).mean(beside)); lit < bare*5/4 {
			t.Errorf("a %s lifts the dark only from %d to %d", prefab, bare, lit)
		}
	}
}

func TestAThingShowsThatItIsSpentOpenOrLit(t *testing.T) {
	spend, open := func(t *entity.Thing) { t.Spent = true }, func(t *entity.Thing) { t.Open = true }
	for _, c := range []struct {
		prefab entity.Prefab
		change func(*entity.Thing)
	}{
		{"BarrowKey", spend}, {"BarrowUrn", spend}, {"BarrowTrap", spend}, {"CaveCaps", spend},
		{"BarrowGate", open}, {"LooseEarth", open}, {"BarrowGate", func(t *entity.Thing) { t.Lit = true }},
	} {
		s := meadow()
		thing := s.put(c.prefab, 0, 0)
		before := screenshotOf(t, s.frame())
		c.change(thing)
		if n := screenshotOf(t, s.frame()).changed(before, everywhere); n < 250 {
			t.Errorf("only %d pixels show the change to %+v", n, thing)
		}
	}
}

func TestATraderWhoIsAwayIsNotDrawn(t *testing.T) {
	s := meadow()
	bare := screenshotOf(t, s.frame())
	s.put("Haldor", 0, 0).Spent = true
	if n := screenshotOf(t, s.frame()).changed(bare, everywhere); n > 0 {
		t.Errorf("%d pixels show", n)
	}
}

func TestACarriedLightReachesFartherThanAPlayersOwn(t *testing.T) {
	s, far := meadow(), patch(4.4, 0, 0.5)
	s.Content = contenttest.With(t, `item.Lamp = { light = { radius = 6 } }`, "name_Lamp = 'Lamp'")
	player := s.spawn(entity.Player, 0, 0)
	own := brightness(screenshotWith(t, New(), s.below("Barrow")).mean(far))
	player.Light = "Lamp"
	if lit := brightness(screenshotWith(t, New(), s.below("Barrow")).mean(far)); lit < own*3/2 {
		t.Errorf("it lifts the dark only from %d to %d", own, lit)
	}
}

func TestNightSightLiftsSomeOfADungeonsDark(t *testing.T) {
	s := meadow()
	plain := brightness(screenshotOf(t, s.below("Barrow")).mean(everywhere))
	s.Self.Gift.NightSight = 0.5
	if lifted := brightness(screenshotOf(t, s.below("Barrow")).mean(everywhere)); lifted < plain*5/4 {
		t.Errorf("it goes only from %d to %d", plain, lifted)
	}
}
