package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestLegsMoveOnlyWhileWalking(t *testing.T) {
	for _, prefab := range []entity.Prefab{entity.Player, "Wolf"} {
		for _, speed := range []float64{0, 4} {
			s, r := landOf(contenttest.Biome("Mountains")), New()
			s.spawn(prefab, 0, 0).Speed = speed
			f := s.frame()
			f.LowEffects = true
			before := screenshotWith(t, r, f)
			f.Seconds += 0.1
			if n := screenshotWith(t, r, f).changed(before, patch(0, 0.4, 0.6)); (n > 20) != (speed > 0) {
				t.Errorf("at speed %v, %d pixels of a %s's feet change", speed, n, prefab)
			}
		}
	}
}

func TestMountIsDrawnUnderItsRider(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.spawn("Lox", -3, 0).Driver = 2
	s.spawn(entity.Player, 0, 0).Mount = 1
	lagging := screenshotWith(t, New(), s.frame())
	s.Actors[0].At = physics.Vec{}
	if n := screenshotWith(t, New(), s.frame()).changed(lagging, everywhere); n > 0 {
		t.Errorf("a mount whose own place lags changes %d pixels", n)
	}
}

func TestSleeperLiesOnThePillowWhicheverWayTheyFaced(t *testing.T) {
	s, pillow := landOf(contenttest.Biome("Meadows")), patch(0.6, -0.3, 0.2)
	s.put("bed", 0, 0).Yaw = math.Pi / 2
	empty := screenshotOf(t, s.frame())
	sleeper := s.spawn(entity.Player, 0, 0)
	sleeper.Act = entity.Sleeping
	for _, sleeper.Facing = range []float64{0, 2, 4} {
		if n := screenshotOf(t, s.frame()).changed(empty, pillow); n < 150 {
			t.Errorf("facing %v, the sleeper covers only %d pixels of the pillow", sleeper.Facing, n)
		}
	}
}

func TestEveryChoiceOfLooksIsDifferent(t *testing.T) {
	portrait := func(looks entity.Looks) screenshot {
		return capture(t, image.Pt(160, 160), func(dst *ebiten.Image) { Portrait(dst, contenttest.Base(), 80, 150, 2, looks, entity.Kit{}, 0) })
	}
	choices, first := contenttest.Base().Game.Appearance.Choices(), portrait(entity.Looks{})
	for name, field := range map[string]func(*entity.Looks) *uint8{
		"skin": func(l *entity.Looks) *uint8 { return &l.Skin }, "hair": func(l *entity.Looks) *uint8 { return &l.Hair },
		"style": func(l *entity.Looks) *uint8 { return &l.Style }, "tunic": func(l *entity.Looks) *uint8 { return &l.Tunic },
	} {
		var looks entity.Looks
		for n := uint8(1); n <= *field(&choices); n++ {
			*field(&looks) = n
			wrapped := n == *field(&choices)
			if same := portrait(looks).changed(first, first.Rect) == 0; same != wrapped {
				t.Errorf("%s %d: the same as the first is %v", name, n, same)
			}
		}
	}
}

func TestABlockShowsOnlyAShieldThatIsCarried(t *testing.T) {
	s, front := landOf(contenttest.Biome("Meadows")), patch(0.5, -0.7, 0.15)
	viking := s.spawn(entity.Player, 0, 0)
	viking.Act = entity.Blocking
	bare := screenshotWith(t, New(), s.frame())
	if c := bare.mean(patch(0.55, -0.55, 0.05)); c.G <= c.R {
		t.Errorf("with no shield, %v hides the grass before the body", c)
	}
	viking.Shield = "ShieldWood"
	wooden := screenshotWith(t, New(), s.frame())
	viking.Shield = "ShieldCopper"
	if copper := screenshotWith(t, New(), s.frame()); wooden.changed(bare, front) < 60 || copper.changed(wooden, front) < 30 {
		t.Errorf("a shield changes %d pixels, and its kind %d", wooden.changed(bare, front), copper.changed(wooden, front))
	}
}

func TestEveryWeaponShowsThroughoutAnAttackInAnyDirection(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	viking, r := s.spawn(entity.Player, 0, 0), New()
	f := s.frame()
	pose := func(held entity.Item) screenshot {
		viking.Held, r.actors = held, actorStates{}
		return screenshotWith(t, r, f)
	}
	for _, weapon := range []entity.Item{"AxeFlint", "SpearFlint", "Bow"} {
		for _, viking.Facing = range []float64{0, math.Pi / 2, -math.Pi / 2} {
			for _, viking.Act = range []entity.Act{entity.WindingUp, entity.Striking} {
				if n := pose(weapon).changed(pose(""), everywhere); n < 40 {
					t.Errorf("facing %.1f in act %d, a %s shows on %d pixels", viking.Facing, viking.Act, weapon, n)
				}
			}
		}
	}
}

func TestEachOfAGiantsTellsHasItsOwnOutline(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	elder := s.spawn("gd_king", 0, 3)
	var earlier []screenshot
	for _, elder.Act = range []entity.Act{entity.Upright, entity.WindingUp, entity.Stomping, entity.Calling} {
		shot := screenshotWith(t, New(), s.frame())
		for i, other := range earlier {
			if n := shot.changed(other, patch(-2.4, -1, 1.4)) + shot.changed(other, patch(2.6, -1, 1.4)); n < 800 {
				t.Errorf("beside his trunk, act %d differs from pose %d in only %d pixels", elder.Act, i, n)
			}
		}
		earlier = append(earlier, shot)
	}
}

func TestAHeartFillsOverAnAnimalOnlyForWhoeverIsTamingIt(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Self.ID = 7
	boar := s.spawn("Boar", 0, 0)
	red := func(keeper entity.ID, share float64) int {
		boar.Keeper, boar.Care = keeper, entity.Care{Hunger: 1, Domestication: share}
		return screenshotOf(t, s.frame()).having(patch(0, -1.6, 0.6), func(c color.RGBA) bool { return c.R > 200 && c.G < 120 })
	}
	if others, begun, nearly := red(8, 0.9), red(7, 0.2), red(7, 0.9); others > 0 || begun == 0 || nearly < 2*begun {
		t.Errorf("red pixels: %d for another's boar, %d at the start, %d near the end", others, begun, nearly)
	}
}

func TestATameThatStarvesAsksItsOwnerForFood(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	s.Self.ID = 7
	boar := s.spawn("Boar", 0, 0)
	boar.Keeper, boar.Care = 7, entity.Care{Tamed: true, Hunger: 0.01}
	fed := screenshotOf(t, s.frame())
	boar.Care.Hunger = 0
	if n := screenshotOf(t, s.frame()).changed(fed, patch(0, -1.6, 0.6)); n < 200 {
		t.Errorf("only %d pixels change over it", n)
	}
}
