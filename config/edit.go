package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/core"
)

// Prepare readies dir for a start. It writes each missing file with a comment
// on every key, replaces a retired binding, and gives each listed species a
// stone line. It leaves a faulty file for [Load] to report.
func Prepare(dir string) error {
	for _, file := range files {
		if _, err := readFile(pathOf(dir, file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := edit(dir, file, func(doc *tomlfile.File) error { bringUpToDate(file, doc); return nil }); err != nil {
			return err
		}
	}
	return nil
}

func bringUpToDate(file string, doc *tomlfile.File) {
	var found findings
	choices := readEntries(doc.Entries, settingsOf(file), &found)
	if len(doc.Faults)+len(found.faults) > 0 {
		return
	}
	settings := Defaults()
	for _, choice := range choices {
		choice.store(&settings)
		if choice.retired {
			put(doc, choice.setting, choice.toml)
		}
	}
	for _, setting := range Table(settings) {
		_, isStone := stoneKind(setting)
		if _, hasLine := doc.Find(setting.entry()); isStone && setting.File == file && !hasLine && setting.Text(settings) == "" {
			put(doc, setting, setting.Value(settings))
		}
	}
}

// Set gives a setting a value, in TOML form, by changing that one value in its
// file. Comments, unknown keys and the file's encoding are kept. A value that
// is not allowed changes nothing.
func Set(dir, name, value string) error {
	setting, read, err := readNamed(name, value)
	if err != nil {
		return err
	}
	return edit(dir, setting.File, func(doc *tomlfile.File) error {
		put(doc, setting, read.toml)
		return nil
	})
}

// AddAdmin adds a character to the admins in server.toml.
func AddAdmin(dir string, who core.Identity) error { return enlist(dir, "server.Server.Admins", who) }

// AddBan adds a character to the bans in server.toml.
func AddBan(dir string, who core.Identity) error { return enlist(dir, "server.Server.Bans", who) }

func enlist(dir, name string, who core.Identity) error {
	setting, err := Find(name)
	if err != nil {
		return err
	}
	return edit(dir, setting.File, func(doc *tomlfile.File) error {
		entry, _ := doc.Find(setting.entry())
		list, err := identities().read(entry.Value)
		if err != nil {
			return fmt.Errorf("%s:%d: %s: %w", pathOf(dir, setting.File), entry.Line, setting.entry(), err)
		}
		if !slices.Contains(list, who) {
			put(doc, setting, formatList(append(list, who)))
		}
		return nil
	})
}

func put(doc *tomlfile.File, s Setting, value string) { doc.Put(s.Section, s.Key, value, commentOn(s)) }

// editing keeps two goroutines from losing each other's change to one file.
var editing sync.Mutex

// edit changes a file, starting from the defaults if it is missing or empty,
// and writes it only if that made a difference.
func edit(dir, file string, change func(*tomlfile.File) error) error {
	editing.Lock()
	defer editing.Unlock()
	path := pathOf(dir, file)
	data, err := readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	doc := tomlfile.Parse(data)
	before, faults := doc.Bytes(), doc.Faults
	if doc.Blank() {
		doc = tomlfile.Parse(defaultFile(file))
	}
	if err := change(doc); err != nil {
		return err
	}
	switch {
	case bytes.Equal(before, doc.Bytes()):
		return nil
	case len(faults) > 0:
		return fmt.Errorf("%s; mend that line first", Problem{path, faults[0].Line, faults[0].Name, faults[0].Cause})
	}
	if err := replaceFile(path, doc.Bytes()); err != nil {
		return fmt.Errorf("cannot write the settings to %s: %w", path, err)
	}
	return nil
}

// replaceFile writes a file whole or not at all. It keeps the file's
// permissions, and a link to it. A new file is private, for it may come to hold a password.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old, statErr := os.Stat(path); statErr == nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	_, writeErr := draft.Write(data)
	if err := errors.Join(err, writeErr, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
