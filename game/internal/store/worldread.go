package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"time"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// maxWorldFile bounds the memory that reading a file can take.
const maxWorldFile = 1 << 30

// WorldInfo is what a list of worlds shows of one.
type WorldInfo struct {
	Name string
	// Saved is the time of the latest backup if the world's file is gone.
	Saved   time.Time
	Backups int
	Running bool
}

// Worlds lists the worlds by name, those that have only backups included.
func (f Folder) Worlds() ([]WorldInfo, error) {
	names, err := f.worlds().names()
	worlds := make([]WorldInfo, len(names))
	for i, name := range names {
		e := f.worlds().entry(name)
		backups := e.backups()
		worlds[i] = WorldInfo{Name: name, Backups: len(backups), Running: hasWriter(e.path)}
		if file, err := os.Stat(e.path); err == nil {
			worlds[i].Saved = file.ModTime()
		} else if len(backups) > 0 {
			worlds[i].Saved = backups[0].Made
		}
	}
	return worlds, err
}

// ReadWorld returns a world's last save, even while it runs, and changes no
// file. It fails as OpenWorld does.
func (f Folder) ReadWorld(name string) (worldsave.Save, error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return worldsave.Save{}, err
	}
	_, save, err := e.readWorld()
	return save, err
}

// CheckWorld returns nil if a world's file is whole and no record in it points
// at something missing. It changes no file.
func (f Folder) CheckWorld(defs *content.Registry, name string) error {
	save, err := f.ReadWorld(name)
	if err != nil {
		return err
	}
	if dangling := danglingRecords(defs, save); len(dangling) > 0 {
		return fmt.Errorf("the world %q is whole and will open, but is not consistent:\n%w", name, errors.Join(dangling...))
	}
	return nil
}

func danglingRecords(defs *content.Registry, save worldsave.Save) []error {
	w, dangling := world.Load(defs, save, rules.Defaults(), slog.New(slog.DiscardHandler))
	if missing := w.Missing(); len(missing) > 0 {
		dangling = append(dangling, fmt.Errorf("hidden until their content pack is back: %s", strings.Join(missing, ", ")))
	}
	return dangling
}

// readWorld reads the world's own file. Its errors say what to do next.
func (e entry) readWorld() (records, worldsave.Save, error) {
	if !e.hasFile() {
		return nil, worldsave.Save{}, e.deleted()
	}
	all, save, err := e.readSave(e.path)
	switch {
	case errors.Is(err, errDamaged):
		remedy := fmt.Sprintf("recover what is readable with: hearthbond world salvage %q", e.name)
		if len(e.backups()) > 0 {
			remedy += fmt.Sprintf(", or go back to its latest backup with: hearthbond world restore %q", e.name)
		}
		err = fmt.Errorf("%v %w and was left as it is; %s", e, err, remedy)
	case err != nil:
		err = fmt.Errorf("%v %w", e, err)
	}
	return all, save, err
}

func (e entry) deleted() error {
	return fmt.Errorf("%v %w, but has backups; bring it back with: hearthbond world restore %q, or, for a new world of that name, first delete or rename %s",
		e, errDeleted, e.name, e.backupDir())
}

// readSave reads the world's file or a backup. The errors of this and the
// functions below are worded to follow the file's name.
func (e entry) readSave(path string) (records, worldsave.Save, error) {
	all, err := e.readRecords(path)
	if err != nil {
		return nil, worldsave.Save{}, err
	}
	save, err := all.decode()
	return all, save, damage(err)
}

func (e entry) readRecords(path string) (records, error) {
	found, err := e.scan(path, forward)
	if err != nil {
		return nil, err
	}
	return found.verified()
}

// verified returns the records if they are all there and all sound.
func (s scan) verified() (records, error) {
	contents, err := s.takeManifest()
	switch {
	case errors.Is(err, errNewer):
		return nil, err
	case s.fault != nil:
		return nil, damage(s.fault)
	case err != nil:
		return nil, damage(err)
	}
	for key, sealed := range s.records {
		if !checksumMatches(sealed) {
			return nil, damage(fmt.Errorf("%v: %w", key, errChecksum))
		}
	}
	if s.records.digest() != contents.Digest {
		return nil, damage(errors.New("some of its records are missing"))
	}
	return s.records, nil
}

// takeManifest removes the manifest from among the records.
func (s scan) takeManifest() (manifest, error) {
	contents, err := unseal[manifest](s.records[manifestKey])
	delete(s.records, manifestKey)
	if err == nil && contents.Format > worldFormat {
		err = newerFormat(contents.Format, worldFormat)
	}
	return contents, err
}

// damage passes on a nil cause.
func damage(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w (%w)", errDamaged, cause)
}

func unreadable(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("cannot be read; is the file readable by this user, and its disk not full? %w", cause)
}

// scan reads a world file. bbolt can open neither a compressed file nor one
// that has a writer, so those are copied first.
func (e entry) scan(path string, order direction) (scan, error) {
	contents, packed, err := readWorldFile(path)
	if err != nil {
		return scan{}, err
	}
	if packed || hasWriter(path) {
		return e.scanCopy(contents, order)
	}
	found, err := scanFile(path, order)
	return found, unreadable(err)
}

// scanCopy reads a world file's bytes by way of a draft, which is never synced.
func (e entry) scanCopy(contents []byte, order direction) (scan, error) {
	draft, err := e.folder.disk.Create(e.path)
	if err != nil {
		return scan{}, unreadable(err)
	}
	defer draft.Discard()
	if _, err := draft.Write(contents); err != nil {
		return scan{}, unreadable(err)
	}
	found, err := scanFile(draft.Name(), order)
	return found, unreadable(err)
}

// readWorldFile returns a file's bytes, unpacked if they are in gzip. With
// errDamaged it returns as many as could be unpacked.
func readWorldFile(path string) (contents []byte, packed bool, err error) {
	if contents, err = readUntilStable(path); err != nil {
		return nil, false, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(contents))
	if err != nil {
		return contents, false, nil //nolint:nilerr // it is not gzip
	}
	contents, err = io.ReadAll(io.LimitReader(unpacker, maxWorldFile))
	return contents, true, damage(err)
}

// readUntilStable reads a file until it gets the same bytes twice. They are then
// what a crash at some moment would have left, which for bbolt is a whole save.
// It needs nothing of the writer, so it works alike on every system.
func readUntilStable(path string) ([]byte, error) {
	if file, err := os.Stat(path); err == nil && file.Size() > maxWorldFile {
		return nil, damage(fmt.Errorf("it is over %d MiB, which no world is", maxWorldFile>>20))
	}
	var previous []byte
	for range 100 {
		contents, err := os.ReadFile(path)
		if err != nil || bytes.Equal(contents, previous) {
			return contents, unreadable(err)
		}
		previous = contents
	}
	return nil, errors.New("keeps changing; try again")
}
