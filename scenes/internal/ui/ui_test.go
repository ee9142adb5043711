package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
)

func TestWrappingFitsTheWidthAndLosesNoLetter(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for _, text := range []string{"", "one two three four five six", strings.Repeat("Ж", 70), "Þóra\n\n東の狼 🐺 " + strings.Repeat("é", 40)} {
		for _, width := range []float64{30, 90, 400} {
			lines := Wrap(text, width, Body)
			if squeeze(strings.Join(lines, " ")) != squeeze(text) {
				t.Errorf("%q at %v became %q", text, width, lines)
			}
			if i := slices.IndexFunc(lines, func(l string) bool { return Width(l, Body) > width+0.01 }); i >= 0 {
				t.Errorf("%q is wider than %v", lines[i], width)
			}
		}
	}
}

// frame lays out one update, with some keys down.
func frame(u *Context, in *input.Controls, focus *Focus, s input.Snapshot, layout func()) {
	player := config.Defaults().Player
	in.Bind(&player)
	in.Update(s, u.Typing())
	u.Begin(image.Pt(1280, 720), 1, in, focus)
	layout()
	u.End()
}

func TestTheAuditFindsEachKindOfProblem(t *testing.T) {
	var u Context
	frame(&u, new(input.Controls), new(Focus), input.Snapshot{}, func() {
		u.Label(Rect{0, 0, 100, 20}, "under", Body)
		u.Label(Rect{10, 5, 100, 20}, "over", Body)
		u.Label(Rect{0, 100, 40, 20}, "far too long", Body)
		u.Label(Rect{1270, 200, 100, 20}, "outside", Body)
		u.Stepper(Rect{0, 300, 100, 40}, "") // keeps left and right, and so bars the way
		u.Control(Rect{200, 300, 100, 40})
	})
	if problems := u.LayoutProblems(func(string) bool { return false }); len(problems) != 3 {
		t.Errorf("faults = %q, want an overlap, a cut and a stray", problems)
	}
	if unreachable := u.Unreachable(); !slices.Equal(unreachable, []Rect{{200, 300, 100, 40}}) {
		t.Errorf("unreachable = %v", unreachable)
	}
}

func TestTheFocusWalksAListToBothEnds(t *testing.T) {
	var (
		u       Context
		in      input.Controls
		focus   Focus
		scroll  Scroll
		visited []int
	)
	down, up := slices.Repeat([]config.Key{"ArrowDown"}, 7), slices.Repeat([]config.Key{"ArrowUp"}, 7)
	for _, key := range slices.Concat([]config.Key{"Z"}, down, up) {
		for _, keys := range [][]config.Key{{key}, nil} {
			frame(&u, &in, &focus, input.Snapshot{Keys: keys}, func() {
				u.List(Rect{0, 0, 200, 140}, &scroll, 6, 40, func(i int, at Rect) {
					if u.Control(at).Focused {
						visited = append(visited, i)
					}
				})
			})
		}
	}
	if got, want := slices.Compact(visited), []int{0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("visited %v, want %v", got, want)
	}
}

func TestAFieldHoldsOnlyPlainTextUpToItsLimit(t *testing.T) {
	f := TextField{Limit: 4}
	if f.Set("Þ\n\x1b\u202eóraborg"); f.Text() != "Þ ór" {
		t.Errorf("text = %q", f.Text())
	}
}
