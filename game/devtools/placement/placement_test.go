package placement

import (
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// blankRenderer notes the titles that it is asked to draw.
type blankRenderer struct{ titles []string }

func (b *blankRenderer) Picture(_ *placementcase.Case, _ placementcase.Outcome, title string, size image.Point) (image.Image, error) {
	b.titles = append(b.titles, title)
	return b.Legend(size)
}

func (*blankRenderer) Legend(size image.Point) (image.Image, error) {
	return image.NewGray(image.Rectangle{Max: size}), nil
}

func readReport(t *testing.T, dir string) (r report) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "report.json"))
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestNamedAndRandomCasesKeepEveryRule(t *testing.T) {
	const random = 200
	dir := t.TempDir()
	var progress strings.Builder
	if err := Check(contenttest.Base(), 7, random, Output{Dir: dir, Progress: &progress}); err != nil {
		t.Fatalf("%v\n%s", err, &progress)
	}
	r := readReport(t, dir)
	if r.Cases != random+len(placementcase.Presets()) || r.Underground < random/floorOneIn || r.Opened < random/2 || r.Cases-r.Opened < random/20 || r.Arrivals < 2*r.Opened {
		t.Errorf("the cases are not the mix that was meant: %+v", r)
	}
	refused := map[string]string{"open-water": "water", "closed-hut": "walls", "crowd": "crowd", "hidden-passage": "walls"}
	for _, result := range r.Results {
		if result.Cause != refused[result.Name] || (result.Door == nil) != (result.Cause != "") {
			t.Errorf("%s: door %v, cause %q", result.Name, result.Door, result.Cause)
		}
	}
	if !strings.Contains(progress.String(), "checked 221 of 221") {
		t.Errorf("progress:\n%s", &progress)
	}
}

func TestAFailedCaseIsReportedPicturedAndFailsTheCheck(t *testing.T) {
	dir, renderer := t.TempDir(), new(blankRenderer)
	wrong := solve("wrong", "Wrong", false, placementcase.Meadow(contenttest.Base()))
	wrong.outcome.Trace.At.Y -= 2
	err := run(0, slices.Values([]solvedCase{wrong}), 1, Output{Dir: dir, Renderer: renderer, Progress: io.Discard})
	if r := readReport(t, dir); !errors.Is(err, ErrViolated) || r.Violations != 1 || r.Results[0].Violations[0].Rule != notNearest {
		t.Errorf("got %v and %+v", err, r)
	}
	if !strings.Contains(renderer.titles[0], string(notNearest)) {
		t.Errorf("the caption is %q", renderer.titles[0])
	}
	if _, err := os.Stat(filepath.Join(dir, "wrong.scenario")); err != nil {
		t.Error(err)
	}
	for name, width := range map[string]int{"wrong.png": pictureSize.X, "sheet.png": 2*tileSize.X + 3*gutter} {
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.DecodeConfig(file)
		file.Close()
		if err != nil || picture.Width != width {
			t.Errorf("%s is %d wide, want %d: %v", name, picture.Width, width, err)
		}
	}
}

func flatSave() worldsave.Save {
	return world.New(contenttest.Base(), worldsave.Spec{Flat: true}, rules.Defaults(), slog.New(slog.DiscardHandler)).Flush()
}

func TestOnePlaceOfASavedWorldIsChecked(t *testing.T) {
	for at, cause := range map[physics.Vec]string{{X: 2, Y: 2}: "", {X: 700}: "water"} {
		dir := t.TempDir()
		err := CheckPlace(contenttest.Base(), flatSave(), rules.Defaults(), at, Output{Dir: dir, Progress: io.Discard})
		if r := readReport(t, dir); err != nil || r.Cases != 1 || r.Results[0].Cause != cause || r.Results[0].Caster != [2]float64{at.X, at.Y} {
			t.Errorf("at %v: got %v and %+v", at, err, r)
		}
	}
}

func TestAPlaceOnAFloorOfASavedWorldIsChecked(t *testing.T) {
	w := world.New(contenttest.Base(), worldsave.Spec{Flat: true}, rules.Defaults(), slog.New(slog.DiscardHandler))
	player := world.Editor(w.Step).Join(world.Arrival{Name: "Astrid"})
	stairs, err := world.Editor(w.Step).Place(world.Placement{Prefab: "Stairs_barrow", At: w.Motion(player).Body.At.Add(physics.V(0, 2))})
	if err != nil {
		t.Fatal(err)
	}
	w.Step(world.Input{Intents: []intent.Request{{Player: player, Intent: intent.Use{Target: stairs}}}})
	dir, at := t.TempDir(), w.Motion(player).Body.At
	world.Editor(w.Step).Leave(player)
	err = CheckPlace(contenttest.Base(), w.Flush(), rules.Defaults(), at, Output{Dir: dir, Progress: io.Discard})
	if r := readReport(t, dir); err != nil || r.Underground != 1 || r.Opened != 1 {
		t.Errorf("got %v and %+v", err, r)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	out, file := Output{Dir: t.TempDir(), Progress: io.Discard}, filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for want, err := range map[string]error{
		"-1 cases":          Check(contenttest.Base(), 1, -1, out),
		"cannot write":      Check(contenttest.Base(), 1, 0, Output{Dir: filepath.Join(file, "out"), Progress: io.Discard}),
		"has been entered":  CheckPlace(contenttest.Base(), flatSave(), rules.Defaults(), (terrain.Surface + 1).Bounds().Min, out),
		"outside the world": CheckPlace(contenttest.Base(), flatSave(), rules.Defaults(), physics.V(0, 5000), out),
	} {
		if err == nil || errors.Is(err, ErrViolated) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
