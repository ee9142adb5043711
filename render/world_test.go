package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"hearthbond/assets"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

func TestEveryPrefabIsDrawnAtItsPlace(t *testing.T) {
	list := figure.DrawList{Terrain: landOf(contenttest.Biome("Meadows")).Terrain}
	list.Use(contenttest.Base())
	check := func(prefab entity.Prefab) {
		shown, plan := false, content.PlanBillboard
		if kind, known := list.Content.Thing(prefab); known {
			plan = kind.Look.Plan
		}
		if plan == content.PlanRoof {
			shown = list.Standing.Covers(physics.V(0, -1.6))
		}
		for _, at := range []physics.Vec{{Y: -0.15}, {Y: -0.7}, {Y: -1.4}, {X: content.PortalPostOffset}} {
			shown = shown || list.Standing.Covers(at) || plan == content.PlanFloor && list.Still.Covers(at)
		}
		if !shown {
			t.Errorf("%s is not drawn", prefab)
		}
		list.Clear()
	}
	for _, prefab := range contenttest.Base().Things() {
		list.Thing(figure.Prop{Thing: &entity.Thing{Prefab: prefab, Stack: entity.Stack{Item: "Wood", Count: 1}}, Material: paint.Plain})
		check(prefab)
	}
	for _, prefab := range append(contenttest.Base().Creatures(), entity.Player) {
		list.Actor(figure.Body{Actor: &entity.Actor{Profile: entity.Profile{Prefab: prefab}}, Material: paint.Plain})
		check(prefab)
	}
}

func TestEveryItemAndPieceHasAnIcon(t *testing.T) {
	tinted := func(name string) bool { _, tint := contenttest.Base().IconOf(name); return tint != 0 }
	var names []string
	for _, item := range contenttest.Base().Items() {
		names = append(names, string(item))
	}
	for _, piece := range contenttest.Base().Pieces() {
		names = append(names, string(piece.Prefab))
	}
	for _, name := range names {
		if _, own := assets.Base().Find("icon/" + name); !own && !tinted(name) {
			t.Errorf("%s has no icon", name)
		}
	}
}

// coast has sea to the west of x = 0.
func coast() *scene {
	return sceneOn(func(p physics.Vec) terrain.Cell {
		return terrain.Cell{Biome: contenttest.Biome("Meadows"), Shore: int8(min(max(p.X*terrain.ShoreSteps, math.MinInt8), math.MaxInt8))}
	})
}

func TestShoreHasWaterSandAndGrassWhereTheTerrainSays(t *testing.T) {
	shot := screenshotOf(t, coast().frame())
	for y := -3.0; y <= 3; y++ {
		if c := shot.mean(patch(-0.8, y, 0.1)); c.B <= c.R {
			t.Errorf("the water at y %v is %v", y, c)
		}
		if c := shot.mean(patch(0.6, y, 0.05)); c.R <= c.G || c.G <= c.B {
			t.Errorf("the sand at y %v is %v", y, c)
		}
		if c := shot.mean(patch(4, y, 0.3)); c.G <= c.R || c.G <= c.B {
			t.Errorf("the grass at y %v is %v", y, c)
		}
	}
}

func TestFoamMoves(t *testing.T) {
	f := coast().frame()
	before := screenshotOf(t, f)
	f.Seconds += 2
	if n := screenshotOf(t, f).changed(before, patch(0, 0, 1)); n < 200 {
		t.Errorf("only %d pixels of the waterline change in two seconds", n)
	}
}

func TestCachedGroundMatchesFreshGround(t *testing.T) {
	s, travelled := coast(), New()
	f := s.frame()
	for name, change := range map[string]func(){
		"a walk":        func() { f.Camera.Centre = f.Camera.Centre.Add(physics.V(-3.3, 7.1)) },
		"a zoom":        func() { f.Camera.PixelsPerMetre = 33 },
		"a zone's loss": func() { s.Terrain[terrain.ZoneOf(physics.V(1, 1))] = nil },
	} {
		screenshotWith(t, travelled, f)
		change()
		if n := screenshotWith(t, travelled, f).changed(screenshotWith(t, New(), f), everywhere); n > 0 {
			t.Errorf("after %s, %d pixels are stale", name, n)
		}
	}
}

