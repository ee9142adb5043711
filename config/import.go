package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthbond/config/internal/tomlfile"
)

// Import takes over the values in settings files of the Town Portal and
// TameBond mods, whatever they are named, and returns the names of the
// settings that it set. If any file has a fault, nothing changes.
func (sc *Schema) Import(dir string, paths ...string) (names []string, warnings []Problem, err error) {
	var choices []assignment
	for _, path := range paths {
		text, readErr := readFile(path)
		if readErr != nil {
			err = errors.Join(err, readErr)
			continue
		}
		found := problems{path: path}
		choices = append(choices, sc.readModFile(text, &found)...)
		warnings, err = append(warnings, found.warnings...), errors.Join(err, found.err())
	}
	if err != nil {
		return nil, warnings, err
	}
	err = sc.editAll(dir, []string{portalFile, bondFile}, Defaults(), func(file string, doc *tomlfile.File) error {
		for _, choice := range choices {
			if choice.setting.File == file {
				put(doc, choice.setting, choice.toml)
				names = append(names, choice.setting.Name())
			}
		}
		return nil
	})
	if err != nil {
		return nil, warnings, err
	}
	return slices.Compact(slices.Sorted(slices.Values(names))), warnings, nil
}

// readModFile reads BepInEx's format. Only a line that starts with # is a
// comment, and a line splits at its first =. The two mods share no section, so
// the keys tell whose file it is.
func (sc *Schema) readModFile(text string, found *problems) []assignment {
	var entries []tomlfile.Entry
	section := ""
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		key, value, isPair := strings.Cut(line, "=")
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[' && strings.HasSuffix(line, "]"):
			section = strings.TrimSpace(line[1:len(line)-1]) + "."
		case isPair:
			entries = append(entries, tomlfile.Entry{Line: i + 1, Name: section + strings.TrimSpace(key), Value: modValue(value)})
		default:
			found.refuse(i+1, "", fmt.Sprintf("%s is not a [Section], a Key = value or a comment that starts with #", quoted(line)))
		}
	}
	usable := sc.readShortcuts(entries, found)
	choices := sc.readEntries(usable, sc.settingsOf(portalFile, bondFile), found)
	if len(choices) == 0 && len(found.faults) == 0 && len(usable) == len(entries) {
		found.refuse(0, "", "nothing here can be imported; give a com.townportal.mod.cfg or a syxe.TameBond.cfg")
	}
	return choices
}

// modValue takes the text as it stands, unless someone has written it as a TOML string or array.
func modValue(text string) tomlfile.Value {
	if value, err := tomlfile.ParseValue(text); err == nil && value.Form >= tomlfile.Quoted {
		return value
	}
	return tomlfile.Value{Form: tomlfile.Bare, Text: strings.TrimSpace(text)}
}

// readShortcuts respells each of BepInEx's key bindings as a chord. It leaves
// out one that this game cannot bind, with a warning.
func (sc *Schema) readShortcuts(entries []tomlfile.Entry, found *problems) (usable []tomlfile.Entry) {
	for _, entry := range entries {
		if setting, err := sc.Find(portalFile + "." + entry.Name); err == nil && setting.Kind == KeyBinding {
			chord, err := respell(entry.Value.Text)
			if err != nil {
				found.warn(entry.Line, setting.entry(), fmt.Sprintf("this game cannot bind %s, so its binding stays as it is: %v", quoted(entry.Value.Text), err))
				continue
			}
			entry.Value.Text = chord
		}
		usable = append(usable, entry)
	}
	return usable
}

// respell joins with + the keys that BepInEx also lets a space, comma, semicolon or bar part.
func respell(shortcut string) (string, error) {
	if _, _, err := keyboard.parse(shortcut); err == nil {
		return shortcut, nil
	}
	chord := strings.Join(strings.FieldsFunc(shortcut, func(c rune) bool { return strings.ContainsRune(" +,;|", c) }), " + ")
	_, _, err := keyboard.parse(chord)
	return chord, err
}
