package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// near returns a test for the colours that are hard to tell from one.
func near(want color.RGBA) func(color.RGBA) bool {
	return func(c color.RGBA) bool { return gap(c, want) <= 12 }
}

func dark(c color.RGBA) bool { return brightness(c) < 55 }

func TestAnHeirIsDrawnAsItsParent(t *testing.T) {
	defs := contenttest.With(t, `
creature.A = { inherits = "Lox" }
creature.B = { inherits = "Karve" }
thing.C = { inherits = "fire_pit" }
item.D = { inherits = "Flint" }
`, "name_A = 'A'\nname_B = 'B'\nname_C = 'C'\nname_D = 'D'")
	picture := func(animal, boat, thing entity.Prefab, item entity.Item) screenshot {
		s := landOf(contenttest.Biome("Meadows"))
		s.Content = defs
		s.spawn(animal, -3, -1)
		s.spawn(boat, 2, 2)
		s.put(thing, -3, 2)
		s.put("LooseItem", 2, -3).Stack = entity.Stack{Item: item, Count: 1}
		return screenshotWith(t, New(), s.frame())
	}
	if n := picture("A", "B", "C", "D").changed(picture("Lox", "Karve", "fire_pit", "Flint"), everywhere); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func TestADefinitionWithNoArtAtAllStillShows(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Content = contenttest.With(t, `
creature.A = { radius = 0.4, walk = 1, run = 2, health = 1 }
thing.B = { radius = 0.4 }
item.C = {}
`, "name_A = 'A'\nname_B = 'B'\nname_C = 'C'")
	bare := screenshotOf(t, s.frame())
	s.spawn("A", -3, 0)
	s.put("B", 0, 0)
	s.put("LooseItem", 3, 0).Stack = entity.Stack{Item: "C", Count: 1}
	shot := screenshotOf(t, s.frame())
	for x := -3.0; x <= 3; x += 3 {
		if n := shot.changed(bare, patch(x, -0.35, 0.2)); n < 150 {
			t.Errorf("at x %v, only %d pixels show", x, n)
		}
	}
}

func TestATintBecomesTheMainColourAndKeepsShadingAndOutline(t *testing.T) {
	for hex, want := range map[string]color.RGBA{"#e8e2d0": {0xe8, 0xe2, 0xd0, 0xff}, "#3060c0": {0x30, 0x60, 0xc0, 0xff}} {
		defs := contenttest.With(t, `creature.A = { inherits = "Boar", tint = "`+hex+`" }`, "name_A = 'A'")
		inWorld := func(prefab entity.Prefab) screenshot {
			s := landOf(contenttest.Biome("Meadows"))
			s.Content = defs
			s.spawn(prefab, 0, 0)
			f := s.frame()
			f.Camera = Camera{Centre: physics.V(0, -0.5), PixelsPerMetre: 120}
			return screenshotWith(t, New(), f)
		}
		boar, heir := inWorld("Boar"), inWorld("A")
		inMenu := capture(t, testSize, func(dst *ebiten.Image) {
			TintedSprite{
				Name: "creature/Boar/body", Tint: defs.Creature("A").Tint, Whole: "creature/Boar",
				Middle: physics.V(200, 160), Scale: 1.5, Colour: 0xffffff, Opacity: 1,
			}.Draw(dst, defs)
		})
		coat := heir.having(everywhere, near(want))
		shaded := heir.changed(boar, everywhere) - coat
		if coat < 3000 || shaded < coat/4 || inMenu.having(everywhere, near(want)) < 3000 {
			t.Errorf("%s shows on %d pixels and its shades on %d, and in a menu on %d", hex, coat, shaded, inMenu.having(everywhere, near(want)))
		}
		if outline, kept := boar.having(everywhere, near(color.RGBA{0x2b, 0x1d, 0x18, 0xff})), heir.having(everywhere, dark); kept < outline {
			t.Errorf("with %s, %d of %d pixels of outline stay dark", hex, kept, outline)
		}
	}
}

func TestEachRegistryShowsItsOwnArtAndFreesTheLast(t *testing.T) {
	red, magenta := color.RGBA{0xff, 0, 0, 0xff}, color.RGBA{0xff, 0, 0xff, 0xff}
	painted := func(c color.RGBA) *content.Registry {
		defs, err := content.Load(contenttest.ArtPack(t, "", map[string][]byte{"creature/Boar.png": contenttest.PNG(t, image.Pt(80, 80), c)}))
		if err != nil {
			t.Fatal(err)
		}
		return defs
	}
	s, r := landOf(contenttest.Biome("Meadows")), New()
	s.spawn("Boar", 0, 0)
	own := screenshotWith(t, r, s.frame())
	for _, c := range []color.RGBA{red, magenta} {
		last := Sprite(s.Content, "ui/emblem")
		s.Content = painted(c)
		if got := screenshotWith(t, r, s.frame()).mean(patch(0, -0.5, 0.4)); !near(c)(got) {
			t.Errorf("a boar that is painted %v shows as %v", c, got)
		}
		// A texture that has been freed is blank.
		if left := capture(t, testSize, func(dst *ebiten.Image) { dst.DrawImage(last, nil) }); left.having(everywhere, func(c color.RGBA) bool { return c.A > 0 }) > 0 {
			t.Error("the last registry's texture is kept")
		}
	}
	s.Content = contenttest.Base()
	if n := screenshotWith(t, r, s.frame()).changed(own, everywhere); n > 0 {
		t.Errorf("back with the game's own art, %d pixels differ", n)
	}
}

// A host may send any look that loads, on any shape.
func TestEveryPlanDrawsWithTheLeastThatItNeeds(t *testing.T) {
	const box = `box = { top = "ui/flat", front = "nature/rock", side = "ui/flat" }`
	var definitions, names string
	add := func(section, plan, keys string) {
		definitions += section + ".X_" + plan + " = { tint = '#808080', look = { plan = '" + plan + "', " + keys + " }, radius = 0.5"
		if section == "creature" {
			definitions += ", walk = 1, run = 1, health = 1"
		}
		definitions, names = definitions+" }\n", names+"name_X_"+plan+" = 'X'\n"
	}
	for _, plan := range []string{"billboard", "low", "scenery", "tree", "boulder", "bush", "pickup", "person", "palisade", "masonry", "fence", "floor"} {
		add("thing", plan, `sprites = ["ui/flat"]`)
	}
	add("thing", "gate", `sprites = ["ui/flat"], leaf = "ui/flat"`)
	add("thing", "box", box)
	add("thing", "portal", `portal = { veil = "ui/flat", light = "#ffffff", runes = "#ffffff" }`)
	add("creature", "giant", `scale = 2`)
	add("creature", "cart", box+`, wheel = "ui/flat"`)
	add("creature", "raft", `deck = "ui/flat"`)
	add("creature", "ship", `deck = "ui/flat", hull = "ui/flat"`)

	s, r := landOf(contenttest.Biome("Meadows")), New()
	s.Content = contenttest.With(t, definitions, names)
	sprites := func() int {
		defer r.list.Clear()
		f := s.frame()
		r.buildDrawList(&f, physics.Around(physics.Vec{}, 4))
		return r.list.Standing.Len() + r.list.Floor.Len() + r.list.Still.Len()
	}
	for _, prefab := range s.Content.Things() {
		before := sprites()
		thing := s.put(prefab, 0, 0)
		if thing.Stack = (entity.Stack{Item: "Wood", Count: 1}); sprites() <= before {
			t.Errorf("%s is not drawn", prefab)
		}
		thing.Spent, thing.Open, thing.Lit, thing.Builder = true, true, true, 0
	}
	for _, prefab := range s.Content.Creatures() {
		before := sprites()
		if s.spawn(prefab, 0, 0); sprites() <= before {
			t.Errorf("%s is not drawn", prefab)
		}
	}
}
