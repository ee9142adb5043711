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
	save := func(name, scenario string) {
		file := filepath.Join(t.TempDir(), name+".scenario")
		if err := os.WriteFile(file, []byte(scenario), 0o600); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for c := range solvedCases(contenttest.Base(), 3, 8) {
		save(c.name, placementcase.Scenario(contenttest.Base(), c.outcome.Trace))
	}
	for _, name := range []string{"mounted", "shore", "pool"} {
		save(name+"-whole", preset(t, name).Scenario())
	}
	var said strings.Builder
	if code := script.Run(files, script.Options{Out: &said, Warnings: io.Discard}); code != 0 {
		t.Errorf("exit %d:\n%s", code, &said)
	}
}
