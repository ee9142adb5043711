package lab

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/placementcase"
	"hearthbond/physics"
	"hearthbond/scenes/internal/overlay"
	"hearthbond/scenes/internal/ui"
)

// folder is a folder of scenarios in memory.
type folder struct {
	saved   []string
	refusal error
}

func (f *folder) SaveScenario(scenario string) (string, error) {
	f.saved = append(f.saved, scenario)
	return "somewhere.scenario", f.refusal
}

func (f *folder) SavedScenarios() (names []string, err error) {
	for i := range f.saved {
		names = append(names, "placement-"+strconv.Itoa(i))
	}
	return names, nil
}

func (f *folder) ReadScenario(name string) (string, error) {
	i, err := strconv.Atoi(strings.TrimPrefix(name, "placement-"))
	return f.saved[i], err
}

// rig works a lab through its devices, with no window.
type rig struct {
	*Lab
	folder
	t        *testing.T
	size     image.Point
	scale    float64
	settings config.Settings
	controls input.Controls
	u        ui.Context
	pointer  physics.Vec
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, size: image.Pt(1280, 720), scale: 1, settings: config.Defaults()}
	r.Lab = New(contenttest.Base(), &r.folder)
	r.u.Use(contenttest.Base(), contenttest.Base().Text)
	r.u.Screens = ui.NewScreenStack(&r.controls)
	r.u.Screens.Push(r.Lab)
	r.controls.Bind(&r.settings.Player)
	r.hold()
	r.hold()
	return r
}

func (r *rig) step(s input.Snapshot) {
	s.Pointer = r.pointer
	r.controls.Update(s, false)
	if screen, focus := r.u.Screens.Top(); screen != nil {
		r.u.Begin(r.size, r.scale, &r.controls, focus)
		screen.Update(&r.u)
		r.u.End()
	}
}

func (r *rig) open(name string) {
	r.load(r.library.entries[slices.IndexFunc(placementcase.Presets(), func(p placementcase.Preset) bool { return p.Name == name })])
	r.hold()
}

// pad holds a pad in one state for some ticks.
func (r *rig) pad(ticks int, left, right physics.Vec, held ...config.PadButton) {
	for range ticks {
		state := &input.Pad{Buttons: map[config.PadButton]float64{}, Left: left, Right: right}
		for _, button := range held {
			state.Buttons[button] = 1
		}
		r.step(input.Snapshot{Pad: state})
	}
}

func (r *rig) tap(buttons ...config.PadButton) {
	for _, button := range buttons {
		r.pad(1, physics.Vec{}, physics.Vec{}, button)
		r.pad(1, physics.Vec{}, physics.Vec{})
	}
}

// drag moves the mouse with its button held, by offsets from where the caster began.
func (r *rig) drag(path ...physics.Vec) {
	r.point(path[0].X, path[0].Y)
	for _, at := range path {
		r.point(at.X, at.Y, config.MouseLeft)
	}
	r.hold()
}

func (r *rig) origin() physics.Vec { return r.editor.original.Caster.At }

func (r *rig) hold(keys ...config.Key) { r.step(input.Snapshot{Keys: keys}) }

func (r *rig) press(keys ...config.Key) {
	for _, key := range keys {
		r.step(input.Snapshot{Keys: []config.Key{key}, JustPressed: []config.Key{key}})
		r.hold()
	}
}

// point moves the mouse over the ground, by an offset from where the caster began.
func (r *rig) point(x, y float64, held ...config.Key) {
	r.pointer = physics.V(r.editor.camera(&r.u.Canvas, pictureArea(&r.u)).ToScreen(r.origin().Add(physics.V(x, y)), r.size))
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
	r.hold()
}

