package catalog

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"hearthbond/gameplay/textfile"
)

// File is a text table in TOML. It lists each key without the $, and gives it
// either a string or a table of plural forms.
type File struct {
	// Name has forward slashes, and ends in text/LANG.toml or text/LANG/NAME.toml,
	// which tells the file's language.
	Name string
	Data []byte
}

// Error is one fault in a file.
type Error struct {
	File    string
	Line    int    // 0 if it is not known
	Key     string // empty if the fault is not one entry's
	Problem string
}

func (e *Error) Error() string {
	where := e.File
	if e.Line > 0 {
		where += ":" + strconv.Itoa(e.Line)
	}
	if e.Key != "" {
		where += ": " + e.Key
	}
	return where + ": " + e.Problem
}

// language returns the language that the file's name tells.
func (f File) language() (language.Tag, error) {
	for _, name := range [...]string{strings.TrimSuffix(f.Name, ".toml"), path.Dir(f.Name)} {
		if tag, err := language.Parse(path.Base(name)); err == nil && path.Base(path.Dir(name)) == "text" {
			return tag, nil
		}
	}
	return language.Und, errors.New("name it text/LANG.toml or text/LANG/NAME.toml, with a language such as en or pt-BR")
}

// entries returns the sound entries, and the faults of the rest. It reads the table itself, since
// go-i18n's reader passes over a misspelt plural form, reserves keys such as "id", and names
// no key in its errors.
func (f File) entries() ([]*i18n.Message, error) {
	tag, err := f.language()
	if err == nil {
		err = i18n.NewBundle(tag).AddMessages(tag) // which needs the language's plural rules
	}
	if err != nil {
		return nil, &Error{File: f.Name, Problem: err.Error()}
	}
	source, err := textfile.Decode(f.Name, f.Data)
	if err != nil {
		return nil, err
	}
	var table map[string]any
	if err := toml.Unmarshal([]byte(source), &table); err != nil {
		fault := &Error{File: f.Name, Problem: strings.TrimPrefix(err.Error(), "toml: ")}
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			fault.Line, _ = syntax.Position()
			fault.Key = strings.Join(syntax.Key(), ".")
		}
		return nil, fault
	}
	var entries []*i18n.Message
	var faults []error
	for _, id := range slices.Sorted(maps.Keys(table)) {
		if entry, err := parseEntry(id, table[id]); err != nil {
			faults = append(faults, &Error{File: f.Name, Key: id, Problem: err.Error()})
		} else {
			entries = append(entries, entry)
		}
	}
	return entries, errors.Join(faults...)
}

func parseEntry(id string, value any) (*i18n.Message, error) {
	given, plural := value.(map[string]any)
	if !plural {
		given = map[string]any{"other": value}
	}
	entry := &i18n.Message{ID: id}
	forms := map[string]*string{"zero": &entry.Zero, "one": &entry.One, "two": &entry.Two, "few": &entry.Few, "many": &entry.Many, "other": &entry.Other}
	for _, form := range slices.Sorted(maps.Keys(given)) {
		switch words, _ := given[form].(string); {
		case forms[form] == nil:
			return nil, fmt.Errorf("%q is not a plural form; use zero, one, two, few, many or other", form)
		case words == "":
			return nil, errors.New("give it some text, in quotes")
		case len(words) > maxLength:
			return nil, fmt.Errorf("the text is longer than %d bytes", maxLength)
		default:
			*forms[form] = words
		}
	}
	if entry.Other == "" {
		return nil, errors.New(`the plural form "other" is missing`)
	}
	return entry, nil
}
