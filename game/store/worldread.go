package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
)

// WorldInfo is what a list of worlds shows of one.
type WorldInfo struct {
	Name    string
	Seed    int64
	Saved   time.Time
	Backups int
	// Fault is why the world cannot be opened just now, or nil. Only CheckWorld
	// reads enough to find every fault.
	Fault error
}

// Worlds lists the worlds by name.
func (f Folder) Worlds() ([]WorldInfo, error) {
	names, err := f.worlds().names()
	worlds := make([]WorldInfo, len(names))
	for i, name := range names {
		worlds[i] = f.worlds().entry(name).describe()
	}
	return worlds, err
}

func (e entry) describe() WorldInfo {
	info := WorldInfo{Name: e.name, Backups: len(e.backups())}
	if file, err := os.Stat(e.path); err == nil {
		info.Saved = file.ModTime()
	}
	info.Fault = e.inspect(e.path, func(db *bolt.DB) error {
		return e.viewRecords(db, func(records *bolt.Bucket, _ manifest) error {
			header, err := unseal[world.Header](records.Get(headerKey[:]))
			info.Seed = header.Spec.Seed
			return err
		})
	})
	return info
}

// ReadWorld returns all that a world holds, and changes no file. It fails as OpenWorld does.
func (f Folder) ReadWorld(name string) (world.Save, error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return world.Save{}, err
	}
	return e.read(e.path)
}

// CheckWorld returns nil if a world's file is whole and no record in it points
// at something missing. It changes no file.
func (f Folder) CheckWorld(name string) error {
	save, err := f.ReadWorld(name)
	if err != nil {
		return err
	}
	if _, dangling := world.Load(save, rules.Defaults(), slog.New(slog.DiscardHandler)); len(dangling) > 0 {
		return fmt.Errorf("the world %q is whole and will open, but is not consistent:\n%w", name, errors.Join(dangling...))
	}
	return nil
}

// read reads the world's own file or one of its backups.
func (e entry) read(path string) (save world.Save, err error) {
	err = e.inspect(path, func(db *bolt.DB) error {
		save, err = e.readSave(db)
		return err
	})
	return save, err
}

// inspect opens a file that may hold anything, for reading alone. bbolt trusts
// its pages, and meets bad ones with a panic or a memory fault.
func (e entry) inspect(path string, look func(*bolt.DB) error) (err error) {
	var file *os.File
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			file.Close()
			err = e.damaged(errors.New("its pages make no sense"))
		}
	}()
	db, err := bolt.Open(path, 0, &bolt.Options{
		ReadOnly: true,
		Timeout:  time.Nanosecond, // zero would wait for ever
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, mode)
			return file, err
		},
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return e.inUse()
	case file == nil || errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot read %v: %w", e, err)
	case err != nil:
		return e.damaged(errors.New("it is cut short, or is not a world file"))
	}
	defer db.Close()
	return look(db)
}

// viewRecords checks what can be checked at once, and takes any failure of look for damage.
func (e entry) viewRecords(db *bolt.DB, look func(*bolt.Bucket, manifest) error) error {
	file, err := os.Open(db.Path())
	if err != nil {
		return fmt.Errorf("cannot read %v: %w", e, err)
	}
	defer file.Close()
	return db.View(func(tx *bolt.Tx) error {
		records, err := findRecords(file, tx)
		if err != nil {
			return e.damaged(err)
		}
		contents, err := unseal[manifest](records.Get(manifestKey[:]))
		if err == nil && contents.Format > worldFormat {
			return e.newer(contents.Format, worldFormat)
		}
		if err == nil {
			err = look(records, contents)
		}
		return e.damaged(err)
	})
}

func findRecords(file *os.File, tx *bolt.Tx) (*bolt.Bucket, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil || size < tx.Size() || size%int64(tx.DB().Info().PageSize) != 0 {
		return nil, errors.New("it is cut short")
	}
	if err := checkTree(file, tx.Cursor().Bucket()); err != nil {
		return nil, err
	}
	records := tx.Bucket(recordBucket)
	if records == nil {
		return nil, errors.New("it is not a world file")
	}
	return records, checkTree(file, records)
}

func (e entry) readSave(db *bolt.DB) (save world.Save, err error) {
	err = e.viewRecords(db, func(records *bolt.Bucket, contents manifest) error {
		var digest uint64
		var previous []byte
		err := records.ForEach(func(key, sealed []byte) error {
			if len(key) != len(recordKey{}) || bytes.Compare(key, previous) <= 0 {
				return errors.New("its records are out of order")
			}
			if previous = key; recordKey(key) == manifestKey {
				return nil
			}
			digest += weigh(key, sealed)
			return addRecord(&save, key, sealed)
		})
		if err == nil && digest != contents.Digest {
			err = errors.New("some of its records are missing")
		}
		return err
	})
	return save, err
}

// damaged reports a world as damaged and offers its backup. It passes on a nil cause.
func (e entry) damaged(cause error) error {
	if cause == nil {
		return nil
	}
	remedy := "it has no backup, so put a copy of your own at " + e.path
	if len(e.backups()) > 0 {
		remedy = fmt.Sprintf("go back to its latest backup with: hearthbond world restore %q", e.name)
	}
	return fmt.Errorf("%v %w (%w) and was left as it is; %s", e, errDamaged, cause, remedy)
}