func (r *rig) door() physics.Vec { return r.outcome.Trace.At.Sub(r.origin()) }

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
		r.step(input.Snapshot{Wheel: 1, Keys: []config.Key{config.LeftShift}})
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
	r.open("hidden-passage")
	r.see("Nowhere to open: walls")
	blocks := len(r.editor.Things)
	r.point(2, 0)
	r.press(config.MouseRight)
	if door := r.door(); !r.outcome.Trace.Found || door.X < 3 {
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
	if offset := r.outcome.Trace.YawOffset; offset >= 0 || r.outcome.Trace.Yaw == 0 {
		t.Errorf("the offset is %v, and the yaw %v", offset, r.outcome.Trace.Yaw)
	}
	r.click(r.see("Mounted").Centre())
	r.see("Opens at 2.2 m")
	r.click(r.see("SearchRadius").Centre().Add(physics.V(-30, 30)))
	r.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft")
	r.see("Nowhere to open")
	r.click(r.see("Start again").Centre())
	r.see("Opens at 1.8 m, yaw 0°")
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
	if r.press("Escape"); r.u.Screens.Empty() {
		t.Error("giving up the cursor left the lab")
	}
	if r.press("Escape"); !r.u.Screens.Empty() {
		t.Error("the lab cannot be left")
	}
}

func TestSavingSaysWhereOrWhyNot(t *testing.T) {
	r := newRig(t)
	r.click(r.see("Save as a scenario").Centre())
	r.see("somewhere.scenario")
	if !slices.Equal(r.saved, []string{r.editor.Scenario()}) {
		t.Errorf("saved %q", r.saved)
	}
	r.refusal = errors.New("the disk is full")
	r.click(r.see("Save as a scenario").Centre())
	r.see("the disk is full")
}

func TestEveryCaseFitsEveryDisplayAndAPadReachesAll(t *testing.T) {
	r := newRig(t)
	for i, preset := range placementcase.Presets() {
		r.size, r.scale = []image.Point{{1280, 720}, {1280, 800}, {3840, 2160}}[i%3], []float64{1, 1.08}[i%2]
		if r.open(preset.Name); i%5 == 0 {
			r.u.Screens.Push(newPicker(r.Lab))
		}
		r.hold()
		r.hold()
		if problems, lost := r.u.LayoutProblems(func(string) bool { return false }), r.u.Unreachable(); len(problems)+len(lost) > 0 {
			t.Errorf("case %d at %v: %v, and out of reach: %v", i, r.size, problems, lost)
		}
		r.u.Screens.Replace(r.Lab)
	}
}

func TestAThingIsDraggedAndTurnedAndEachGestureIsOneUndo(t *testing.T) {
	r := newRig(t)
	bed := r.editor.Things[0]
	r.drag(physics.V(-4.5, 2), physics.V(-3, 3), physics.V(2.5, 4))
	r.press("F", "F")
	if got := r.editor.Things[0]; got.At != r.origin().Add(physics.V(2.5, 4)) || got.Yaw != 2*turnStep || r.outcome.Ends[1].At.Dist(got.At) > 2 {
		t.Fatalf("the bed is %+v, and the field at %v", got, r.outcome.Ends[1].At)
	}
	if r.press("Z", "Z", "Z"); r.editor.Things[0].At != bed.At || r.editor.edited() || r.editor.canUndo() {
		t.Errorf("after three undos the bed is at %v", r.editor.Things[0].At)
	}
	if r.press("Y"); r.editor.Things[0].At == bed.At || r.editor.Things[0].Yaw != 0 {
		t.Errorf("after a redo the bed is %+v", r.editor.Things[0])
	}
	r.click(r.see("Start again").Centre())
	if r.click(r.see("Redo").Centre().Sub(physics.V(overlay.LegendWidth/2, 0))); r.editor.Things[0].At == bed.At {
		t.Error("starting again could not be undone")
	}
}

func TestOnlyTheLatestEditsAreRemembered(t *testing.T) {
	d := newDraft(placementcase.Meadow(contenttest.Base()))
	for range undoSteps + 10 {
		d.Rules.YawOffset++
		d.touch()
		d.commit()
	}
	for d.canUndo() {
		d.undo()
	}
	if d.Rules.YawOffset != 10 {
		t.Errorf("the oldest step is the %vth", d.Rules.YawOffset)
	}
	if d.reset(); d.Rules.YawOffset != 0 {
		t.Error("the original is lost")
	}
}

