package sound

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"
	"testing"

	"hearthbond/assets/sound/internal/synth"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// cueKinds reads the kinds from their declaration, so that a new one cannot be
// left silent.
func cueKinds(t *testing.T) []cue.Kind {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "../../gameplay/cue/cue.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var kinds []cue.Kind
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok {
			continue
		}
		if name, ok := spec.Type.(*ast.Ident); ok && name.Name == "Kind" {
			kind, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			kinds = append(kinds, cue.Kind(kind))
		}
	}
	if len(kinds) == 0 {
		t.Fatal("found no cue kinds")
	}
	return kinds
}

func TestEveryCueHasASound(t *testing.T) {
	for _, kind := range cueKinds(t) {
		if kind != cue.Voice && cues[kind] == nil {
			t.Errorf("%s has no sound", kind)
		}
	}
}

func TestEveryCreatureHasAVoice(t *testing.T) {
	defs, calls := contenttest.Base(), map[entity.Prefab]*sound{}
	for _, prefab := range defs.Creatures() {
		if kind := defs.Creature(prefab); kind.Voice != nil {
			calls[prefab] = callOf(kind.Voice)
		} else if !kind.Vehicle() {
			t.Errorf("%s has no voice", prefab)
		}
	}
	checkClips(t, "call", calls)
}

func TestAnHeirHasItsParentsVoiceAtItsOwnPitch(t *testing.T) {
	defs := contenttest.With(t, `
creature.Twin = { inherits = "Chicken" }
creature.Deep = { inherits = "Chicken", voice.pitch = 0.5 }
`, "name_Twin = 'Twin'\nname_Deep = 'Deep'")
	cycles := func(prefab entity.Prefab) (n float64) {
		clip := callOf(defs.Creature(prefab).Voice).clip()
		for i := range clip[1:] {
			if clip[i] < 0 && clip[i+1] >= 0 {
				n++
			}
		}
		return n
	}
	if own, twin, deep := cycles("Chicken"), cycles("Twin"), cycles("Deep"); own == 0 || twin != own || math.Abs(deep/own-0.5) > 0.02 {
		t.Errorf("the calls have %v, %v and %v cycles", own, twin, deep)
	}
}

func TestEveryCallIsHeardAndFewAreKept(t *testing.T) {
	m, peep := asShipped(), *contenttest.Base().Creature("Chicken").Voice
	peep.Sounds = peep.Sounds[:1]
	for i := range maxCalls + 2 {
		another := peep
		m.Call(&another, physics.Vec{})
		if !slices.ContainsFunc(m.mix(SampleRate/4, m.takeRequests()), func(s stereo) bool { return s.left > 0.01 }) {
			t.Fatalf("call %d is silent", i)
		}
	}
	if len(m.calls) > maxCalls {
		t.Errorf("%d calls are kept", len(m.calls))
	}
}

func TestEveryFootstepHasItsOwnSound(t *testing.T) {
	heard := map[*sound]bool{nil: true}
	for step := range content.OnStone + 1 {
		if heard[footsteps[step]] {
			t.Errorf("footstep %d has no sound of its own", step)
		}
		heard[footsteps[step]] = true
	}
}

func TestSoundsAreAudibleAndBeginAndEndInSilence(t *testing.T) {
	checkClips(t, "cue", cues)
	checkClips(t, "step", footsteps)
	checkClips(t, "menu", map[string]*sound{"click": click})
}

func checkClips[K comparable](t *testing.T, table string, sounds map[K]*sound) {
	t.Helper()
	for name, s := range sounds {
		clip := s.clip()
		peak := clip.Peak()
		if audible := peak > 0.05 && peak < 0.75; !audible {
			t.Errorf("%s %v peaks at %v", table, name, peak)
		}
		if edge := max(clip[:2].Peak(), clip[len(clip)-40:].Peak()); edge > peak/100 {
			t.Errorf("%s %v clicks: an end reaches %v", table, name, edge)
		}
	}
}

func TestLoopsRepeatWithNoSeam(t *testing.T) {
	for loop, s := range loops {
		clip := s.clip()
		var steepest synth.Clip
		for i := range 500 {
			steepest = append(steepest, clip[i+1]-clip[i], clip[len(clip)-1-i]-clip[len(clip)-2-i])
		}
		if jump := math.Abs(float64(clip[0] - clip[len(clip)-1])); jump > 1.1*steepest.Peak() {
			t.Errorf("loop %d jumps by %v where its neighbours move by %v", loop, jump, steepest.Peak())
		}
	}
}
