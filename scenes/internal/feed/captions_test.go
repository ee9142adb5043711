package feed

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/physics"
)

func words(captions []Caption) (lines []string) {
	for _, c := range captions {
		lines = append(lines, contenttest.Base().Text.Words(c.Text()))
	}
	return lines
}

func TestNoDinDrownsAWarning(t *testing.T) {
	var l Captions
	for i, kind := range []cue.Kind{cue.Horn, cue.Hit, cue.Chop, cue.Mine, cue.Block, cue.Swing} {
		l.addCue(cue.Cue{Kind: kind}, float64(i)/10)
	}
	if got := words(l.Shown(1, 3)); !slices.Equal(got, []string{"A horn sounds", "A pick rings", "A blow is blocked"}) {
		t.Errorf("the captions are %q", got)
	}
	if got := l.Shown(4, 3); len(got) > 0 {
		t.Errorf("%q never go", words(got))
	}
}

func TestASoundThatGoesOnKeepsItsLineAndFollowsItsSource(t *testing.T) {
	var l Captions
	l.addCue(cue.Cue{Kind: cue.Voice, Prefab: "Wolf"}, 0)
	l.addCue(cue.Cue{Kind: cue.Voice, Prefab: "Boar"}, 1)
	l.addCue(cue.Cue{Kind: cue.Voice, Prefab: "Wolf", At: physics.V(0, 9)}, 2)
	if got := l.Shown(3.5, 4); !slices.Equal(words(got), []string{"Wolf calls", "Boar calls"}) || got[0].At.Y != 9 {
		t.Errorf("the captions are %+v", got)
	}
}
