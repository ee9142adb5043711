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
// default, but for the password and the bans, which have their last values. The
// error holds every fault, one on a line; a file with a fault counts as left out.
func (sc *Schema) Load(dir string) (Settings, []Problem, error) {
	last, err := sc.lastAccess(dir)
	update := readFolder(dir).over(sc, last)
	return update.Settings, update.Warnings, errors.Join(update.Err, err)
}

// source is one file as it was at one moment.
type source struct {
	file, path, text string
	err              error
}

func readSource(dir, file string) source {
	s := source{file: file, path: pathOf(dir, file)}
	s.text, s.err = readFile(s.path)
	return s
}

// over lays the file over the last settings. One that is missing, empty or faulty changes nothing.
func (s source) over(sc *Schema, last Settings) Update {
	if errors.Is(s.err, fs.ErrNotExist) {
		return Update{Settings: last}
	}
	if s.err != nil {
		return Update{Settings: last, Err: s.err}
	}
	found := problems{path: s.path}
	settings := sc.readSettings(s.file, s.text, last, &found)
	return Update{settings, found.warnings, found.err()}
}

// folder is all the files as they were at one moment.
type folder []source

func readFolder(dir string) folder {
	var f folder
	for _, file := range files {
		f = append(f, readSource(dir, file))
	}
	return f
}

func (f folder) equal(other folder) bool {
	return slices.EqualFunc(f, other, func(a, b source) bool { return a.text == b.text && fmt.Sprint(a.err) == fmt.Sprint(b.err) })
}

func (f folder) over(sc *Schema, last Settings) Update {
	all := Update{Settings: last}
	for _, source := range f {
		update := source.over(sc, all.Settings)
		all = Update{update.Settings, append(all.Warnings, update.Warnings...), errors.Join(all.Err, update.Err)}
	}
	return all
}

func (sc *Schema) settingsOf(files ...string) []Setting {
	return slices.DeleteFunc(slices.Clone(sc.table), func(s Setting) bool { return !slices.Contains(files, s.File) })
}

// readSettings returns last with one file's settings replaced, or as it was if the file is empty or faulty.
func (sc *Schema) readSettings(file, text string, last Settings, found *problems) Settings {
	// A line of server.toml that is passed over may be the one that keeps people out.
	found.strict = file == serverFile
	doc := tomlfile.Parse(text)
	if doc.Blank() {
		if found.strict {
			found.refuse(0, "", "the file is empty; put its settings back, or delete it to have it written anew")
		}
		return last
	}
	for _, fault := range doc.Faults {
		found.refuse(fault.Line, fault.Name, fault.Cause)
	}
	known := sc.settingsOf(file)
	choices := sc.readEntries(doc.Entries, known, found)
	if len(found.faults) > 0 {
		return last
	}
	defaults := Defaults()
	for _, setting := range known {
		if !setting.sticky {
			setting.copy(&last, &defaults)
		}
	}
	for _, choice := range choices {
		choice.store(&last)
	}
	if file == playerFile {
		yieldNewDefaults(&last.Player, func(entry string) bool { _, given := doc.Find(entry); return given })
	}
	if file == serverFile && last.Server.Public && last.Server.Password != "" {
		if password, given := doc.Find("Server.Password"); given {
			found.warn(password.Line, password.Name, `players must give it, though Public is true; to let anyone in, set Password = ""`)
		} else {
			last.Server.Password = ""
		}
	}
	return last
}

// assignment is the value that a file gives to a setting.
type assignment struct {
	setting Setting
	parsedValue
}

func (sc *Schema) readEntries(entries []tomlfile.Entry, known []Setting, found *problems) []assignment {
	byName := map[string]Setting{}
	for _, setting := range known {
		byName[strings.ToLower(setting.entry())] = setting
	}
	var choices []assignment
	firstLine := map[string]int{}
	for _, entry := range entries {
		setting, ok := byName[strings.ToLower(entry.Name)]
		if !ok {
			sc.reportUnknown(entry, known, found)
			continue
		}
		if line, twice := firstLine[setting.entry()]; twice {
			found.refuse(entry.Line, setting.entry(), fmt.Sprintf("it is already set on line %d; keep one of the two", line))
			continue
		}
		firstLine[setting.entry()] = entry.Line
		if found.strict && entry.Value.Form == tomlfile.Bare && entry.Value.Text == "" {
			found.refuse(entry.Line, setting.entry(), "the key has no value (outside quotes, # starts a comment); allowed: "+setting.Allowed)
			continue
		}
		read, err := setting.read(entry.Value)
		if err != nil {
			found.refuse(entry.Line, setting.entry(), err.Error())
			continue
		}
		for _, warning := range read.warnings {
			found.warn(entry.Line, setting.entry(), warning)
		}
		choices = append(choices, assignment{setting, read})
	}
	return choices
}

func (sc *Schema) reportUnknown(entry tomlfile.Entry, known []Setting, found *problems) {
	name := strings.ToLower(entry.Name)
	key := name[strings.LastIndex(name, ".")+1:]
	if !found.strict && slices.ContainsFunc(sc.table, func(s Setting) bool { return s.sticky && strings.EqualFold(s.Key, key) }) {
		found.refuse(entry.Line, entry.Name, "it keeps nobody out here, and belongs in server.toml")
		return
	}
	if len(found.warnings) == mostProblems || len(found.faults) == mostProblems {
		return
	}
	if i := slices.IndexFunc(known, func(s Setting) bool { return strings.HasPrefix(name, strings.ToLower(s.entry())+".") }); i >= 0 {
		found.refuse(entry.Line, known[i].entry(), "a table stands where a value belongs; allowed: "+known[i].Allowed)
		return
	}
	// The key weighs more than the section, so that a key in the wrong section is found.
	remoteness := func(s Setting) int { return 2*spelling.Distance(key, s.Key) + spelling.Distance(name, s.entry()) }
	nearest := slices.MinFunc(known, func(a, b Setting) int { return remoteness(a) - remoteness(b) })
	if found.strict {
		found.refuse(entry.Line, entry.Name, fmt.Sprintf("this game has no such setting (did you mean %s?); mend the line or delete it", nearest.entry()))
		return
	}
	what := "setting"
	if strings.HasPrefix(name, strings.ToLower(stoneSection)+".") {
		what = "setting or tameable creature"
	}
	found.warn(entry.Line, entry.Name, fmt.Sprintf("this game has no such %s, so the line is ignored (did you mean %s?)", what, nearest.entry()))
}
