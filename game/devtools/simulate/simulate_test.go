package simulate

import (
	"strings"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
)

func runSeeds(t testing.TB, options Options, seeds int) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), options, seeds, t.TempDir(), &out); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	return out.String()
}

func TestAFewShortSeedsPass(t *testing.T) {
	seeds := 4
	if testing.Short() {
		seeds = 1
	}
	report := runSeeds(t, Options{Content: contenttest.Base(), Seed: 2, Length: 2 * clock.Minute}, seeds)
	if !strings.Contains(report, "offers never taken up") || strings.Contains(report, " 0 intents") {
		t.Errorf("nobody played, or what they missed is not told:\n%s", report)
	}
}

func TestTheSameSeedPrintsTheSameReport(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays for long")
	}
	options := Options{Content: contenttest.Base(), Seed: 8, Length: 3 * clock.Minute}
	first, again := runSeeds(t, options, 1), runSeeds(t, options, 1)
	if options.Seed++; first != again || first == runSeeds(t, options, 1) {
		t.Errorf("one seed must give one report, and another seed another. They are\n%s\n%s", first, again)
	}
}

func BenchmarkAnHour(b *testing.B) {
	for b.Loop() {
		runSeeds(b, Options{Content: contenttest.Base(), Seed: 2, Length: 20 * clock.Minute}, 3)
	}
}
