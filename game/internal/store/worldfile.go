package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/gofrs/flock"
	bolt "go.etcd.io/bbolt"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/world/worldsave"
)

// WorldFile is a world that is open for saving. Nobody else can open it until
// Close. It belongs to one goroutine at a time, except that one call of
// RollBackups may overlap Stage, Commit and TakeRepairs.
//
// It holds every record in memory and never reads one back, so whatever happens
// to the file, it can write the file again.
type WorldFile struct {
	entry   entry
	lock    *flock.Flock
	created bool
	// rolling belongs to RollBackups.
	rolling rollingState

	// mu guards the fields below.
	mu      sync.Mutex
	records records
	// digest is that of records, and savedDigest that of the last commit.
	digest, savedDigest uint64
	// staged are the keys on which the file may differ from records.
	staged map[recordKey]bool

	// db is nil after a failure, until the next commit.
	db *bolt.DB
	// written is the file as the last write left it. It is nil until a repair has succeeded.
	written fs.FileInfo
	// spent is a file that a repair may write over, since all that it holds is kept elsewhere.
	spent fs.FileInfo
	// damage is what is known to be wrong with the file.
	damage  error
	repairs []string
}

// CreateWorld makes a world from its first save, whole or not at all. It fails
// if that name has a file, even a damaged one, or a backup.
func (f Folder) CreateWorld(name string, first worldsave.Save) (*WorldFile, error) {
	e, err := f.worlds().find(name)
	if err != nil {
		return nil, err
	}
	return openWorldFile(e, func(w *WorldFile) (err error) {
		switch {
		case e.hasFile():
			return e.taken()
		case e.known:
			return e.deleted()
		}
		w.created = true
		w.records, err = encodeRecords(first)
		return err
	})
}

// OpenWorld opens a world and returns all that it holds. It fails with
// ErrMissing, or if the file is gone, in use, from a newer version or damaged,
// and then changes nothing.
func (f Folder) OpenWorld(name string) (*WorldFile, worldsave.Save, error) {
	var save worldsave.Save
	e, err := f.worlds().existing(name)
	if err != nil {
		return nil, save, err
	}
	var rescued string
	w, err := openWorldFile(e, func(w *WorldFile) (err error) {
		w.spent, _ = statOpen(e.path) // reading it says what is wrong
		if w.records, save, err = e.readWorld(); err == nil {
			rescued, err = w.loadRescued(&save)
		}
		return err
	})
	if err == nil && rescued != "" {
		os.Remove(rescued)
	}
	return w, save, err
}

// openWorldFile locks a world, has load fill in its records, and writes them to
// a fresh file. That is compact, and owes nothing to the old one's pages.
func openWorldFile(e entry, load func(*WorldFile) error) (*WorldFile, error) {
	lock, err := e.lockWorld()
	if err != nil {
		return nil, err
	}
	atomicfile.RemoveDrafts(e.path)
	w := &WorldFile{entry: e, lock: lock, staged: map[recordKey]bool{}}
	if err = load(w); err == nil {
		w.digest = w.records.digest()
		err = w.Commit()
	}
	if err != nil {
		lock.Close()
		return nil, err
	}
	w.reserveSpace()
	return w, nil
}

// lockWorld also asks the file itself, in case the lock's file was deleted under a running host.
func (e entry) lockWorld() (*flock.Flock, error) {
	if hasWriter(e.path) {
		return nil, e.inUse()
	}
	return e.lock()
}

// Name returns the world's name, as its file spells it.
func (w *WorldFile) Name() string { return w.entry.name }

// Stage adds a world's changes to those that the next Commit writes.
func (w *WorldFile) Stage(save worldsave.Save) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	err := eachRecord(save, func(key recordKey, sealed []byte) {
		if old := w.records[key]; !bytes.Equal(old, sealed) {
			w.digest += digestOf(key, sealed) - digestOf(key, old)
			w.records.put(key, sealed)
			w.staged[key] = true
		}
	})
	if err != nil {
		return fmt.Errorf("cannot encode %v: %w", w.entry, err)
	}
	return nil
}

// Commit writes all that is staged in one transaction, and waits for the disk.
// If it fails, the last commit is unharmed and everything is still staged.
//
// A file that has been damaged, replaced or deleted is written again whole: see TakeRepairs.
func (w *WorldFile) Commit() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.commit()
}

func (w *WorldFile) commit() error {
	var err error
	if w.untouched() && len(w.staged) > 0 {
		err = w.update()
	}
	if !w.untouched() {
		err = w.repair()
	}
	if err != nil {
		return w.entry.unsaved(err)
	}
	clear(w.staged)
	w.savedDigest = w.digest
	return nil
}

// update writes what is staged. After a failure it closes the database, for the
// next call to open again: on Windows, bbolt is left with no map of the file.
func (w *WorldFile) update() error {
	err := catchPageFaults(func() (err error) {
		if w.db == nil {
			if w.db, err = w.entry.folder.openForWriting(w.entry.path); err != nil {
				return err
			}
		}
		return writeRecords(w.db, w.records, slices.SortedFunc(maps.Keys(w.staged), recordKey.compare), w.digest)
	})
	if errors.Is(err, errLeftLocked) {
		w.db = nil
	}
	if err != nil {
		_ = w.closeDB() // the first failure is the one to report
	}
	if errors.Is(err, errBadPages) {
		w.damage = damage(err)
	}
	if now, err := statOpen(w.entry.path); err == nil && os.SameFile(now, w.written) {
		w.written = now
	}
	return err
}

func (w *WorldFile) closeDB() error {
	db := w.db
	if w.db = nil; db == nil {
		return nil
	}
	return db.Close()
}

// Close lets others open the world. What is staged is dropped.
func (w *WorldFile) Close() error {
	if w.lock.Locked() {
		w.releaseSpace()
	}
	return errors.Join(w.closeDB(), w.lock.Close())
}

// Discard is Close for a start that has failed. If CreateWorld made the world,
// it is deleted with its backups.
func (w *WorldFile) Discard() error {
	err := w.closeDB()
	if w.created {
		for _, b := range w.entry.backups() {
			err = errors.Join(err, os.Remove(b.Path))
		}
		os.Remove(w.entry.backupDir()) // unless it holds something else
		err = errors.Join(err, os.Remove(w.entry.path))
	}
	return errors.Join(err, w.Close())
}
