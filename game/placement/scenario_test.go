package placement

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthbond/game/script"
	"hearthbond/gameplay/sketch"
)

func TestTheScenarioOfACaseReproducesItOnARealHost(t *testing.T) {
	var files []string
	for trial := range trials(3, 8) {
		file := filepath.Join(t.TempDir(), trial.name+".scenario")
		if err := os.WriteFile(file, []byte(sketch.Scenario(trial.outcome.Trace)), 0o600); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	var said strings.Builder
	if code := script.Run(files, script.Options{Out: &said, Warnings: io.Discard}); code != 0 {
		t.Errorf("exit %d:\n%s", code, &said)
	}
}

func TestSavingNeverReplacesAScenario(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	first, _ := Save(dir, "first")
	second, err := Save(dir, "second")
	if text, _ := os.ReadFile(first); err != nil || string(text) != "first" || second != filepath.Join(dir, "placement-2.scenario") {
		t.Errorf("%s holds %q, and the second is %s: %v", first, text, second, err)
	}
	if _, err := Save(first, "third"); err == nil {
		t.Error("a file was taken for a folder")
	}
}
