package lab

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/sketch"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// visitor works a lab through its devices, with no window.
type visitor struct {
	*Lab
	t        *testing.T
	size     image.Point
	settings config.Settings
	controls input.Controls
	u        ui.Context
	focus    ui.Focus
	pointer  physics.Vec
	saved    []string
	refusal  error
	left     bool
}

func visit(t *testing.T) *visitor {
	v := &visitor{t: t, size: image.Pt(1280, 720), settings: config.Defaults()}
	v.Lab = New(func(scenario string) (string, error) {
		v.saved = append(v.saved, scenario)
		return "somewhere.scenario", v.refusal
	})
	v.controls.Bind(&v.settings.Player)
	v.hold()
	v.hold()
	return v
}

func (v *visitor) step(s input.Snapshot) {
	s.Pointer = v.pointer
	v.controls.Update(s, false)
	v.u.Begin(v.size, 1, &v.controls, &v.focus)
	v.left = v.Lay(&v.u, 0) || v.left
	v.u.End()
}

func (v *visitor) hold(keys ...config.Key) { v.step(input.Snapshot{Keys: keys}) }

func (v *visitor) press(keys ...config.Key) {
	for _, key := range keys {
		v.step(input.Snapshot{Keys: []config.Key{key}, Struck: []config.Key{key}})
		v.hold()
	}
}

// point moves the mouse over the ground, by an offset from where the caster began.
func (v *visitor) point(x, y float64, held ...config.Key) {
	v.pointer = physics.V(v.bench.camera.ToScreen(v.bench.middle.Add(physics.V(x, y)), v.size))
	v.hold(held...)
}

func (v *visitor) find(text string) (ui.Rect, bool) {
	for line, at := range v.u.Lines {
		if strings.Contains(line, text) && (line == text || len(text) > 8) {
			return at, true
		}
	}
	return ui.Rect{}, false
}

func (v *visitor) see(text string) ui.Rect {
	v.t.Helper()
	at, ok := v.find(text)
	if !ok {
		v.t.Fatalf("%q is not on the screen", text)
	}
	return at
}

func (v *visitor) click(at physics.Vec) {
	v.pointer = at
	v.hold()
	v.press(config.MouseLeft)
}

func (v *visitor) door() physics.Vec { return v.bench.outcome.Trace.At.Sub(v.bench.middle) }

func TestDraggingTheCasterTakesTheDoorAlong(t *testing.T) {
	v := visit(t)
	v.point(0, 0)
	v.point(0, 0, config.MouseLeft)
	v.point(3, 1, config.MouseLeft)
	v.point(5, 5)
	if door := v.door(); door.Dist(physics.V(3, -0.8)) > 0.05 {
		t.Errorf("the door is at %v", door)
	}
	for range 6 {
		v.step(input.Snapshot{Wheel: 1})
		v.hold()
	}
	if door := v.door(); door.Dist(physics.V(4.8, 1)) > 0.05 {
		t.Errorf("after a quarter turn the door is at %v", door)
	}
}

func TestEachObstacleMovesTheDoorUntilItIsErased(t *testing.T) {
	for _, tool := range []string{"Rock", "Tree", "Wall", "Water", "Boar", "Portal", "Bed"} {
		v := visit(t)
		before := v.door()
		v.click(v.see(tool).Middle())
		v.point(0.1, -2.4)
		if v.press(config.MouseLeft); v.door() == before {
			t.Errorf("%s does not move the door", tool)
		}
		if v.press(config.MouseRight); v.door() != before {
			t.Errorf("%s was not erased: the door is at %v", tool, v.door())
		}
	}
}

func TestTheSettingsChangeTheAnswer(t *testing.T) {
	v := visit(t)
	v.click(v.see("PortalYawOffset").Middle().Add(physics.V(-20, 30)))
	if offset := v.bench.outcome.Trace.YawOffset; offset >= 0 || v.bench.outcome.Trace.Yaw == 0 {
		t.Errorf("the offset is %v, and the yaw %v", offset, v.bench.outcome.Trace.Yaw)
	}
	v.click(v.see("Mounted").Middle())
	v.see("Opens at 2.20 m")
	v.click(v.see("SearchRadius").Middle().Add(physics.V(-30, 30)))
	v.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft")
	v.see("Nowhere to open")
	v.click(v.see("Start again").Middle())
	v.see("Opens at 1.80 m, yaw 0°")
}

func TestKeysAloneWorkTheBench(t *testing.T) {
	v := visit(t)
	before := v.door()
	v.press("Enter", "E")
	for range 22 {
		v.hold("W")
	}
	v.press("Enter")
	if faults := v.u.Faults(func(string) bool { return false }); len(faults) > 0 {
		t.Error(faults)
	}
	if v.door() == before || len(v.bench.Things) != 2 {
		t.Errorf("no rock was put in the way: %v", v.bench.Things)
	}
	if v.press("Escape"); v.left {
		t.Error("giving up the cursor left the lab")
	}
	if v.press("Escape"); !v.left {
		t.Error("the lab cannot be left")
	}
}

func TestSavingSaysWhereOrWhyNot(t *testing.T) {
	v := visit(t)
	v.click(v.see("Save as a scenario").Middle())
	v.see("somewhere.scenario")
	if !slices.Equal(v.saved, []string{sketch.Scenario(v.bench.Search())}) {
		t.Errorf("saved %q", v.saved)
	}
	v.refusal = errors.New("the disk is full")
	v.click(v.see("Save as a scenario").Middle())
	v.see("the disk is full")
}

func TestEveryCaseFitsEveryDisplayAndAPadReachesAll(t *testing.T) {
	v := visit(t)
	for i := range sketch.Presets() {
		v.size = []image.Point{{1280, 720}, {1280, 800}, {3840, 2160}}[i%3]
		v.load(i)
		v.hold()
		if faults, lost := v.u.Faults(func(string) bool { return false }), v.u.Unreachable(); len(faults)+len(lost) > 0 {
			t.Errorf("case %d at %v: %v, and out of reach: %v", i, v.size, faults, lost)
		}
	}
}
