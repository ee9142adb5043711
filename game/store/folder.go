// Package store keeps what lasts between runs: worlds, characters, their
// backups, and the keys by which hosts are known.
//
// Every file is either written in one transaction or replaced whole, so a crash
// at any moment leaves the last good one. A file that cannot be read is
// reported, and is never written over.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrMissing is the failure for a world or character that has no file. Test with errors.Is.
var ErrMissing = errors.New("does not exist")

// The other failures, which a caller can only pass on to the player.
var (
	errExists  = errors.New("already exists")
	errInUse   = errors.New("is in use")
	errDamaged = errors.New("is damaged")
	errNewer   = errors.New("was saved by a newer version of Hearthbond")
)

// Folder is the data folder, which holds config, worlds and characters.
type Folder struct{ root string }

// OpenFolder returns the data folder at dir, making its parts if need be. An
// empty dir means the usual place, in the user's own config folder.
func OpenFolder(dir string) (Folder, error) {
	if dir == "" {
		base, err := os.UserConfigDir()
		if err != nil {
			return Folder{}, fmt.Errorf("cannot find a place for saves; name one with --data: %w", err)
		}
		dir = filepath.Join(base, "hearthbond")
	}
	f := Folder{dir}
	for _, part := range []string{f.ConfigDir(), f.worlds().dir, f.characters().dir} {
		if err := os.MkdirAll(part, 0o755); err != nil {
			return Folder{}, fmt.Errorf("cannot use the data folder %s; make it writable, or name another with --data: %w", dir, err)
		}
	}
	return f, nil
}

// Dir returns the folder's path.
func (f Folder) Dir() string { return f.root }

// ConfigDir returns the folder of the settings files.
func (f Folder) ConfigDir() string { return filepath.Join(f.root, "config") }

func (f Folder) worlds() shelf { return shelf{"world", filepath.Join(f.root, "worlds")} }

func (f Folder) characters() shelf { return shelf{"character", filepath.Join(f.root, "characters")} }

// shelf is a folder of files of one kind, which is also their extension.
type shelf struct{ kind, dir string }

// names returns the names on the shelf, in alphabetical order.
func (s shelf) names() ([]string, error) {
	files, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list the %ss: %w", s.kind, err)
	}
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), "."+s.kind); ok && CheckName(name) == nil {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(fold(a), fold(b)) })
	return names, nil
}

// entry is one name's place on a shelf, whether or not a file is there.
type entry struct {
	kind, name, path string
	exists           bool
}

// find matches a name in any letter case, as some file systems would, so that
// a folder means the same on all of them.
func (s shelf) find(name string) (entry, error) {
	if err := CheckName(name); err != nil {
		return entry{}, fmt.Errorf("a %s cannot be called %q: %w", s.kind, name, err)
	}
	names, err := s.names()
	if err != nil {
		return entry{}, err
	}
	name, exists := spelledAmong(names, name)
	e := s.entry(name)
	e.exists = exists
	return e, nil
}

func (s shelf) entry(name string) entry {
	return entry{kind: s.kind, name: name, path: filepath.Join(s.dir, name+"."+s.kind)}
}

// existing is find for a file that must be there.
func (s shelf) existing(name string) (entry, error) {
	e, err := s.find(name)
	if err == nil && !e.exists {
		err = fmt.Errorf("%v %w in %s", e, ErrMissing, s.dir)
	}
	return e, err
}

func (e entry) String() string { return fmt.Sprintf("the %s %q", e.kind, e.name) }

func (e entry) taken() error { return fmt.Errorf("%v %w; choose another name", e, errExists) }

func (e entry) inUse() error {
	return fmt.Errorf("%v %w by another game or server; close that first", e, errInUse)
}

func (e entry) unsaved(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("cannot save %v; is the disk full or read-only? %w", e, cause)
}

func (e entry) newer(format, known int) error {
	return fmt.Errorf("%v %w (format %d, and this one reads up to %d); update the game to open it", e, errNewer, format, known)
}
