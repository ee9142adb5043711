package config

import (
	"fmt"
	"os"
	"slices"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/entity"
)

// Prepare readies dir for a start. It writes each missing file with a comment
// on every key, replaces a retired binding, and gives each listed species a
// stone line. It leaves a faulty file for [Schema.Load] to report.
func (sc *Schema) Prepare(dir string) error {
	last, noLastAccess := sc.lastAccess(dir)
	for _, file := range files {
		// Written anew, such a server.toml would say what its owner never chose.
		if readSource(dir, file).over(sc, last).Err != nil || file == serverFile && noLastAccess != nil {
			continue
		}
		if err := sc.edit(dir, file, last, func(doc *tomlfile.File) error { sc.bringUpToDate(file, doc); return nil }); err != nil {
			return err
		}
	}
	return sc.saveAccessCopy(dir)
}

// HasPlayerFile reports whether dir holds a player's settings, as it does once it has been prepared.
func HasPlayerFile(dir string) bool {
	_, err := os.Stat(pathOf(dir, playerFile))
	return err == nil
}

func (sc *Schema) bringUpToDate(file string, doc *tomlfile.File) {
	choices := sc.readEntries(doc.Entries, sc.settingsOf(file), &problems{})
	settings := Defaults()
	for _, choice := range choices {
		choice.store(&settings)
		if choice.retired {
			put(doc, choice.setting, choice.toml)
		}
	}
	for _, setting := range sc.Table(settings) {
		if _, hasLine := doc.Find(setting.entry()); setting.StoneOf != "" && setting.File == file && !hasLine && setting.Text(settings) == "" {
			put(doc, setting, setting.Value(settings))
		}
	}
}

// Set gives a setting a value, in TOML form, by changing that one value in its
// file. Comments and unknown keys are kept. A value that
// is not allowed changes nothing. A file that is gone is made anew from the
// settings in force.
func (sc *Schema) Set(dir string, inForce Settings, name, value string) error {
	setting, read, err := sc.readNamed(name, value)
	if err != nil {
		return err
	}
	return sc.edit(dir, setting.File, inForce, func(doc *tomlfile.File) error {
		put(doc, setting, read.toml)
		return nil
	})
}

// AddAdmin adds a character to the admins in server.toml, as [Schema.Set] would.
func (sc *Schema) AddAdmin(dir string, inForce Settings, who entity.Identity) error {
	return editList(sc, dir, inForce, "server.Server.Admins", identities(), func(admins []entity.Identity) []entity.Identity {
		return appendNew(admins, who)
	})
}

// AddBan adds a ban to server.toml, as [Schema.Set] would.
func (sc *Schema) AddBan(dir string, inForce Settings, ban Ban) error {
	return editList(sc, dir, inForce, "server.Server.Bans", bans(), func(list []Ban) []Ban { return appendNew(list, ban) })
}

// RemoveBans takes every ban on a character out of server.toml, as [Schema.Set] would.
func (sc *Schema) RemoveBans(dir string, inForce Settings, who entity.Identity) error {
	return editList(sc, dir, inForce, "server.Server.Bans", bans(), func(list []Ban) []Ban {
		return slices.DeleteFunc(list, func(ban Ban) bool { return ban.Who == who })
	})
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// editList changes a list as the file has it now, so that it undoes no edit made by hand.
func editList[T comparable](sc *Schema, dir string, inForce Settings, name string, c codec[[]T], change func([]T) []T) error {
	setting, err := sc.Find(name)
	if err != nil {
		return err
	}
	return sc.edit(dir, setting.File, inForce, func(doc *tomlfile.File) error {
		if _, found := doc.Find(setting.entry()); !found && setting.sticky {
			put(doc, setting, setting.Value(inForce))
		}
		entry, _ := doc.Find(setting.entry())
		before, err := c.read(entry.Value)
		if err != nil {
			return fmt.Errorf("%s:%d: %s: %w", pathOf(dir, setting.File), entry.Line, setting.entry(), err)
		}
		after := change(slices.Clone(before))
		if len(after) > mostIdentities {
			return fmt.Errorf("%s in %s is full, at %d; take some out", setting.entry(), pathOf(dir, setting.File), mostIdentities)
		}
		if !slices.Equal(before, after) {
			put(doc, setting, c.write(after))
		}
		return nil
	})
}

func put(doc *tomlfile.File, s Setting, value string) { doc.Put(s.Section, s.Key, value, commentOn(s)) }
