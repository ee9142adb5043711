//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestModeAndLinkAreKept(t *testing.T) {
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link")
	expectMode := func(want fs.FileMode) {
		t.Helper()
		if info, _ := os.Stat(path); info.Mode() != want {
			t.Errorf("the mode is %v, want %v", info.Mode(), want)
		}
	}
	expectMode(0o600)
	check(t, os.Chmod(path, 0o640))
	check(t, os.Symlink(path, link))
	check(t, Write(link, []byte("new")))
	expectAlone(t, path, "new")
	expectMode(0o640)
}

func TestRootLeavesFilesToTheirOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	old := oldFile(t)
	dir := filepath.Dir(old)
	check(t, os.Chown(old, 1001, 1001))
	check(t, os.Chown(dir, 1002, 1002))
	made := filepath.Join(dir, "a", "b", "new")
	check(t, Write(old, nil))
	check(t, Write(made, nil))
	for path, want := range map[string]uint32{old: 1001, made: 1002, filepath.Join(dir, "a"): 1002} {
		info, err := os.Stat(path)
		check(t, err)
		if got := info.Sys().(*syscall.Stat_t); got.Uid != want || got.Gid != want {
			t.Errorf("%s belongs to %d:%d, want %d", path, got.Uid, got.Gid, want)
		}
	}
}
