package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Restored says what RestoreWorld did.
type Restored struct {
	// From is the backup's path.
	From string
	// Kept is where the replaced file is now. It is empty if there was none.
	Kept string
	// Skipped says what is wrong with each later backup.
	Skipped []error
}

// RestoreWorld replaces a world that is not running, and keeps the file that it
// replaces. from is a backup's ID or file name, the path of any world file, or
// empty for the latest backup that is whole.
func (f Folder) RestoreWorld(name, from string) (done Restored, err error) {
	e, err := f.worlds().find(name)
	if err != nil {
		return done, err
	}
	lock, err := e.lockWorld()
	if err != nil {
		return done, err
	}
	defer lock.Close()
	var all records
	if from == "" {
		all, done, err = e.readLatestBackup()
	} else {
		all, done.From, err = e.readNamedBackup(from)
	}
	if err != nil {
		return done, err
	}
	if e.hasFile() {
		done.Kept, err = f.copyAside(e.path, "replaced")
	}
	if err == nil {
		err = f.writeWorld(e.path, all)
	}
	return done, e.unsaved(err)
}

func (e entry) readLatestBackup() (all records, found Restored, err error) {
	for _, b := range e.backups() {
		if all, _, err = e.readSave(b.Path); err == nil {
			found.From = b.Path
			return all, found, nil
		}
		err = fmt.Errorf("the backup %s %w", b.Path, err)
		if !errors.Is(err, errDamaged) {
			return nil, found, err // it may well be whole, so an older one is not the answer
		}
		found.Skipped = append(found.Skipped, err)
	}
	return nil, found, errors.Join(append(found.Skipped, fmt.Errorf("a whole backup of %v %w in %s", e, ErrMissing, e.backupDir()))...)
}

func (e entry) readNamedBackup(from string) (all records, path string, err error) {
	path = from
	for _, b := range e.backups() {
		if b.ID == strings.TrimLeft(from, "0") || filepath.Base(b.Path) == from {
			path = b.Path
		}
	}
	if _, err := os.Stat(path); err != nil {
		return nil, "", fmt.Errorf("%v has no backup %q, and there is no such file; list them with: hearthbond world restore %q --list", e, from, e.name)
	}
	if all, _, err = e.readSave(path); err != nil {
		return nil, "", fmt.Errorf("nothing was restored; choose another backup, because %s %w", path, err)
	}
	return all, path, nil
}
