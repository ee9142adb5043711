package store

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"hearthbond/config/atomicfile"
)

// A backup is a world file in gzip, named by a counter and its time in UTC. The
// counter alone orders backups, because clocks get set wrong. Those of the
// first release have no counter and no gzip, and come before all others.
var backupName = regexp.MustCompile(`^(?:(\d{1,18})_)?(\d{4}-\d\d-\d\d_[\d.-]+?)(\.manual)?\.world(?:\.gz)?$`)

const backupTime = "2006-01-02_15-04-05"

// Backup is one backup of a world.
type Backup struct {
	// ID is what RestoreWorld knows it by: its counter, or else its time.
	ID   string
	Path string
	Made time.Time
	// Manual backups are never deleted.
	Manual  bool
	counter int
}

// backupDir is spelled as it is on the disk, if it is there.
func (e entry) backupDir() string {
	parent := filepath.Join(filepath.Dir(e.path), "backups")
	names, _ := namesIn(parent, "") // with none, any spelling will do
	name, _ := spelledAmong(names, e.name)
	return filepath.Join(parent, name)
}

func worldsWithBackups(c collection) ([]string, error) {
	names, _ := namesIn(filepath.Join(c.dir, "backups"), "") // trouble with backups must not keep a world shut
	return slices.DeleteFunc(names, func(name string) bool { return len(c.entry(name).backups()) == 0 }), nil
}

// Backups lists a world's backups, the latest first.
func (f Folder) Backups(name string) ([]Backup, error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return nil, err
	}
	return e.backups(), nil
}

func (e entry) backups() []Backup {
	dir := e.backupDir()
	files, _ := os.ReadDir(dir) // none can be offered from a folder that cannot be read
	var found []Backup
	for _, file := range files {
		parts := backupName.FindStringSubmatch(file.Name())
		if parts == nil {
			continue
		}
		made, err := time.Parse(backupTime, parts[2])
		if err != nil {
			continue
		}
		b := Backup{ID: parts[2], Path: filepath.Join(dir, file.Name()), Made: made, Manual: parts[3] != ""}
		if b.counter, err = strconv.Atoi(parts[1]); err == nil {
			b.ID = strconv.Itoa(b.counter)
		}
		found = append(found, b)
	}
	slices.SortFunc(found, func(a, b Backup) int { return cmp.Or(cmp.Compare(b.counter, a.counter), b.Made.Compare(a.Made)) })
	return found
}

// BackUpWorld backs up the last save of a world that is whole, running or not,
// and returns the backup's path. The game never deletes such a backup.
func (f Folder) BackUpWorld(name string) (path string, err error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return "", err
	}
	all, _, err := e.readWorld()
	if err != nil {
		return "", err
	}
	return e.backUp(all, time.Now(), ".manual")
}

// backUp gives a backup its name only once it has been read back from the disk.
func (e entry) backUp(all records, now time.Time, mark string) (path string, err error) {
	dir := e.backupDir()
	unchecked := filepath.Join(dir, "unchecked")
	err = withLock(dir, func() error {
		atomicfile.RemoveDrafts(unchecked)
		defer os.Remove(unchecked)
		if err := e.folder.writePacked(unchecked, all); err != nil {
			return err
		}
		if _, err := e.readRecords(unchecked); err != nil {
			return fmt.Errorf("what was written %w", err)
		}
		counter := 1
		if older := e.backups(); len(older) > 0 {
			counter += older[0].counter
		}
		path = filepath.Join(dir, fmt.Sprintf("%06d_%s%s.world.gz", counter, now.UTC().Format(backupTime), mark))
		return e.folder.disk.Move(unchecked, path)
	})
	if err != nil {
		return "", fmt.Errorf("cannot back up %v; is the disk full or read-only? %w", e, err)
	}
	return path, nil
}

func (f Folder) writePacked(path string, all records) error {
	plain, err := f.draftWorld(path, all)
	if err != nil {
		return err
	}
	defer plain.Discard()
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	_, err = io.Copy(packer, plain)
	if err := errors.Join(err, packer.Close()); err != nil {
		return err
	}
	return f.disk.Write(path, packed.Bytes())
}

// rollingState is what RollBackups remembers between calls.
type rollingState struct {
	// checked is when the file was last read back, and backedUp when a backup was last due.
	checked, backedUp time.Time
	// made is when the latest backup was made.
	made time.Time
	// path and digest are those of the last backup that was made since opening.
	path   string
	digest uint64
}

// RollBackups is called after a commit. Once in each span of every, it checks
// the file, makes a backup from memory if the world has changed, and deletes the
// rolling backups that have expired. With a keep of zero it only checks.
// That can take seconds, so commits may go on meanwhile.
func (w *WorldFile) RollBackups(now time.Time, every time.Duration, keep int) error {
	last := &w.rolling
	if last.checked.IsZero() { // the file has only just been written
		last.checked = now
		if older := w.entry.rollingBackups(); len(older) > 0 {
			last.backedUp, last.made = older[0].Made, older[0].Made
		}
	}
	due := func(since time.Time) bool { return now.Sub(since).Abs() >= every }
	if due(last.checked) {
		last.checked = now
		if err := w.verify(); err != nil {
			return err
		}
		w.reserveSpace()
	}
	if keep <= 0 || !due(last.backedUp) {
		return nil
	}
	last.backedUp = now
	w.mu.Lock()
	all, digest := maps.Clone(w.records), w.digest // a record's bytes never change
	w.mu.Unlock()
	if _, err := os.Stat(last.path); err == nil && digest == last.digest {
		return nil
	}
	path, err := w.entry.backUp(all, now, "")
	if err != nil {
		last.backedUp = now.Add(min(time.Minute, every) - every) // try again in a minute
		return err
	}
	last.path, last.digest, last.made = path, digest, now
	for _, b := range expired(w.entry.rollingBackups(), keep) {
		err = errors.Join(err, os.Remove(b.Path))
	}
	return err
}

// LastBackup returns when the latest rolling backup that RollBackups knows of was made, or zero. It must not overlap that.
func (w *WorldFile) LastBackup() time.Time { return w.rolling.made }

func (e entry) rollingBackups() []Backup {
	return slices.DeleteFunc(e.backups(), func(b Backup) bool { return b.Manual })
}

// retention keeps the last backup of each hour, day and week, for so many of
// those in which there was one. Nothing expires by age, so neither a holiday
// nor a wrong clock empties the folder.
var retention = []struct {
	period time.Duration
	count  int
}{{time.Hour, 24}, {24 * time.Hour, 7}, {7 * 24 * time.Hour, 8}}

// expired takes backups, the latest first, and returns those that are neither
// among the first keep nor wanted by retention.
func expired(backups []Backup, keep int) []Backup {
	wanted := make([]bool, len(backups))
	for _, tier := range retention {
		var periods []time.Time
		for i, b := range backups {
			if period := b.Made.Truncate(tier.period); len(periods) < tier.count && !slices.ContainsFunc(periods, period.Equal) {
				periods, wanted[i] = append(periods, period), true
			}
		}
	}
	var gone []Backup
	for i, b := range backups {
		if i >= keep && !wanted[i] {
			gone = append(gone, b)
		}
	}
	return gone
}
