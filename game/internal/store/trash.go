package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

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
