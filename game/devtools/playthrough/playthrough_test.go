package playthrough

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
)

// deadlines are the latest that milestones may come.
var deadlines = map[string]clock.Tick{
	"bonded with Boar":           15 * clock.Minute,
	"crafted the tome":           60 * clock.Minute,
	"killed the Elder":           90 * clock.Minute,
	"ended with all three bonds": 240 * clock.Minute,
}

func expectMilestones(t *testing.T, reached []milestone, titles ...string) {
	t.Helper()
	when := map[string]clock.Tick{}
	for _, m := range reached {
		when[m.title] = m.at
	}
	for title, latest := range deadlines {
		if when[title] == 0 || when[title] > latest {
			t.Errorf("%q came at %s, want it by %s", title, gameTime(when[title]), gameTime(latest))
		}
	}
	for _, title := range titles {
		if when[title] == 0 {
			t.Errorf("%q is not among the milestones", title)
		}
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("a whole playthrough takes seconds")
	}
}

func TestEveryMilestoneIsReachedInTime(t *testing.T) {
	skipIfShort(t)
	always := []string{"built a camp", "went home by the door and came back", "brought metal home by cart", "brought metal home by boat"}
	for _, c := range []struct {
		options Options
		lox     string
	}{
		{Options{Seed: 1}, "bonded with Lox at the temple"},
		{Options{Seed: 2, Net: true}, "bonded with Lox at its stone"},
	} {
		t.Run(fmt.Sprintf("seed %d, net %v", c.options.Seed, c.options.Net), func(t *testing.T) {
			var out strings.Builder
			c.options.Out = &out
			reached, err := play(t.Context(), c.options)
			if err != nil {
				t.Fatalf("%v\n%s", err, &out)
			}
			expectMilestones(t, reached, append(always, c.lox)...)
			if last := reached[len(reached)-1]; !strings.HasSuffix(out.String(), gameTime(last.at)+"  "+last.title+"\n") {
				t.Errorf("the output does not end with the last milestone:\n%s", &out)
			}
		})
	}
}

// fixture is a playthrough that a test can interrupt with an admin's console.
type fixture struct {
	*player
	t   *testing.T
	log strings.Builder
}

func newFixture(t *testing.T, seed int64) *fixture {
	f := &fixture{t: t}
	options := Options{Seed: seed, Out: &f.log}
	s, err := openSession(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.close(); err != nil {
			t.Error(err)
		}
	})
	f.player = newPlayer(s, options)
	s.Host.Appoint(s.character.Identity(), true)
	f.console("devcommands")
	return f
}

func (f *fixture) console(line string) {
	if err := f.Do(intent.Console{Line: line}); err != nil && !errors.Is(err, errDied) {
		f.t.Fatal(err)
	}
}

func (f *fixture) playUpTo(title string) {
	f.t.Helper()
	last := slices.IndexFunc(f.goals, func(g *goal) bool { return g.Title == title })
	for _, g := range f.goals[:last+1] {
		if err := f.achieve(g); err != nil {
			f.t.Fatalf("short of %q: %v\n%s", g.Title, err, &f.log)
		}
	}
}

func TestAnUnluckyPlayerBuysTheBookAndRaftsToTheirGrave(t *testing.T) {
	skipIfShort(t)
	f := newFixture(t, 3)
	f.plan.Book.SearchMinutes = 0
	f.playUpTo("got the Mysterious Tome")
	if !f.bossDead() {
		t.Error("the book came before the Elder's death put it on sale")
	}
	f.playUpTo("tamed a lox")
	f.console("die")
	f.playUpTo("ended with all three bonds")
	if !f.owns("Raft") || !f.has(townportal.Tome) {
		t.Errorf("made a raft: %v; has the tome back: %v", f.owns("Raft"), f.has(townportal.Tome))
	}
	expectMilestones(t, f.milestones, "brought metal home by boat")
}

func TestAFullPackIsLightenedOfClutter(t *testing.T) {
	f := newFixture(t, 4)
	f.console(fmt.Sprint("give AxeHead1 ", entity.PackSlots))
	if free := f.freeSlots(); free != 0 {
		t.Fatalf("%d slots are still free", free)
	}
	f.playUpTo("built a camp")
	if !f.has("Hammer") {
		t.Error("the player has no hammer")
	}
}

func TestAnInterruptedPlaythroughFailsAndLeavesNoFiles(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	reached, err := play(ctx, Options{Seed: 5, Out: onWrite(interrupt)})
	if !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "tamed a boar") || len(reached) != 1 {
		t.Errorf("reached %v and ended with %v, want one milestone and the next one's name", reached, err)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

type onWrite func()

func (f onWrite) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func BenchmarkPlaythrough(b *testing.B) {
	for b.Loop() {
		if err := Play(b.Context(), Options{Seed: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
