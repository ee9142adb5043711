package lab

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// rig works a lab through its devices, with no window.
type rig struct {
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

func newRig(t *testing.T) *rig {
	r := &rig{t: t, size: image.Pt(1280, 720), settings: config.Defaults()}
	r.Lab = New(contenttest.Base(), func(scenario string) (string, error) {
		r.saved = append(r.saved, scenario)
		return "somewhere.scenario", r.refusal
	})
	r.u.Catalog = contenttest.Base().Text
	r.controls.Bind(&r.settings.Player)
	r.hold()
	r.hold()
	return r
}

func (r *rig) step(s input.Snapshot) {
	s.Pointer = r.pointer
	r.controls.Update(s, false)
	r.u.Begin(r.size, 1, &r.controls, &r.focus)
	r.left = r.layout(&r.u, 0) || r.left
	r.u.End()
}

func (r *rig) hold(keys ...config.Key) { r.step(input.Snapshot{Keys: keys}) }

func (r *rig) press(keys ...config.Key) {
	for _, key := range keys {
		r.step(input.Snapshot{Keys: []config.Key{key}, JustPressed: []config.Key{key}})
		r.hold()
	}
}

// point moves the mouse over the ground, by an offset from where the caster began.
func (r *rig) point(x, y float64, held ...config.Key) {
	r.pointer = physics.V(r.editor.camera.ToScreen(r.editor.origin.Add(physics.V(x, y)), r.size))
	r.hold(held...)
}

func (r *rig) find(text string) (ui.Rect, bool) {
	for line, at := range r.u.Lines {
		if strings.Contains(line, text) && (line == text || len(text) > 8) {
			return at, true
		}
	}
	return ui.Rect{}, false
}

func (r *rig) see(text string) ui.Rect {
	r.t.Helper()
	at, ok := r.find(text)
	if !ok {
		r.t.Fatalf("%q is not on the screen", text)
	}
	return at
}

func (r *rig) click(at physics.Vec) {
	r.pointer = at
	r.hold()
	r.press(config.MouseLeft)
}

func (r *rig) door() physics.Vec { return r.editor.outcome.Trace.At.Sub(r.editor.origin) }

func TestDraggingTheCasterTakesTheDoorAlong(t *testing.T) {
	r := newRig(t)
	r.point(0, 0)
	r.point(0, 0, config.MouseLeft)
	r.point(3, 1, config.MouseLeft)
	r.point(5, 5)
	if door := r.door(); door.Dist(physics.V(3, -0.8)) > 0.05 {
		t.Errorf("the door is at %v", door)
	}
	for range 6 {
		r.step(input.Snapshot{Wheel: 1})
		r.hold()
	}
	if door := r.door(); door.Dist(physics.V(4.8, 1)) > 0.05 {
		t.Errorf("after a quarter turn the door is at %v", door)
	}
}

func TestEachObstacleMovesTheDoorUntilItIsErased(t *testing.T) {
	for _, tool := range []string{"Rock", "Tree", "Wall", "Water", "Boar", "Portal", "Bed", "Bedrock", "Gate"} {
		r := newRig(t)
		before := r.door()
		r.click(r.see(tool).Centre())
		r.point(0.1, -2.4)
		if r.press(config.MouseLeft); r.door() == before {
			t.Errorf("%s does not move the door", tool)
		}
		if r.press(config.MouseRight); r.door() != before {
			t.Errorf("%s was not erased: the door is at %v", tool, r.door())
		}
	}
}

func TestRockIsPaintedAndDugOutBelowGround(t *testing.T) {
	r := newRig(t)
	r.load(slices.IndexFunc(placementcase.Presets(), func(p placementcase.Preset) bool { return p.Name == "hidden-passage" }))
	r.hold()
	r.see("Nowhere to open: walls")
	blocks := len(r.editor.Things)
	r.point(2, 0)
	r.press(config.MouseRight)
	if door := r.door(); !r.editor.outcome.Trace.Found || door.X < 3 {
		t.Fatalf("through the gap, the door is at %v", door)
	}
	r.click(r.see("Bedrock").Centre())
	r.point(2, 2)
	for _, y := range []float64{2, 1.5, 0.5, 0, -2} {
		r.point(2, y, config.MouseLeft)
	}
	if r.see("Nowhere to open: walls"); len(r.editor.Things) != blocks {
		t.Errorf("there were %d blocks, and there are %d", blocks, len(r.editor.Things))
	}
}

func TestTheSettingsChangeTheAnswer(t *testing.T) {
	r := newRig(t)
	r.click(r.see("PortalYawOffset").Centre().Add(physics.V(-20, 30)))
	if offset := r.editor.outcome.Trace.YawOffset; offset >= 0 || r.editor.outcome.Trace.Yaw == 0 {
		t.Errorf("the offset is %v, and the yaw %v", offset, r.editor.outcome.Trace.Yaw)
	}
	r.click(r.see("Mounted").Centre())
	r.see("Opens at 2.20 m")
	r.click(r.see("SearchRadius").Centre().Add(physics.V(-30, 30)))
	r.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft")
	r.see("Nowhere to open")
	r.click(r.see("Start again").Centre())
	r.see("Opens at 1.80 m, yaw 0°")
}

func TestKeysAloneWorkTheEditor(t *testing.T) {
	r := newRig(t)
	before := r.door()
	r.press("Enter", "E")
	for range 22 {
		r.hold("W")
	}
	r.press("Enter")
	if problems := r.u.LayoutProblems(func(string) bool { return false }); len(problems) > 0 {
		t.Error(problems)
	}
	if r.door() == before || len(r.editor.Things) != 2 {
		t.Errorf("no rock was put in the way: %v", r.editor.Things)
	}
	if r.press("Escape"); r.left {
		t.Error("giving up the cursor left the lab")
	}
	if r.press("Escape"); !r.left {
		t.Error("the lab cannot be left")
	}
}

func TestSavingSaysWhereOrWhyNot(t *testing.T) {
	r := newRig(t)
	r.click(r.see("Save as a scenario").Centre())
	r.see("somewhere.scenario")
	if !slices.Equal(r.saved, []string{placementcase.Scenario(contenttest.Base(), r.editor.Search())}) {
		t.Errorf("saved %q", r.saved)
	}
	r.refusal = errors.New("the disk is full")
	r.click(r.see("Save as a scenario").Centre())
	r.see("the disk is full")
}

func TestEveryCaseFitsEveryDisplayAndAPadReachesAll(t *testing.T) {
	r := newRig(t)
	for i := range placementcase.Presets() {
		r.size = []image.Point{{1280, 720}, {1280, 800}, {3840, 2160}}[i%3]
		r.load(i)
		r.hold()
		if problems, lost := r.u.LayoutProblems(func(string) bool { return false }), r.u.Unreachable(); len(problems)+len(lost) > 0 {
			t.Errorf("case %d at %v: %v, and out of reach: %v", i, r.size, problems, lost)
		}
	}
}
