package placement

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthbond/game/devtools/script"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/placementcase"
)

func TestTheScenarioOfACaseReproducesItOnARealHost(t *testing.T) {
	var files []string
	for c := range solvedCases(contenttest.Base(), 3, 8) {
		file := filepath.Join(t.TempDir(), c.name+".scenario")
		if err := os.WriteFile(file, []byte(placementcase.Scenario(contenttest.Base(), c.outcome.Trace)), 0o600); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	var said strings.Builder
	if code := script.Run(files, script.Options{Out: &said, Warnings: io.Discard}); code != 0 {
		t.Errorf("exit %d:\n%s", code, &said)
	}
}
