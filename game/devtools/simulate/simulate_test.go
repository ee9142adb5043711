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

func BenchmarkAnHour(b *testing.B) {
	for b.Loop() {
		runSeeds(b, Options{Content: contenttest.Base(), Seed: 2, Length: 20 * clock.Minute}, 3)
	}
}
