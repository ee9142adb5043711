package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"hearthbond/config/atomicfile"
)

// Kind says whether a save is a world or a character.
type Kind uint8

// The kinds.
const (
	CharacterSave Kind = iota
	WorldSave
)

func (f Folder) collection(kind Kind) collection {
	if kind == WorldSave {
		return f.worlds()
	}
	return f.characters()
}

// Rename gives another name to a world or character that is not in use, and to its backups.
func (f Folder) Rename(kind Kind, from, to string) error { return f.move(kind, from, f, to) }

// Trashed is a world or character in the trash.
type Trashed struct {
	// ID is what Untrash knows it by.
	ID   int
	Name string
	When time.Time
}

func (f Folder) trashDir() string { return filepath.Join(f.root, "deleted") }

// trashed returns one place in the trash, which is laid out as a data folder is.
func (f Folder) trashed(id int) Folder {
	f.root = filepath.Join(f.trashDir(), strconv.Itoa(id))
	return f
}

// trashIDs lists the places in the trash, the latest first.
func (f Folder) trashIDs() (ids []int) {
	places, _ := os.ReadDir(f.trashDir()) // nothing can be offered from a folder that cannot be read
	for _, place := range places {
		if id, err := strconv.Atoi(place.Name()); err == nil {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b int) int { return b - a })
	return ids
}

// Trash moves a world or character that is not in use to the trash, with its backups. The game never empties that.
func (f Folder) Trash(kind Kind, name string) error {
	return withLock(f.trashDir(), func() error {
		id := 1
		if ids := f.trashIDs(); len(ids) > 0 {
			id += ids[0]
		}
		return f.move(kind, name, f.trashed(id), name)
	})
}

// Trashed lists the worlds or the characters in the trash, the latest first.
func (f Folder) Trashed(kind Kind) (found []Trashed) {
	for _, id := range f.trashIDs() {
		names, _ := f.trashed(id).collection(kind).names() // as in trashIDs
		if place, err := os.Stat(f.trashed(id).root); err == nil && len(names) > 0 {
			found = append(found, Trashed{id, names[0], place.ModTime()})
		}
	}
	return found
}

// Untrash takes a world or character back out of the trash. It fails if its name has been taken since.
func (f Folder) Untrash(kind Kind, t Trashed) error {
	if other, err := f.collection(kind).find(t.Name); err == nil && other.known {
		return fmt.Errorf("%v %w; rename that one first", other, errExists)
	}
	return f.trashed(t.ID).move(kind, t.Name, f, t.Name)
}

// move takes all that belongs to a save to a name in another folder, or in the same. If it fails, it moves back what it has moved.
func (f Folder) move(kind Kind, name string, other Folder, newName string) error {
	from, err := f.collection(kind).existing(name)
	if err != nil {
		return err
	}
	held, err := other.collection(kind).find(newName)
	if err != nil {
		return err
	}
	to, respelled := other.collection(kind).entry(newName), held.path == from.path
	if held.known && !respelled {
		return held.taken()
	}
	reserved := []entry{from, to}
	if respelled {
		reserved = reserved[:1] // both spellings have one lock
	}
	for _, e := range reserved {
		lock, err := e.lockSave(kind)
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	if !respelled && to.hasFile() {
		return to.taken()
	}
	if err := f.moveAll(from.parts(kind), to.parts(kind)); err != nil {
		return fmt.Errorf("cannot move %v; is the data folder writable? %w", from, err)
	}
	return nil
}

func (e entry) lockSave(kind Kind) (*flock.Flock, error) {
	if kind == WorldSave {
		return e.lockWorld()
	}
	return e.lock()
}

// parts lists the paths that a save may have, its own file first.
func (e entry) parts(kind Kind) []string {
	if kind == WorldSave {
		return []string{e.path, e.backupDir(), e.folder.AuditLog(e.name)}
	}
	return []string{e.path, e.path + backupSuffix}
}

func (f Folder) moveAll(from, to []string) error {
	if len(from) == 0 {
		return nil
	}
	source, err := os.Lstat(from[0])
	if err != nil || from[0] == to[0] {
		return f.moveAll(from[1:], to[1:])
	}
	if stray, statErr := os.Lstat(to[0]); statErr == nil && !os.SameFile(source, stray) {
		_, err = f.moveAside(to[0], "replaced")
	}
	if err := errors.Join(err, atomicfile.MkdirAll(filepath.Dir(to[0]))); err != nil {
		return err
	}
	if err := f.disk.Move(from[0], to[0]); err != nil {
		return err
	}
	if err := f.moveAll(from[1:], to[1:]); err != nil {
		return errors.Join(err, f.disk.Move(to[0], from[0]))
	}
	return nil
}
