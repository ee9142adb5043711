package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// oldFile returns the path of a file that holds "old", alone in its folder.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "file")
	check(t, Write(path, []byte("old")))
	return path
}

func expectAlone(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if string(got) != want || len(files) != 1 {
		t.Errorf("the file holds %q (%v), want %q; its folder holds %v", got, err, want, files)
	}
}

func TestARenameIsRetriedBrieflyWhileAScannerHoldsTheFile(t *testing.T) {
	errHeld := errors.New("the file is being used by another process")
	for held, want := range map[time.Duration]string{300 * time.Millisecond: "new", 3 * time.Second: "old"} {
		path, disk := oldFile(t), OS()
		disk.Sleep = func(d time.Duration) { held -= d }
		disk.Rename = func(from, to string) error {
			if held > 0 {
				return errHeld
			}
			return os.Rename(from, to)
		}
		if err := disk.Write(path, []byte("new")); errors.Is(err, errHeld) != (want == "old") {
			t.Errorf("got %v", err)
		}
		expectAlone(t, path, want)
	}
}

func TestATornWriteLeavesTheOldFile(t *testing.T) {
	path, disk, errFull := oldFile(t), OS(), errors.New("no space left on device")
	disk.Sync = func(file *os.File) error { return errors.Join(file.Truncate(1), errFull) }
	if err := disk.Write(path, []byte("new")); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
	expectAlone(t, path, "old")
}

func TestTheDraftOfACrashIsRemoved(t *testing.T) {
	path := oldFile(t)
	draft, err := OS().Create(path)
	check(t, err)
	check(t, draft.Close())
	RemoveDrafts(path)
	expectAlone(t, path, "old")
}