func TestWhatIsNearerHidesWhatIsFarther(t *testing.T) {
	s, stone := landOf(contenttest.Biome("Meadows")), patch(0, -0.4, 0.2)
	s.put("Rock", 0, 0)
	alone := screenshotOf(t, s.frame())
	boar := s.spawn("Boar", 0, -0.1)
	if n := screenshotOf(t, s.frame()).changed(alone, stone); n > 0 {
		t.Errorf("a boar behind a rock shows on %d of its pixels", n)
	}
	boar.At.Y = 0.1
	if n := screenshotOf(t, s.frame()).changed(alone, stone); n < 150 {
		t.Errorf("a boar before a rock shows on only %d of its pixels", n)
	}
}

func TestTreesAndWallsFadeWhenAPlayerIsBehindThem(t *testing.T) {
	for prefab, behind := range map[entity.Prefab]float64{"Beech": 1.5, "Pine": 1, "woodwall": 0.55} {
		s, legs := landOf(contenttest.Biome("Meadows")), patch(0, 2-behind-0.35, 0.15)
		s.put(prefab, 0, 2)
		alone := screenshotOf(t, s.frame())
		s.spawn(entity.Player, 0, 2-behind)
		if n := screenshotOf(t, s.frame()).changed(alone, legs); n < 40 {
			t.Errorf("behind a %s only %d pixels of a player's legs show", prefab, n)
		}
	}
}

func TestHoveredIsOutlinedInWhiteAndDoomedInRed(t *testing.T) {
	s := landOf(contenttest.Biome("BlackForest"))
	hovered := s.spawn("Boar", -2, 0).ID
	f := s.frame()
	f.Doomed = []entity.ID{s.spawn("Boar", 2, 0).ID}
	f.Hover = hovered
	shot := screenshotOf(t, f)
	white := func(c color.RGBA) bool { return brightness(c) > 225 }
	red := func(c color.RGBA) bool { return c.R > 220 && c.G < 100 }
	left, right := patch(-2, -0.5, 1.5), patch(2, -0.5, 1.5)
	if shot.having(left, white) < shot.having(right, white)+100 || shot.having(right, red) < shot.having(left, red)+100 {
		t.Errorf("white: %d left, %d right; red: %d left, %d right",
			shot.having(left, white), shot.having(right, white), shot.having(left, red), shot.having(right, red))
	}
}

func TestGhostIsGreenWhereItFitsAndRedWhereNot(t *testing.T) {
	for _, prefab := range []entity.Prefab{"piece_workbench", "wood_floor", "Raft"} {
		f := landOf(contenttest.Biome("Mountains")).frame()
		for _, fits := range []bool{true, false} {
			f.Ghost = &Ghost{Thing: entity.Thing{Prefab: prefab}, Fits: fits}
			c := screenshotOf(t, f).mean(patch(-0.3, -0.5, 0.2))
			if lead := int(c.G) - int(c.R); fits && lead < 40 || !fits && lead > -40 {
				t.Errorf("the ghost of %s is %v when fits is %v", prefab, c, fits)
			}
		}
	}
}

func TestEachDraggedGhostIsDrawnInItsOwnColour(t *testing.T) {
	f := landOf(contenttest.Biome("Mountains")).frame()
	for _, x := range []float64{-2, 2} {
		f.Dragged = append(f.Dragged, Ghost{Thing: entity.Thing{Prefab: "wood_floor", At: physics.V(x, 0)}, Fits: x < 0})
	}
	shot := screenshotOf(t, f)
	if fits, blocked := redness(shot, -2, 0), redness(shot, 2, 0); fits > -40 || blocked < 40 {
		t.Errorf("the redness of one that fits is %d, and of one that does not %d", fits, blocked)
	}
}

func TestNightIsDarkExceptNearLights(t *testing.T) {
	near := patch(1.6, 0.4, 0.2)
	for _, low := range []bool{false, true} {
		s := landOf(contenttest.Biome("Meadows"))
		f := s.frame()
		f.LowEffects = low
		day := brightness(screenshotOf(t, f).mean(near))
		s.Time = 0
		dark := brightness(screenshotOf(t, f).mean(near))
		if dark > day/2 {
			t.Errorf("night is %d and day %d", dark, day)
		}
		light := s.put("", 0, 0)
		for _, light.Prefab = range []entity.Prefab{"fire_pit", townportal.DoorPrefab} {
			if lit := brightness(screenshotOf(t, f).mean(near)); lit < dark*3/2 {
				t.Errorf("%s lifts the night only from %d to %d", light.Prefab, dark, lit)
			}
		}
	}
}

func TestLightsLeaveFullDaylightAlone(t *testing.T) {
	s, aside := landOf(contenttest.Biome("Mountains")), patch(3, 2, 0.5)
	before := screenshotOf(t, s.frame()).mean(aside)
	s.spawn(entity.Player, 1, 2)
	if after := screenshotOf(t, s.frame()).mean(aside); after != before {
		t.Errorf("a player turns the snow beside them from %v to %v", before, after)
	}
}

