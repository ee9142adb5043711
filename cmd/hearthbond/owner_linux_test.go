package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestRootLeavesAServicesFilesToTheService(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const service = 61234
	m := newMachine(t)
	m.servedOnce()
	m.write("mod.cfg", "[Server]\nHaldorPrice = 9\n")
	m.must(os.Remove(m.path("worlds/.w.world.lock")))
	m.must(os.Chmod(m.path("worlds/w.world"), 0o640))
	m.must(filepath.WalkDir(m.data, func(path string, _ fs.DirEntry, _ error) error { return os.Chown(path, service, service) }))

	m.start("world", "restore", "w").exits(0)
	m.start("world", "backup", "w").exits(0)
	m.start("config", "import", m.path("mod.cfg")).exits(0)
	m.must(filepath.Walk(m.data, func(path string, file fs.FileInfo, _ error) error {
		if owner := file.Sys().(*syscall.Stat_t); owner.Uid != service || owner.Gid != service {
			t.Errorf("%s belongs to %d:%d", path, owner.Uid, owner.Gid)
		}
		if file.Name() == "w.world" && file.Mode() != 0o640 {
			t.Errorf("the world's mode is %v", file.Mode())
		}
		return nil
	}))
}
