package config

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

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
		if err := edit(dir, file, Defaults(), func(doc *tomlfile.File) error { bringUpToDate(file, doc); return nil }); err != nil {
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
// is not allowed changes nothing. A file that is gone is made anew from the
// settings in force.
func Set(dir string, inForce Settings, name, value string) error {
	setting, read, err := readNamed(name, value)
	if err != nil {
		return err
	}
	return edit(dir, setting.File, inForce, func(doc *tomlfile.File) error {
		put(doc, setting, read.toml)
		return nil
	})
}

// AddAdmin adds a character to the admins in server.toml, as [Set] would.
func AddAdmin(dir string, inForce Server, who core.Identity) error {
	return enlist(dir, Settings{Server: inForce}, "server.Server.Admins", who)
}

// AddBan adds a character to the bans in server.toml, as [Set] would.
func AddBan(dir string, inForce Server, who core.Identity) error {
	return enlist(dir, Settings{Server: inForce}, "server.Server.Bans", who)
}

func enlist(dir string, inForce Settings, name string, who core.Identity) error {
	setting, err := Find(name)
	if err != nil {
		return err
	}
	return edit(dir, setting.File, inForce, func(doc *tomlfile.File) error {
		entry, _ := doc.Find(setting.entry())
		list, err := identities().read(entry.Value)
		if err != nil {
			return fmt.Errorf("%s:%d: %s: %w", pathOf(dir, setting.File), entry.Line, setting.entry(), err)
		}
		switch {
		case slices.Contains(list, who):
		case len(list) == mostIdentities:
			return fmt.Errorf("%s in %s is full, at %d; take some out", setting.entry(), pathOf(dir, setting.File), mostIdentities)
		default:
			put(doc, setting, formatList(append(list, who)))
		}
		return nil
	})
}

func put(doc *tomlfile.File, s Setting, value string) { doc.Put(s.Section, s.Key, value, commentOn(s)) }
