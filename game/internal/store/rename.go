package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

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
