package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"hearthbond/config/atomicfile"
)

var errDiskFull = errors.New("no space left on device")

// faultyDisk is the disk of one data folder.
type faultyDisk struct {
	// full fails every file that is opened for writing.
	full bool
	// freed, if set, reports whether space has come free.
	freed func() bool
	// heldRenames is how many renames a virus scanner is yet to fail.
	heldRenames int
	// spoil, if set, may damage a file just before it is synced.
	spoil  func(*os.File)
	opened []*os.File
}

func newFaultyFolder(t *testing.T) (Folder, *faultyDisk) {
	folder, d, disk := newFolder(t), &faultyDisk{}, atomicfile.OS()
	disk.OpenFile = func(path string, flag int, mode fs.FileMode) (*os.File, error) {
		if d.freed != nil && d.freed() {
			d.full = false
		}
		if d.full && strings.HasPrefix(path, folder.Dir()) {
			return nil, errDiskFull
		}
		file, err := os.OpenFile(path, flag, mode)
		d.opened = append(d.opened, file)
		return file, err
	}
	disk.Sync = func(file *os.File) error {
		if d.spoil != nil {
			d.spoil(file)
		}
		return nil
	}
	disk.Rename = func(from, to string) error {
		if d.heldRenames > 0 {
			d.heldRenames--
			return errors.New("the file is being used by another process")
		}
		return os.Rename(from, to)
	}
	disk.Sleep = func(time.Duration) {}
	return folder.WithFS(disk), d
}

// fill makes the disk full, and every file that is open useless for good. That is how Windows leaves bbolt.
func (d *faultyDisk) fill() {
	d.full = true
	for _, file := range d.opened {
		file.Close()
	}
}

func expectContents(t *testing.T, path string, want []byte) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s does not hold what it should: %v", path, err)
	}
}
