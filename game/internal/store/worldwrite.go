package store

import (
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"

	"hearthbond/config/atomicfile"
)

func (f Folder) openForWriting(path string) (*bolt.DB, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout, OpenFile: f.disk.OpenFile, NoSync: f.disk.Volatile, NoGrowSync: f.disk.Volatile})
	if err == nil {
		db.AllocSize = 0 // no slack at the end, in which a cut could go unnoticed
	}
	return db, err
}

// draftWorld writes a whole world as a draft for path. The caller defers Discard.
func (f Folder) draftWorld(path string, all records) (*atomicfile.Draft, error) {
	draft, err := f.disk.Create(path)
	if err != nil {
		return nil, err
	}
	db, err := f.openForWriting(draft.Name())
	if err == nil {
		db.NoSync, db.NoGrowSync = true, true // committing the draft syncs it
		err = errors.Join(writeRecords(db, all, all.keys(), all.digest()), db.Close())
	}
	if err != nil {
		draft.Discard()
		return nil, err
	}
	return draft, nil
}

// writeWorld puts a whole world at path, or leaves what is there.
func (f Folder) writeWorld(path string, all records) error {
	draft, err := f.draftWorld(path, all)
	if err != nil {
		return err
	}
	defer draft.Discard()
	return draft.Commit()
}

// errLeftLocked is errBadPages from a database that can never be closed: bbolt
// panics over two bad meta pages with its writer's lock held.
var errLeftLocked = fmt.Errorf("%w", errBadPages)

func beginWriting(db *bolt.DB) (tx *bolt.Tx, err error) {
	err = catchPageFaults(func() error {
		tx, err = db.Begin(true)
		return err
	})
	if errors.Is(err, errBadPages) {
		return nil, errLeftLocked
	}
	return tx, err
}

// writeRecords makes the file agree with all on some keys, in one transaction.
// They come in rising order, in which bbolt appends to its pages where it would shift them.
func writeRecords(db *bolt.DB, all records, keys []recordKey, digest uint64) error {
	// Not db.Update, whose rollback reads the file and so can panic with the database locked.
	tx, err := beginWriting(db)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // after a commit there is nothing to roll back
	bucket, err := tx.CreateBucketIfNotExists(recordBucket)
	if err != nil {
		return err
	}
	if len(keys) == len(all) {
		bucket.FillPercent = 1
	}
	for _, key := range keys {
		if sealed, there := all[key]; there {
			err = bucket.Put(key[:], sealed)
		} else {
			err = bucket.Delete(key[:])
		}
		if err != nil {
			return err
		}
	}
	sealed, err := seal(manifest{worldFormat, digest})
	if err == nil {
		err = bucket.Put(manifestKey[:], sealed)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}
