package simulate

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"hearthbond/config/atomicfile"
	"hearthbond/game/internal/store"
)

const (
	worldName = "Simulated"
	// pathLength is that of every data folder's path. Admins are sent faults that name
	// files, and the size of what is sent steers the host's bandwidth, and so the run.
	pathLength = 128
	sectorSize = 512
)

// disk is a temporary data folder whose writes can fail or be torn. It never waits for the real disk.
type disk struct {
	root   string
	folder store.Folder

	mu      sync.Mutex
	failing bool
	// open is the world's file, as the store last opened it.
	open *os.File
}

var errDiskFull = errors.New("the simulated disk is full")

func newDisk() (*disk, error) {
	root, err := os.MkdirTemp("", "hearthbond-simulate-")
	if err != nil {
		return nil, err
	}
	d := &disk{root: root}
	folder, err := store.OpenFolder(filepath.Join(root, strings.Repeat("d", max(pathLength-len(root), 1))))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(root))
	}
	files := atomicfile.Volatile()
	files.OpenFile, files.Sleep = d.openFile, func(time.Duration) {}
	d.folder = folder.WithFS(files)
	return d, nil
}

func (d *disk) worldPath() string { return filepath.Join(d.folder.Dir(), "worlds", worldName+".world") }

func (d *disk) openFile(path string, flag int, mode fs.FileMode) (*os.File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.failing {
		return nil, errDiskFull
	}
	file, err := os.OpenFile(path, flag, mode)
	if err == nil && path == d.worldPath() {
		d.open = file
	}
	return file, err
}

// setFailing makes every write fail, or work again.
func (d *disk) setFailing(failing bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failing = failing
	if failing && d.open != nil {
		d.open.Close()
	}
}

// tear returns what a power cut could leave of a commit that would have turned one world
// file into another. bbolt writes its pages in any order, syncs, and then writes one of the
// two meta pages with which the file begins.
func tear(r random, before, after []byte) []byte {
	torn, metaPages := bytes.Clone(after), 2*os.Getpagesize()
	if r.chance(0.25) {
		reached := r.IntN(2)*os.Getpagesize() + r.IntN(sectorSize/4)
		copy(torn[reached:metaPages], before[reached:])
		return torn
	}
	copy(torn[:metaPages], before)
	for at := metaPages; at < len(torn); at += sectorSize {
		if sector := torn[at:min(at+sectorSize, len(torn))]; r.chance(0.5) {
			clear(sector)
			copy(sector, before[min(at, len(before)):])
		}
	}
	return torn
}