func TestATrailJoinsPlacesThatPeopleWalkTo(t *testing.T) {
	s, between := landOf(contenttest.Biome("Meadows")), patch(0, 0, 1)
	s.put("fire_pit", -5, 0)
	alone := screenshotOf(t, s.frame())
	s.put("wood_gate", 5, 0)
	if n := screenshotOf(t, s.frame()).changed(alone, between); n < 1000 {
		t.Errorf("only %d pixels of grass are worn", n)
	}
}

func TestLowEffectsShowEverythingInTheSamePlace(t *testing.T) {
	s := coast()
	s.put("Rock", 3, 2)
	f := s.frame()
	full := screenshotOf(t, f)
	f.LowEffects = true
	low := screenshotOf(t, f)
	for name, area := range map[string]image.Rectangle{"sea": patch(-2, 0, 0.3), "sand": patch(0.8, 0, 0.2), "rock": patch(3, 1.6, 0.3)} {
		if gap(full.mean(area), low.mean(area)) > 24 {
			t.Errorf("the %s is %v, and with low effects %v", name, full.mean(area), low.mean(area))
		}
	}
}

func TestKeptGroundIsWhatANewRendererDraws(t *testing.T) {
	s, kept := landOf(contenttest.Biome("Meadows")), New()
	f := s.frame()
	floor := s.put("wood_floor", 1, 1)
	for _, step := range []struct {
		name   string
		change func()
	}{
		{"at first", func() {}},
		{"a tree has grown", func() { s.put("Beech", -2, 2) }},
		{"the floor is turned", func() { floor.Yaw = 0.7 }},
		{"the floor is pointed at", func() { f.Hammered = floor.ID }},
		{"the camera has moved", func() { f.Camera.Centre = physics.V(-4.3, 3.7) }},
		{"the floor has gone", func() { delete(s.Things, floor.ID) }},
		{"the grass has swayed", func() { f.Seconds++ }},
	} {
		step.change()
		if n := screenshotWith(t, kept, f).changed(screenshotWith(t, New(), f), everywhere); n > 0 {
			t.Errorf("%s, and %d pixels are out of date", step.name, n)
		}
	}
}

func TestAWallStopsTheGlowOfAFireAndOfADoor(t *testing.T) {
	for _, source := range []entity.Prefab{"fire_pit", townportal.DoorPrefab} {
		s, beyond := landOf(contenttest.Biome("Meadows")), patch(0, 2.2, 0.3)
		s.Time = 0
		for _, x := range []float64{-2, 0, 2} {
			s.put("woodwall", x, 1.5)
		}
		dark := screenshotOf(t, s.frame()).mean(beyond)
		s.put(source, 0, 0)
		if lit := screenshotOf(t, s.frame()).mean(beyond); gap(lit, dark) > 6 {
			t.Errorf("%s turns the ground beyond a wall from %v to %v", source, dark, lit)
		}
	}
}

func TestADrainedPictureIsNearlyGrey(t *testing.T) {
	f := meadow().frame()
	f.Drained = 1
	if c := screenshotOf(t, f).mean(everywhere); c.G < 40 || c.G-min(c.R, c.B) > 12 {
		t.Errorf("the meadow is %v", c)
	}
}

func TestDaylightNeverJumps(t *testing.T) {
	for at := range clock.Day {
		for channel, before := range ambient(at) {
			if step := math.Abs(float64(ambient(at + 1)[channel] - before)); step > 0.001 {
				t.Fatalf("at %.2f h the light jumps by %v", at.Hour(), step)
			}
		}
	}
}

func TestEffectsShowAndThenLeaveNoTrace(t *testing.T) {
	s, r := landOf(contenttest.Biome("Meadows")), New()
	player := s.spawn(entity.Player, 1, 1).ID
	f := s.frame()
	bare := screenshotWith(t, r, f)
	for _, kind := range []cue.Kind{
		cue.Deny, cue.DoorOpen, cue.DoorClose, cue.Travel, cue.Bond, cue.Hearts, cue.Tamed,
		cue.Hit, cue.Chop, cue.Build, cue.Swing, cue.Arrow, cue.Warning, cue.Stomp, cue.Roots,
		cue.Death, cue.Fell, cue.Summon, cue.Vine,
	} {
		r.Cue(cue.Cue{Kind: kind, To: physics.V(-2, 0), Who: player, Prefab: "Boar", Size: 1.5, Ticks: clock.Second}, f.Seconds-0.15)
		if n := screenshotWith(t, r, f).changed(bare, everywhere); n < 30 {
			t.Errorf("%s changes only %d pixels", kind, n)
		}
		r.effects.Expire(f.Seconds + 5)
	}
	if n := screenshotWith(t, r, f).changed(bare, everywhere); n > 0 {
		t.Errorf("%d pixels of effects are left five seconds on", n)
	}
}

