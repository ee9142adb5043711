package render

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

func TestLegsMoveOnlyWhileWalking(t *testing.T) {
	for _, prefab := range []core.Prefab{content.Player, "Wolf"} {
		for _, speed := range []float64{0, 4} {
			s, r := landOf(core.Mountains), New()
			s.spawn(prefab, 0, 0).Speed = speed
			f := s.frame()
			f.LowEffects = true
			before := shootWith(t, r, f)
			f.Seconds += 0.1
			if n := shootWith(t, r, f).changed(before, patch(0, 0.4, 0.6)); (n > 20) != (speed > 0) {
				t.Errorf("at speed %v, %d pixels of a %s's feet change", speed, n, prefab)
			}
		}
	}
}

func TestMountIsDrawnUnderItsRider(t *testing.T) {
	s := landOf(core.Meadows)
	s.spawn("Lox", -3, 0).Driver = 2
	s.spawn(content.Player, 0, 0).Mount = 1
	lagging := shootWith(t, New(), s.frame())
	s.Actors[0].At = physics.Vec{}
	if n := shootWith(t, New(), s.frame()).changed(lagging, everywhere); n > 0 {
		t.Errorf("a mount whose own place lags changes %d pixels", n)
	}
}

func TestSleeperLiesOnThePillowWhicheverWayTheyFaced(t *testing.T) {
	s, pillow := landOf(core.Meadows), patch(0.6, -0.3, 0.2)
	s.put(content.Bed, 0, 0).Yaw = math.Pi / 2
	empty := shoot(t, s.frame())
	sleeper := s.spawn(content.Player, 0, 0)
	sleeper.Act = core.Sleeping
	for _, sleeper.Facing = range []float64{0, 2, 4} {
		if n := shoot(t, s.frame()).changed(empty, pillow); n < 150 {
			t.Errorf("facing %v, the sleeper covers only %d pixels of the pillow", sleeper.Facing, n)
		}
	}
}

func TestEveryChoiceOfLooksIsDifferent(t *testing.T) {
	portrait := func(looks core.Looks) picture {
		return capture(t, image.Pt(160, 160), func(dst *ebiten.Image) { Portrait(dst, 80, 150, 2, looks, 0) })
	}
	choices, first := LooksRange(), portrait(core.Looks{})
	for name, field := range map[string]func(*core.Looks) *uint8{
		"skin": func(l *core.Looks) *uint8 { return &l.Skin }, "hair": func(l *core.Looks) *uint8 { return &l.Hair },
		"style": func(l *core.Looks) *uint8 { return &l.Style }, "tunic": func(l *core.Looks) *uint8 { return &l.Tunic },
	} {
		var looks core.Looks
		for n := uint8(1); n <= *field(&choices); n++ {
			*field(&looks) = n
			wrapped := n == *field(&choices)
			if same := portrait(looks).changed(first, first.Rect) == 0; same != wrapped {
				t.Errorf("%s %d: the same as the first is %v", name, n, same)
			}
		}
	}
}
