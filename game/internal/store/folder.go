// Package store keeps what lasts between runs: worlds, characters, their
// backups, and the keys by which hosts are known.
//
// Every file is either written in one transaction or replaced whole, so a crash
// at any moment leaves the last good one. A file that is damaged, or that
// someone else has put there, is reported and kept. docs/saves.md has the rules.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/text"
)

// ErrMissing is the failure for a world or character that has neither a file
// nor a backup. Test with errors.Is.
var ErrMissing = errors.New("does not exist")

// The other failures, which a caller can only pass on to the player.
var (
	errExists  = errors.New("already exists")
	errInUse   = errors.New("is in use")
	errDeleted = errors.New("has lost its file")
	errDamaged = errors.New("is damaged")
	errNewer   = errors.New("was saved by a newer version of Hearthbond")
)

// Folder is the data folder, which holds config, packs, worlds and characters.
type Folder struct {
	root string
	disk atomicfile.FS
	log  *slog.Logger
}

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
	f := Folder{dir, atomicfile.OS(), slog.New(slog.DiscardHandler)}
	for _, part := range []string{f.ConfigDir(), f.worlds().dir, f.characters().dir} {
		if err := atomicfile.MkdirAll(part); err != nil {
			return Folder{}, fmt.Errorf("cannot use the data folder %s; make it writable, or name another with --data: %w", dir, err)
		}
	}
	_ = atomicfile.MkdirAll(f.PacksDir()) // it shows where packs go, and the game runs without it
	return f, nil
}

// WithFS returns the same folder, written through another file system.
func (f Folder) WithFS(disk atomicfile.FS) Folder {
	f.disk = disk
	return f
}

// WithLog returns the same folder, which logs when it makes or recovers the host's key.
func (f Folder) WithLog(log *slog.Logger) Folder {
	f.log = log
	return f
}

// Dir returns the folder's path.
func (f Folder) Dir() string { return f.root }

// ConfigDir returns the folder of the settings files.
func (f Folder) ConfigDir() string { return filepath.Join(f.root, "config") }

// PacksDir returns the folder in which content packs are installed.
func (f Folder) PacksDir() string { return filepath.Join(f.root, "packs") }

// FontCacheDir holds the index of the system's fonts.
func (f Folder) FontCacheDir() string { return filepath.Join(f.root, "cache", "fonts") }

// PackCacheDir returns the folder in which the packs of other hosts are cached.
func (f Folder) PackCacheDir() string { return filepath.Join(f.root, "cache", "packs") }

func (f Folder) worlds() collection {
	return collection{f, "world", filepath.Join(f.root, "worlds"), worldsWithBackups}
}

func (f Folder) characters() collection {
	return collection{f, "character", filepath.Join(f.root, "characters"), charactersWithBackups}
}

// collection is a folder of files of one kind, which is also their extension.
type collection struct {
	folder    Folder
	kind, dir string
	// backedUp lists the names that have a backup, with or without a file.
	backedUp func(collection) ([]string, error)
}

// names returns every name that has a file or a backup, in alphabetical order.
func (c collection) names() ([]string, error) {
	names, err := namesIn(c.dir, "."+c.kind)
	backedUp, backupErr := c.backedUp(c)
	if err := cmp.Or(err, backupErr); err != nil {
		return nil, fmt.Errorf("cannot list the %ss; is the data folder readable? %w", c.kind, err)
	}
	for _, name := range backedUp {
		if _, found := spelledAmong(names, name); !found {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(fold(a), fold(b)) })
	return names, nil
}

// namesIn returns the valid names that a folder holds with a suffix.
func namesIn(dir, suffix string) ([]string, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), suffix); ok && CheckName(name) == nil {
			names = append(names, name)
		}
	}
	return names, nil
}

// entry is one name's place in a collection, whether or not a file is there.
type entry struct {
	folder           Folder
	kind, name, path string
	// known is whether the name had a file or a backup when it was looked up.
	known bool
}

// find matches a name in any letter case, as some file systems would, so that
// a folder means the same on all of them.
func (c collection) find(name string) (entry, error) {
	if err := CheckName(name); err != nil {
		return entry{}, fmt.Errorf("a %s cannot be called %q: %w", c.kind, name, err)
	}
	names, err := c.names()
	if err != nil {
		return entry{}, err
	}
	name, known := spelledAmong(names, name)
	e := c.entry(name)
	e.known = known
	return e, nil
}

func (c collection) entry(name string) entry {
	return entry{folder: c.folder, kind: c.kind, name: name, path: filepath.Join(c.dir, name+"."+c.kind)}
}

// existing is find for a name that must be known.
func (c collection) existing(name string) (entry, error) {
	e, err := c.find(name)
	if err == nil && !e.known {
		err = fmt.Errorf("%v %w in %s", e, ErrMissing, c.dir)
	}
	return e, err
}

func (e entry) hasFile() bool {
	_, err := os.Lstat(e.path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (e entry) String() string { return fmt.Sprintf("the %s %q", e.kind, e.name) }

func (e entry) taken() error {
	return text.WithMessage(fmt.Errorf("%v %w; choose another name", e, errExists), text.Say("$fault_name_taken", text.Verbatim(e.name)))
}

func (e entry) inUse() error {
	return text.WithMessage(fmt.Errorf("%v %w by another game or server; close that first", e, errInUse), text.Say("$fault_in_use", text.Verbatim(e.name)))
}

func (e entry) unsaved(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("cannot save %v; is the disk full or read-only? %w", e, cause)
}

func newerFormat(format, known int) error {
	return fmt.Errorf("%w (format %d, and this one reads up to %d); update the game to open it", errNewer, format, known)
}
