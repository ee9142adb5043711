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

func TestSavedScenariosAreListedInOrderAndRead(t *testing.T) {
	f := newFolder(t)
	if names := must(f.Scenarios()); len(names) > 0 {
		t.Errorf("a new folder has %q", names)
	}
	for range 10 {
		must(f.SavePlacement("a case"))
	}
	if names := must(f.Scenarios()); len(names) != 10 || names[1] != "placement-2" || must(f.ReadScenario(names[9])) != "a case" {
		t.Errorf("the names are %q", names)
	}
}