func TestChangingTheCaseKeepsItsEdits(t *testing.T) {
	r := newRig(t)
	r.drag(physics.V(2, 2))
	r.click(r.see("All cases").Centre())
	r.see("Open grass (edited)")
	r.click(r.see("Shore").Centre())
	if r.editor.edited() || r.editor.canUndo() || len(r.editor.Things) != 0 {
		t.Fatal("the shore is not as it was made")
	}
	r.Lab.step(-1)
	r.Lab.step(-1)
	if r.hold(); r.door().Dist(physics.V(2, 0.2)) > 0.05 || !r.editor.canUndo() {
		t.Errorf("back on the grass, the door is at %v", r.door())
	}
}

func TestTheWheelZoomsAboutThePointerAndTheGroundIsDragged(t *testing.T) {
	r := newRig(t)
	r.point(3, -2)
	reach := r.editor.reach
	for range 30 {
		r.step(input.Snapshot{Wheel: 1})
		r.hold()
	}
	if r.editor.reach != closest || r.editor.cursor.Dist(r.origin().Add(physics.V(3, -2))) > 0.02 {
		t.Errorf("it shows %v m, and points at %v", r.editor.reach, r.editor.cursor)
	}
	centre := r.editor.centre
	if r.drag(physics.V(3, -2), physics.V(2, -2)); r.editor.centre.Dist(centre.Add(physics.V(1, 0))) > 0.02 || r.editor.edited() {
		t.Errorf("the picture moved from %v to %v", centre, r.editor.centre)
	}
	if r.press("Minus"); r.editor.reach == closest {
		t.Error("the key does not zoom")
	}
	if r.click(r.see("Fit").Centre()); r.editor.reach != reach || r.editor.centre != r.origin() {
		t.Errorf("fitted, it shows %v m round %v", r.editor.reach, r.editor.centre)
	}
}

func TestAPadPaintsZoomsAndUndoes(t *testing.T) {
	r := newRig(t)
	r.tap(config.PadA, config.PadR1, config.PadR1, config.PadR1, config.PadR1)
	r.pad(200, physics.V(0, -1), physics.Vec{}, config.PadA)
	r.pad(1, physics.Vec{}, physics.Vec{})
	if far := r.origin().Add(physics.V(0, -15)); !r.editor.Terrain.At(far).Wet() || r.editor.centre.Dist(r.editor.cursor) > r.editor.reach {
		t.Errorf("the water does not reach %v, or the picture at %v has lost the cursor", far, r.editor.centre)
	}
	reach, cursor := r.editor.reach, r.editor.cursor
	if r.pad(10, physics.Vec{}, physics.V(0, -1)); r.editor.reach >= reach || r.editor.cursor != cursor {
		t.Errorf("the right stick made %v m of %v", r.editor.reach, reach)
	}
	if r.tap(config.PadX); r.editor.edited() {
		t.Error("the stroke was not undone at once")
	}
	if r.tap(config.PadY); !r.editor.edited() {
		t.Error("the stroke was not redone")
	}
}

func TestASavedCaseOpensAndABrokenOneSaysWhy(t *testing.T) {
	r := newRig(t)
	r.drag(physics.V(2, 2))
	door := r.outcome.Trace.At
	r.click(r.see("Save as a scenario").Centre())
	r.saved = append(r.saved, "place Unicorn 1 1")
	r.open("stairs")
	r.click(r.see("All cases").Centre())
	r.click(r.see("placement-1").Centre())
	r.see("cannot be opened: line 1")
	if r.click(r.see("placement-0").Centre()); r.outcome.Trace.At.Dist(door) > 1e-5 || len(r.outcome.Ends) != 2 {
		t.Errorf("the door was at %v, and the ends are %+v", door, r.outcome.Ends)
	}
	if r.Lab.step(1); r.current != r.library.entries[0] {
		t.Error("stepping did not pass over the broken case")
	}
}

func TestNothingIsPutOnTheCaster(t *testing.T) {
	r := newRig(t)
	r.click(r.see("Rock").Centre())
	r.drag(physics.Vec{})
	if r.see("There is no room"); r.editor.edited() {
		t.Error("the rock was put down")
	}
}
