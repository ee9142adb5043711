package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/entity"
)

// Owner says whose copy of a setting counts.
type Owner string

// The owners.
const (
	OwnerHost   Owner = "host"
	OwnerPlayer Owner = "player"
)

// Kind is the sort of value that a setting holds, and so the control that edits it.
type Kind uint8

// The kinds. All from Choice on are TOML strings, but for List.
const (
	Switch     Kind = iota // true or false
	Number                 // from Min to Max
	Choice                 // one of Choices
	Text                   // one line
	List                   // an array, or one string with commas
	KeyBinding             // a KeyChord
	PadBinding             // a PadChord
)

// Subject is the content that a setting's value names, so that a screen can offer it by name and picture.
type Subject uint8

// The subjects.
const (
	NoSubject      Subject = iota
	SpeciesSubject         // Rules.Bond.List
	YoungSubject           // Rules.Bond.Young
	StationSubject         // Rules.Bond.Stones.CraftingStation
	StoneSubject           // the one of Rules.Bond.Stones.Lines that StoneOf names
)

// Setting is one row of the table.
type Setting struct {
	// File has no extension: "townportal", "tamebond", "server" or "player".
	File, Section, Key string
	Owner              Owner
	Comment            string
	Kind               Kind
	Subject            Subject
	// StoneOf is the kind of animal whose bond stone the setting describes, if it describes one.
	StoneOf entity.Prefab
	// Allowed says in words what the value may be.
	Allowed string
	// Min and Max bound a Number. Step is what one press on a screen adds to it.
	Min, Max, Step float64
	Choices        []string
	// Secret is set on a value that is masked unless it is asked for.
	Secret bool

	// sticky is set on a setting that keeps its last value when its file leaves it out.
	sticky bool
	read   func(tomlfile.Value) (parsedValue, error)
	write  func(*Settings) string
	copy   func(to, from *Settings)
}

// parsedValue is a value that its setting has accepted.
type parsedValue struct {
	toml     string // in its usual spelling
	warnings []string
	// retired is set if the value is no longer allowed, and toml holds its successor.
	retired bool
	store   func(*Settings)
}

// Name returns file.Section.Key.
func (s Setting) Name() string { return s.File + "." + s.entry() }

// entry returns the setting's name within its file.
func (s Setting) entry() string { return s.Section + "." + s.Key }

// Value returns the setting's value in TOML form, as [Schema.Set] takes it.
func (s Setting) Value(in Settings) string { return s.write(&in) }

// Text returns the setting's value as a screen shows it: without quotes, and a
// list joined by commas. [Quote] turns it back into a value for [Schema.Set].
func (s Setting) Text(in Settings) string {
	value, _ := tomlfile.ParseValue(s.Value(in))
	return value.Text + strings.Join(value.Items, ", ")
}

// Number returns the value of a setting of that kind, and otherwise zero.
func (s Setting) Number(in Settings) float64 {
	n, _ := strconv.ParseFloat(s.Value(in), 64)
	return n
}

// Conflicts returns the other bindings that have the same chord as s.
func (sc *Schema) Conflicts(s Setting, in Settings) []Setting {
	if s.Kind != KeyBinding && s.Kind != PadBinding || s.Text(in) == "" {
		return nil
	}
	var conflicts []Setting
	chord := s.Value(in)
	for _, other := range sc.table {
		if other.Kind == s.Kind && other.Value(in) == chord && other.Name() != s.Name() {
			conflicts = append(conflicts, other)
		}
	}
	return conflicts
}

// Quote returns text as a TOML string, for [Schema.Set].
func Quote(text string) string { return tomlfile.Quote(text) }

// Table lists the settings in the order of their files. It has a stone line
// for each kind that is listed or has a stone in the given settings.
func (sc *Schema) Table(in Settings) []Setting {
	return slices.DeleteFunc(slices.Clone(sc.table), func(s Setting) bool { return !in.shows(s) })
}

// shows is false for the empty stone line of a kind that is not listed.
func (s Settings) shows(setting Setting) bool {
	kind := setting.StoneOf
	_, hasLine := s.Rules.Bond.Stones.Lines[kind]
	return kind == "" || hasLine || slices.Contains(s.Rules.Bond.List, kind)
}

// Find returns the setting with a name. The error suggests the nearest one.
func (sc *Schema) Find(name string) (Setting, error) {
	if i := slices.IndexFunc(sc.table, func(s Setting) bool { return strings.EqualFold(s.Name(), name) }); i >= 0 {
		return sc.table[i], nil
	}
	names := make([]string, len(sc.table))
	for i, s := range sc.table {
		names[i] = s.Name()
	}
	return Setting{}, fmt.Errorf("there is no setting %s%s", quoted(name), didYouMean(name, names))
}

// readNamed reads a value that was given outside any file.
func (sc *Schema) readNamed(name, text string) (Setting, parsedValue, error) {
	setting, err := sc.Find(name)
	if err != nil {
		return Setting{}, parsedValue{}, err
	}
	value, err := tomlfile.ParseValue(text)
	if err != nil {
		return Setting{}, parsedValue{}, fmt.Errorf("%s: %w", setting.Name(), err)
	}
	read, err := setting.read(value)
	switch {
	case err != nil:
		return Setting{}, parsedValue{}, fmt.Errorf("%s: %w", setting.Name(), err)
	case read.retired:
		return Setting{}, parsedValue{}, fmt.Errorf("%s: %s is not allowed here; choose another", setting.Name(), text)
	}
	return setting, read, nil
}
