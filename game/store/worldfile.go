package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"
	bolt "go.etcd.io/bbolt"

	"hearthbond/gameplay/world"
)

// lockPatience is how long a writer waits for someone who is only looking.
const lockPatience = 2 * time.Second

// WorldFile is a world that is open for saving. Nobody else can open it until
// Close. It belongs to one goroutine at a time.
type WorldFile struct {
	entry entry
	claim *flock.Flock
	db    *bolt.DB
	// staged are the records that the next commit writes, with nil for one to delete.
	staged map[recordKey][]byte
	header []byte // as last staged
}

// CreateWorld makes a world from its first save, whole or not at all. It fails
// if there is a file of that name, even a damaged one.
func (f Folder) CreateWorld(name string, first world.Save) (*WorldFile, error) {
	e, err := f.worlds().find(name)
	if err != nil {
		return nil, err
	}
	return claimWorld(e, func(w *WorldFile) error {
		if _, err := os.Lstat(e.path); err == nil {
			return e.taken()
		}
		// Backups without their world are a namesake's, and must not be rolled away.
		if _, err := setAside(e.backupDir(), "orphaned"); err != nil && !errors.Is(err, os.ErrNotExist) {
			return e.unsaved(err)
		}
		if err := w.Stage(first); err != nil {
			return err
		}
		return w.draft(func(db *bolt.DB) error { return db.Update(w.writeStaged) })
	})
}

// OpenWorld opens a world and returns all that it holds. It fails with
// ErrMissing, or if the file is in use, from a newer version or damaged, and
// then changes nothing.
func (f Folder) OpenWorld(name string) (*WorldFile, world.Save, error) {
	var save world.Save
	e, err := f.worlds().existing(name)
	if err != nil {
		return nil, save, err
	}
	// Play goes on in a fresh copy. Checksums vouch for the records, but nothing
	// vouches for the old file's list of free pages.
	w, err := claimWorld(e, func(w *WorldFile) error {
		return e.inspect(e.path, func(old *bolt.DB) (err error) {
			if save, err = e.readSave(old); err != nil {
				return err
			}
			return w.draft(func(db *bolt.DB) error { return bolt.Compact(db, old, 0) })
		})
	})
	return w, save, err
}

// claimWorld locks a world, has prepare write its draft, and opens that in its place.
func claimWorld(e entry, prepare func(*WorldFile) error) (*WorldFile, error) {
	claim, err := e.lock()
	if err != nil {
		return nil, err
	}
	w := &WorldFile{entry: e, claim: claim, staged: map[recordKey][]byte{}}
	if err = prepare(w); err == nil {
		err = e.unsaved(publish(e.path+draftSuffix, e.path))
	}
	if err == nil {
		w.db, err = openForWriting(e.path)
		err = e.unsaved(err)
	}
	if err != nil {
		claim.Close()
		return nil, err
	}
	clear(w.staged)
	return w, nil
}

func (w *WorldFile) draft(fill func(*bolt.DB) error) error {
	path := w.entry.path + draftSuffix
	os.Remove(path) // a crash may have left one
	db, err := openForWriting(path)
	if err == nil {
		err = errors.Join(fill(db), db.Close())
	}
	if err != nil {
		os.Remove(path)
	}
	return w.entry.unsaved(err)
}

func openForWriting(path string) (*bolt.DB, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockPatience})
	if err == nil {
		db.AllocSize = 0 // no slack at the end, in which a cut could go unnoticed
	}
	return db, err
}

// Name returns the world's name, as its file spells it.
func (w *WorldFile) Name() string { return w.entry.name }

// Stage adds a world's changes to those that the next Commit writes.
func (w *WorldFile) Stage(save world.Save) error {
	err := eachRecord(save, func(key recordKey, sealed []byte) {
		if key == headerKey {
			if bytes.Equal(sealed, w.header) {
				return
			}
			w.header = sealed
		}
		w.staged[key] = sealed
	})
	if err != nil {
		return fmt.Errorf("cannot encode %v: %w", w.entry, err)
	}
	return nil
}

// Commit writes all that is staged in one transaction, and waits for the disk.
// If it fails, the file is as it was and everything is still staged.
func (w *WorldFile) Commit() error {
	if len(w.staged) == 0 {
		return nil
	}
	if err := w.db.Update(w.writeStaged); err != nil {
		return w.entry.unsaved(err)
	}
	clear(w.staged)
	return nil
}

func (w *WorldFile) writeStaged(tx *bolt.Tx) error {
	records, err := tx.CreateBucketIfNotExists(recordBucket)
	if err != nil {
		return err
	}
	contents, _ := unseal[manifest](records.Get(manifestKey[:])) // a new file has none
	contents.Format = worldFormat
	// In rising order, bbolt appends to its pages where it would shift them.
	for _, key := range slices.SortedFunc(maps.Keys(w.staged), func(a, b recordKey) int { return bytes.Compare(a[:], b[:]) }) {
		sealed := w.staged[key]
		contents.Digest += weigh(key[:], sealed) - weigh(key[:], records.Get(key[:]))
		if sealed == nil {
			err = records.Delete(key[:])
		} else {
			err = records.Put(key[:], sealed)
		}
		if err != nil {
			return err
		}
	}
	sealed, err := seal(contents)
	if err != nil {
		return err
	}
	return records.Put(manifestKey[:], sealed)
}

// Close lets others open the world. What is staged is dropped.
func (w *WorldFile) Close() error { return errors.Join(w.db.Close(), w.claim.Close()) }
