package playthrough

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
)

// deadlines are the latest that milestones may come.
var deadlines = map[string]clock.Tick{
	"bonded with Boar": 15 * clock.Minute,
	"crafted the tome": 60 * clock.Minute,
	"killed the Elder": 90 * clock.Minute,
	"ended the saga":   6 * 60 * clock.Minute,
}

func expectMilestones(t *testing.T, reached []milestone, titles ...string) {
	t.Helper()
	when := map[string]clock.Tick{}
	for _, m := range reached {
		when[m.title] = m.at
		if latest, set := deadlines[m.title]; set && m.at > latest {
			t.Errorf("%q came at %s, want it by %s", m.title, gameTime(m.at), gameTime(latest))
		}
	}
	for _, title := range titles {
		if _, noted := when[title]; !noted {
			t.Errorf("%q is not among the milestones", title)
		}
	}
}

// longTest lets a test that plays for an hour or more run beside the others, or with -short not at all.
func longTest(t *testing.T) {
	if testing.Short() {
		t.Skip("an hour of play takes seconds")
	}
	t.Parallel()
}

func mustPlay(t *testing.T, options Options) (*party, string) {
	t.Helper()
	var out strings.Builder
	options.Out = &out
	party, err := play(t.Context(), options)
	if err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	return party, out.String()
}

func TestTheSagaIsPlayedToItsEndAndItsPaceIsPrinted(t *testing.T) {
	longTest(t)
	party, out := mustPlay(t, Options{Seed: 2})
	expectMilestones(t, party.milestones, "built a camp", "went home by the door and came back", "brought metal home by cart",
		"brought metal home by boat", "bonded with Lox at its stone", "brought metal home by pannier", "deepened a bond",
		"raised a portal in the Cinderlands", "killed the Forge Giant", "ended the saga")
	last := party.milestones[len(party.milestones)-1]
	for _, line := range []string{gameTime(last.at) + "  ended the saga\n", "%  sailing\n", "Deaths: ", "Longest time with nothing unlocked: "} {
		if !strings.Contains(out, line) {
			t.Errorf("the output lacks %q:\n%s", line, out)
		}
	}
	for a := range activities {
		if share := party.pace.share(a); share == 0 || share > 0.2 {
			t.Errorf("%.1f%% of the time went on %s, want some and at most a fifth", 100*share, activityNames[a])
		}
	}
	if last.at < 4*60*clock.Minute || party.pace.longestGap > 15*clock.Minute {
		t.Errorf("the saga took %s, with %s at most between unlocks", gameTime(last.at), gameTime(party.pace.longestGap))
	}
	for _, dungeon := range party.leader().view.Content.Dungeons()[1:] { // the saga does not ask for a barrow's vault
		for _, vault := range party.leader().view.Content.Dungeon(dungeon).Vaults {
			if party.leader().view.Journal.Times(content.Unlocked, vault.Lock) == 0 {
				t.Errorf("no %s was opened", vault.Lock)
			}
		}
	}
}

func TestAMilestoneOfAPartyWaitsForAllOfIt(t *testing.T) {
	longTest(t)
	party, out := mustPlay(t, Options{Seed: 1, Party: 2, Net: true, Until: "bonded with Boar"})
	for i, p := range party.players {
		if !p.bonded("Boar")() {
			t.Errorf("player %d has no bond", i+1)
		}
	}
	if strings.Count(out, "bonded with Boar") != 1 || strings.Contains(out, "flint") {
		t.Errorf("want the milestone once, and no later one:\n%s", out)
	}
}

func TestACharacterOfTheFirstReleasePlaysOn(t *testing.T) {
	longTest(t)
	party, _ := mustPlay(t, Options{From: "../script/testdata/release1/data", Character: "Hero", Until: "killed the Mound King"})
	expectMilestones(t, party.milestones, "bonded with Lox at its stone", "killed the Elder", "killed the Mound King")
}

func TestAnUnknownMilestoneIsRefusedWithTheKnownOnes(t *testing.T) {
	if err := Play(t.Context(), Options{Seed: 1, Until: "flew"}); err == nil || !strings.Contains(err.Error(), "killed the Elder") {
		t.Errorf("got %v, want a list of the milestones", err)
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
	f.player = newParty(s, options).leader()
	s.host.Appoint(s.characters[0].Identity(), true)
	f.console("devcommands")
	return f
}

func (f *fixture) console(line string) {
	if err := f.run(func(p *player) error { return p.Do(intent.Console{Line: line}) }); err != nil && !errors.Is(err, errDied) {
		f.t.Fatal(err)
	}
}

func (f *fixture) playUpTo(title string) {
	f.t.Helper()
	if err := f.playUntil(title); err != nil {
		f.t.Fatalf("%v\n%s", err, &f.log)
	}
}

func TestAnUnluckyPlayerBuysTheBookAndRaftsToTheirGrave(t *testing.T) {
	longTest(t)
	f := newFixture(t, 3)
	f.plan.Book.SearchMinutes = 0
	f.playUpTo("got the Mysterious Tome")
	if !f.bossDead(f.plan.Book.SoldAfter)() {
		t.Error("the book came before the Elder's death put it on sale")
	}
	f.playUpTo("crafted the tome")
	overseas := f.nearestOf("CloudberryBush").at
	f.console(fmt.Sprintf("goto %.0f %.0f", overseas.X, overseas.Y))
	f.console("die")
	f.playUpTo("brought metal home by cart")
	if !f.owns("Raft") || !f.has(townportal.Tome) {
		t.Errorf("made a raft: %v; has the tome back: %v", f.owns("Raft"), f.has(townportal.Tome))
	}
}

func TestAFullPackIsLightenedOfClutter(t *testing.T) {
	f := newFixture(t, 4)
	f.console(fmt.Sprint("give AxeHead1 ", entity.PackSlots))
	if free := freeSlots(f.pack()); free != 0 {
		t.Fatalf("%d slots are still free", free)
	}
	f.playUpTo("built a camp")
	if !f.has("Hammer") {
		t.Error("the player has no hammer")
	}
}

func TestABillCountsWhatIsOwnedAndWhatARecipeLeavesOver(t *testing.T) {
	f := newFixture(t, 4)
	f.console("give Wood 1")
	bill := f.bill([]entity.Stack{{Item: "ArrowWood", Count: 5}, {Item: "ArrowWood", Count: 15}, {Item: "Copper", Count: 2}})
	// One batch of arrows takes four wood, and each bar an ore and a wood.
	if bill.Count("Wood") != 5 || bill.Count("CopperOre") != 2 || len(bill) != 2 {
		t.Errorf("got %v, want 5 wood and 2 ore", bill)
	}
}

func TestAnInterruptedPlaythroughFailsAndLeavesNoFiles(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	party, err := play(ctx, Options{Seed: 5, Out: onWrite(interrupt)})
	if !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "tamed a boar") || len(party.milestones) != 1 {
		t.Errorf("reached %v and ended with %v, want one milestone and the next one's name", party.milestones, err)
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
