package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSavingNeverReplacesAScenario(t *testing.T) {
	f := newFolder(t)
	first, second := must(f.SavePlacement("first")), must(f.SavePlacement("second"))
	if text := must(os.ReadFile(first)); string(text) != "first" || second != filepath.Join(f.Dir(), "scenarios", "placement-2.scenario") {
		t.Errorf("%s holds %q, and the second is %s", first, text, second)
	}
	if _, err := (Folder{root: first}).SavePlacement("third"); err == nil {
		t.Error("a file was taken for a folder")
	}
}
