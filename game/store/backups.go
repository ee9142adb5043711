package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A backup's name is its time in UTC and then one of the two endings.
const (
	backupStamp   = "2006-01-02_15-04-05.000"
	rollingEnding = ".world"
	manualEnding  = ".manual.world" // never rolled away
)

type backup struct {
	path    string
	made    time.Time
	rolling bool
}

func (e entry) backupDir() string { return filepath.Join(filepath.Dir(e.path), "backups", e.name) }

// nameOfBackups spells a world's name as its folder of backups does, for when its own file is gone.
func (e entry) nameOfBackups() string {
	folders, _ := os.ReadDir(filepath.Dir(e.backupDir())) // with none, any spelling will do
	names := make([]string, len(folders))
	for i, folder := range folders {
		names[i] = folder.Name()
	}
	name, _ := spelledAmong(names, e.name)
	return name
}

// backups lists a world's backups, the latest first.
func (e entry) backups() []backup {
	files, _ := os.ReadDir(e.backupDir()) // none can be offered from a folder that cannot be read
	var found []backup
	for _, file := range slices.Backward(files) {
		stamp, manual := strings.CutSuffix(file.Name(), manualEnding)
		if made, err := time.Parse(backupStamp, strings.TrimSuffix(stamp, rollingEnding)); err == nil {
			found = append(found, backup{filepath.Join(e.backupDir(), file.Name()), made, !manual})
		}
	}
	return found
}

func (e entry) backUp(db *bolt.DB, now time.Time, ending string) (string, error) {
	path := filepath.Join(e.backupDir(), now.UTC().Format(backupStamp)+ending)
	err := os.MkdirAll(e.backupDir(), 0o755)
	if err == nil {
		err = replace(path, func(w io.Writer) error {
			return db.View(func(tx *bolt.Tx) error {
				_, err := tx.WriteTo(w)
				return err
			})
		})
	}
	if err != nil {
		return "", fmt.Errorf("cannot back up %v; is the disk full or read-only? %w", e, err)
	}
	return path, nil
}

// RollBackups copies the last commit to a backup unless one was made within
// every of now, and then deletes the oldest rolling backups past keep. With a
// keep of zero it does nothing.
func (w *WorldFile) RollBackups(now time.Time, every time.Duration, keep int) error {
	older := slices.DeleteFunc(w.entry.backups(), func(b backup) bool { return !b.rolling })
	recent := func(b backup) bool { return now.Sub(b.made).Abs() < every }
	if keep <= 0 || slices.ContainsFunc(older, recent) {
		return nil
	}
	made, err := w.entry.backUp(w.db, now, rollingEnding)
	if err != nil {
		return err
	}
	for _, old := range older[min(keep-1, len(older)):] {
		if old.path != made {
			err = errors.Join(err, os.Remove(old.path))
		}
	}
	return err
}

// BackUpWorld copies a world that is whole and not in use, and returns the
// copy's path. The game never deletes such a backup.
func (f Folder) BackUpWorld(name string) (path string, err error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return "", err
	}
	err = e.inspect(e.path, func(db *bolt.DB) error {
		if _, err := e.readSave(db); err != nil {
			return err
		}
		path, err = e.backUp(db, time.Now(), manualEnding)
		return err
	})
	return path, err
}

// Restored says what RestoreWorld did.
type Restored struct {
	// From is the backup's path.
	From string
	// Kept is where the replaced file is now. It is empty if there was none.
	Kept string
}

// RestoreWorld replaces a world with the latest of its backups that is whole,
// and keeps the file that it replaces.
func (f Folder) RestoreWorld(name string) (Restored, error) {
	e, err := f.worlds().find(name)
	if err != nil {
		return Restored{}, err
	}
	if !e.exists {
		e = f.worlds().entry(e.nameOfBackups())
	}
	claim, err := e.lock()
	if err != nil {
		return Restored{}, err
	}
	defer claim.Close()
	for _, b := range e.backups() {
		if _, err := e.read(b.path); err == nil {
			return e.restore(b)
		}
	}
	return Restored{}, fmt.Errorf("a whole backup of %v %w in %s", e, ErrMissing, e.backupDir())
}

func (e entry) restore(b backup) (done Restored, err error) {
	done = Restored{From: b.path}
	if e.exists {
		done.Kept, err = copyAside(e.path, "replaced")
	}
	if err == nil {
		err = copyFile(b.path, e.path)
	}
	return done, e.unsaved(err)
}
