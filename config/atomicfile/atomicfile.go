// Package atomicfile replaces files so that a crash leaves the old contents or
// the new, and nothing between.
//
// A replaced file keeps its owner, its mode and any symbolic link to it. A new
// file is private and belongs to its folder's owner, so that root can work in a
// service's folder without locking the service out.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// FS is the calls by which files are written. A test replaces some of them to
// fail, tear or delay a write.
type FS struct {
	OpenFile func(path string, flag int, mode fs.FileMode) (*os.File, error)
	Sync     func(*os.File) error
	Rename   func(from, to string) error
	Sleep    func(time.Duration)
	// Volatile is set if nothing that is written has to outlast a power cut. Whoever syncs by other means than Sync may then skip it.
	Volatile bool
}

// OS returns the real file system.
func OS() FS {
	return FS{OpenFile: os.OpenFile, Sync: (*os.File).Sync, Rename: atomic.ReplaceFile, Sleep: time.Sleep}
}

// Volatile returns the real file system for files that are thrown away, and so never waits for the disk.
func Volatile() FS {
	files := OS()
	files.Sync, files.Volatile = func(*os.File) error { return nil }, true
	return files
}

// Write replaces a file of the real file system, as [FS.Write] does.
func Write(path string, data []byte) error { return OS().Write(path, data) }

// Write replaces the file at path, or makes it and its folders.
func (f FS) Write(path string, data []byte) error {
	draft, err := f.Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Commit()
}

// Draft is a hidden file that Commit puts in the place of another.
type Draft struct {
	*os.File
	fs     FS
	target string
}

// Create starts an empty draft for path. The caller defers Discard.
func (f FS) Create(path string) (*Draft, error) {
	path = followLink(path)
	if err := MkdirAll(filepath.Dir(path)); err != nil {
		return nil, err
	}
	file, err := f.OpenFile(filepath.Join(filepath.Dir(path), draftPrefix(path)+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	return &Draft{file, f, path}, nil
}

// Commit gives the draft its real name, and returns once that is on the disk.
func (d *Draft) Commit() error {
	if old, err := os.Stat(d.target); err == nil {
		copyOwner(d.File, old)
		_ = d.Chmod(old.Mode().Perm()) // a file system without modes refuses, and has none to keep
	} else {
		InheritOwner(d.File)
	}
	if err := errors.Join(d.fs.Sync(d.File), d.Close()); err != nil {
		return err
	}
	return d.fs.Move(d.Name(), d.target)
}

// Discard deletes the draft. After a Commit that worked it does nothing.
func (d *Draft) Discard() {
	d.Close()
	os.Remove(d.Name())
}

// The waits between attempts at a rename double, and come to about a second.
const firstWait, lastWait = time.Millisecond, 512 * time.Millisecond

// Move renames a file or folder, and returns once that is on the disk. It tries
// again for a moment, because on Windows a rename fails while another program,
// such as a virus scanner, has either file open.
func (f FS) Move(from, to string) error {
	err := f.Rename(from, to)
	for wait := firstWait; err != nil && !errors.Is(err, fs.ErrNotExist) && wait <= lastWait; wait *= 2 {
		f.Sleep(wait)
		err = f.Rename(from, to)
	}
	if err != nil {
		return err
	}
	if f.Volatile {
		return nil
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // Windows and some file systems cannot, and do not need to
		dir.Close()
	}
	return nil
}

// RemoveDrafts deletes the drafts for path that a crash has left. The caller
// holds a lock that keeps other writers of path out.
func RemoveDrafts(path string) {
	path = followLink(path)
	files, _ := os.ReadDir(filepath.Dir(path)) // what cannot be listed cannot be deleted
	for _, file := range files {
		if strings.HasPrefix(file.Name(), draftPrefix(path)) {
			os.Remove(filepath.Join(filepath.Dir(path), file.Name()))
		}
	}
}

func draftPrefix(path string) string { return "." + filepath.Base(path) + ".draft-" }

func followLink(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// MkdirAll makes a folder and its missing parents, each with its parent's owner.
func MkdirAll(path string) error {
	parent := filepath.Dir(filepath.Clean(path))
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || parent == path {
		return os.MkdirAll(path, 0o755)
	}
	if err := MkdirAll(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Clean(path)); err == nil {
		InheritOwner(dir)
		dir.Close()
	}
	return nil
}

// InheritOwner gives a file that root has just made to its folder's owner.
func InheritOwner(file *os.File) {
	if folder, err := os.Stat(filepath.Dir(file.Name())); err == nil && os.Geteuid() == 0 {
		copyOwner(file, folder)
	}
}