func TestPickFindsTheSpriteUnderThePointer(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	tree, floor := s.put("Beech", 0, 3).ID, s.put("wood_floor", -3, 0).ID
	chest, boar := s.put("piece_chest_wood", -3, 0).ID, s.spawn("Boar", 0, 0).ID
	s.Self.ID = s.spawn(entity.Player, 4, 0).ID
	for at, want := range map[physics.Vec]entity.ID{
		{X: 0, Y: 1.5}: tree, {X: 0, Y: -0.4}: boar, {X: -3, Y: -0.6}: chest, {X: -3.8, Y: 0.8}: floor,
		{X: 4, Y: -0.8}: 0, {X: 3, Y: -3}: 0,
	} {
		x, y := testCamera.ToScreen(at, testSize)
		if got := New().Pick(s.frame(), testSize, x, y); got != want {
			t.Errorf("at %v: picked %d, want %d", at, got, want)
		}
	}
}

func TestCameraMapsPixelsBackToTheWorld(t *testing.T) {
	camera, at := Camera{Centre: physics.V(-700.3, 12.9), PixelsPerMetre: 57}, physics.V(-697, 10)
	x, y := camera.ToScreen(at, testSize)
	if want := physics.V(200+3.3*57, 160-2.9*57); physics.V(x, y).Dist(want) > 1 {
		t.Errorf("%v is at pixel %v, %v; want %v", at, x, y, want)
	}
	if back := camera.ToWorld(x, y, testSize); back.Dist(at) > 1e-9 {
		t.Errorf("%v came back as %v", at, back)
	}
}

func TestAnEmptyViewUnknownPrefabsAndABadCameraShowTheSea(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Terrain = nil
	s.put("no such thing", 0, 0)
	s.put("LooseItem", 0, 0).Stack.Item = "no such item"
	s.spawn("no such creature", 0, 0).Mount = 99
	f := s.frame()
	f.Camera = Camera{Centre: physics.V(math.NaN(), 0)}
	if c := screenshotOf(t, f).mean(patch(0, 0, 1)); !blue(c) {
		t.Errorf("the picture is %v", c)
	}
}

func TestAGroundsOwnShoreAndWaterReplaceSandAndSurf(t *testing.T) {
	s := coast()
	s.Content = contenttest.With(t, `biome.Meadows = { weather = "none", ground = { shore = "#202060", water = "#a02020" } }`, "")
	f := s.frame()
	shot := screenshotWith(t, New(), f)
	if shore, water := shot.mean(patch(0.7, 0, 0.1)), shot.mean(patch(-2, 0, 0.5)); !blue(shore) || water.R < 2*water.B {
		t.Errorf("the shore is %v, and the water %v", shore, water)
	}
	f.Seconds += 2
	if n := screenshotWith(t, New(), f).changed(shot, patch(0, 0, 0.3)); n > 0 {
		t.Errorf("%d pixels of the waterline move", n)
	}
}

func TestSlabsHaveJointsAsFarApartAsTheirSize(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Content = contenttest.With(t, `biome.Meadows = { cover.chance = 0, ground.slabs = { size = 2, joints = "#ff0000", gap = 0.2 } }`, "")
	shot := screenshotWith(t, New(), s.frame())
	for x := -2.0; x <= 2; x++ {
		if c := shot.mean(patch(x, 0.8, 0.02)); c.R > c.G != (math.Mod(x, 2) == 0) {
			t.Errorf("at x %v the ground is %v", x, c)
		}
	}
}

func TestExposureScalesTheWholePicture(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Time = 0 // midnight
	f, ground := s.frame(), patch(1, 1, 0.5)
	usual := float64(brightness(screenshotOf(t, f).mean(ground)))
	for _, f.Exposure = range []float64{-1, 0.5} {
		if got, want := float64(brightness(screenshotOf(t, f).mean(ground))), usual*math.Exp2(f.Exposure); math.Abs(got-want) > 3 {
			t.Errorf("at %v the ground has a brightness of %v, want %.0f", f.Exposure, got, want)
		}
	}
}
