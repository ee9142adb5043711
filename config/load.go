package config

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/spelling"
)

// Load reads the files in dir, and changes none. What they leave out has its
// default. The error holds every fault, one on a line; all the settings of a
// file with a fault have their defaults.
func Load(dir string) (Settings, []Problem, error) {
	update := reload(dir, Defaults())
	return update.Settings, update.Warnings, update.Err
}

// reload reads each file. One that is missing, empty or faulty keeps its last values.
func reload(dir string, last Settings) Update {
	update := Update{Settings: last}
	for _, file := range files {
		found := findings{path: pathOf(dir, file)}
		data, err := readFile(found.path)
		if err == nil {
			update.Settings = readSettings(file, data, update.Settings, &found)
		} else if !errors.Is(err, fs.ErrNotExist) {
			update.Err = errors.Join(update.Err, err)
		}
		update.Warnings = append(update.Warnings, found.warnings...)
		update.Err = errors.Join(update.Err, found.err())
	}
	return update
}

func settingsOf(files ...string) []Setting {
	return slices.DeleteFunc(slices.Clone(table), func(s Setting) bool { return !slices.Contains(files, s.File) })
}

// readSettings returns last with one file's settings replaced, or as it was if the file is empty or faulty.
func readSettings(file string, data []byte, last Settings, found *findings) Settings {
	doc := tomlfile.Parse(data)
	if doc.Blank() {
		return last
	}
	if doc.Format.Guessed() {
		found.warn(0, "", "the file is not Unicode, and was read as Windows-1252; save it as UTF-8")
	}
	for _, fault := range doc.Faults {
		found.refuse(fault.Line, fault.Name, fault.Cause)
	}
	known := settingsOf(file)
	choices := readEntries(doc.Entries, known, found)
	if len(found.faults) > 0 {
		return last
	}
	defaults := Defaults()
	for _, setting := range known {
		setting.copy(&last, &defaults)
	}
	for _, choice := range choices {
		choice.store(&last)
	}
	return last
}

// choice is the value that a file gives to a setting.
type choice struct {
	setting Setting
	reading
}

func readEntries(entries []tomlfile.Entry, known []Setting, found *findings) []choice {
	byName := map[string]Setting{}
	for _, setting := range known {
		byName[strings.ToLower(setting.entry())] = setting
	}
	var choices []choice
	firstLine := map[string]int{}
	for _, entry := range entries {
		setting, ok := byName[strings.ToLower(entry.Name)]
		if !ok {
			reportUnknown(entry, known, found)
			continue
		}
		if line, twice := firstLine[setting.entry()]; twice {
			found.refuse(entry.Line, setting.entry(), fmt.Sprintf("it is already set on line %d; keep one of the two", line))
			continue
		}
		firstLine[setting.entry()] = entry.Line
		read, err := setting.read(entry.Value)
		if err != nil {
			found.refuse(entry.Line, setting.entry(), err.Error())
			continue
		}
		for _, warning := range read.warnings {
			found.warn(entry.Line, setting.entry(), warning)
		}
		choices = append(choices, choice{setting, read})
	}
	return choices
}

func reportUnknown(entry tomlfile.Entry, known []Setting, found *findings) {
	if len(found.warnings) == mostProblems {
		return
	}
	name := strings.ToLower(entry.Name)
	if i := slices.IndexFunc(known, func(s Setting) bool { return strings.HasPrefix(name, strings.ToLower(s.entry())+".") }); i >= 0 {
		found.refuse(entry.Line, known[i].entry(), "a table stands where a value belongs; allowed: "+known[i].Allowed)
		return
	}
	// The key weighs more than the section, so that a key in the wrong section is found.
	key := name[strings.LastIndex(name, ".")+1:]
	remoteness := func(s Setting) int { return 2*spelling.Distance(key, s.Key) + spelling.Distance(name, s.entry()) }
	nearest := slices.MinFunc(known, func(a, b Setting) int { return remoteness(a) - remoteness(b) })
	what := "setting"
	if strings.HasPrefix(name, strings.ToLower(stoneSection)+".") {
		what = "setting or tameable creature"
	}
	found.warn(entry.Line, entry.Name, fmt.Sprintf("this game has no such %s, so the line is ignored (did you mean %s?)", what, nearest.entry()))
}
