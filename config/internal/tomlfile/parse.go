// Package tomlfile reads TOML as people type and save it, and changes single
// values while leaving every other byte alone.
//
// It reads all of TOML, and beyond that takes a value without quotes as text.
// It goes on after a bad line, so that one reading finds every fault.
package tomlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Form is how a value was written.
type Form uint8

// The forms.
const (
	Bare    Form = iota // words that TOML would not take, such as True or 0,25
	Literal             // a TOML number, boolean or date
	Quoted
	Array  // of single values
	Nested // an array that holds arrays or tables
)

// Value is the right side of a line, not yet given a type.
type Value struct {
	Form  Form
	Text  string   // of a single value, without its quotes
	Items []string // of an Array
	// TouchesComment is set if a # follows with no space, and so may have been meant as part of the value.
	TouchesComment bool
}

// Entry is one key with its value.
type Entry struct {
	Line  int
	Name  string // the section and the key, joined by dots
	Value Value

	start, end int // of the value in the text
}

// Fault is a line that could not be read.
type Fault struct {
	Line  int
	Name  string // the entry's, if the line got so far
	Cause string
}

// File is one file's text and what was found in it.
type File struct {
	Entries []Entry
	Faults  []Fault

	text []byte
	// sectionEnds holds, by lower-case name, where each section's last line ends.
	sectionEnds map[string]int
}

// maxFaults bounds the work spent on a file that is not TOML at all.
const maxFaults = 50

// Parse reads a file's text, whose lines end in "\n".
func Parse(text string) *File {
	f := &File{text: []byte(text)}
	f.scan()
	return f
}

// Blank reports whether the file holds nothing but white space.
func (f *File) Blank() bool { return strings.TrimSpace(string(f.text)) == "" }

// scanner walks a file one expression at a time.
type scanner struct {
	*File
	plain    []byte // the text with plain spaces
	parser   unstable.Parser
	at, line int
	section  []string
}

func (f *File) scan() {
	f.Entries, f.Faults, f.sectionEnds = nil, nil, map[string]int{}
	s := scanner{File: f, plain: withPlainSpaces(f.text), line: 1}
	for s.at < len(f.text) && len(f.Faults) < maxFaults {
		end := s.lineEnd(s.at)
		if line := strings.TrimSpace(string(s.plain[s.at:end])); line != "" && line[0] != '#' {
			end = s.expression(line)
			f.sectionEnds[strings.ToLower(strings.Join(s.section, "."))] = end
		}
		s.line += 1 + strings.Count(string(s.plain[s.at:end]), "\n")
		s.at = end + 1
	}
}

func (f *File) lineEnd(from int) int {
	if n := slices.Index(f.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(f.text)
}

// expression reads what starts on the current line, and returns where its last line ends.
func (s *scanner) expression(line string) int {
	if line[0] == '[' {
		s.header(line)
		return s.lineEnd(s.at)
	}
	s.parser.Reset(s.plain[s.at:])
	if s.parser.NextExpression() {
		pair := s.parser.Expression()
		end := s.at + int(pair.Raw.Offset+pair.Raw.Length)
		if isComment(string(s.plain[end:s.lineEnd(end)])) {
			s.pair(s.section, pair)
			return s.lineEnd(end)
		}
	}
	s.barePair(s.parser.Error())
	return s.lineEnd(s.at)
}

func isComment(rest string) bool {
	rest = strings.TrimSpace(rest)
	return rest == "" || rest[0] == '#'
}

func (s *scanner) header(line string) {
	s.parser.Reset([]byte(line))
	if !s.parser.NextExpression() || s.parser.Expression().Kind == unstable.KeyValue {
		s.fault("", "a section starts with one word in square brackets, such as [Server]")
		return
	}
	s.section, _ = keyOf(s.parser.Expression())
	if s.parser.NextExpression() || s.parser.Error() != nil {
		s.fault("", "a section's name stands on a line of its own")
	}
}

// keyOf returns the parts of a dotted key, and the offset at which it ends.
func keyOf(node *unstable.Node) (parts []string, end int) {
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
		end = int(key.Node().Raw.Offset + key.Node().Raw.Length)
	}
	return parts, end
}

func (s *scanner) pair(section []string, pair *unstable.Node) {
	key, keyEnd := keyOf(pair)
	path := slices.Concat(section, key)
	if pair.Value().Kind == unstable.InlineTable && pair.Value().Child() != nil {
		for inner := pair.Value().Children(); inner.Next(); {
			s.pair(path, inner.Node())
		}
		return
	}
	start, end := s.at+keyEnd, s.at+int(pair.Raw.Offset+pair.Raw.Length)
	for start < end && strings.IndexByte(" \t=", s.plain[start]) >= 0 {
		start++
	}
	value := valueOf(pair.Value())
	value.TouchesComment = end < len(s.plain) && s.plain[end] == '#'
	s.Entries = append(s.Entries, Entry{s.line, strings.Join(path, "."), value, start, end})
}

func valueOf(node *unstable.Node) Value {
	switch node.Kind {
	case unstable.String:
		return Value{Form: Quoted, Text: string(node.Data)}
	case unstable.InlineTable:
		return Value{Form: Nested}
	case unstable.Array:
		array := Value{Form: Array}
		for items := node.Children(); items.Next(); {
			item := valueOf(items.Node())
			if item.Form >= Array {
				return Value{Form: Nested}
			}
			array.Items = append(array.Items, item.Text)
		}
		return array
	default:
		return Value{Form: Literal, Text: string(node.Data)}
	}
}

// barePair reads a line that TOML refused for the given reason.
func (s *scanner) barePair(refusal error) {
	key, rest, found := strings.Cut(string(s.plain[s.at:s.lineEnd(s.at)]), "=")
	s.parser.Reset([]byte(strings.TrimSpace(key) + "=0"))
	if !found || !s.parser.NextExpression() || s.parser.Expression().Kind != unstable.KeyValue {
		s.fault("", "write Key = value, or start the line with # to make it a comment")
		return
	}
	parts, _ := keyOf(s.parser.Expression())
	name := strings.Join(slices.Concat(s.section, parts), ".")
	start := s.at + len(key) + len("=") + len(rest) - len(strings.TrimLeft(rest, " \t"))
	text := beforeComment(strings.TrimLeft(rest, " \t"))
	if text != "" && strings.IndexByte(`"'[{`, text[0]) >= 0 {
		s.fault(name, unfinished(refusal))
		return
	}
	// The comment must still be good once an edit has put a TOML value before it.
	s.parser.Reset([]byte("key=0" + strings.TrimLeft(rest, " \t")[len(text):] + "\n"))
	if !s.parser.NextExpression() {
		s.fault(name, "the comment holds a character that is not text; delete it")
		return
	}
	s.Entries = append(s.Entries, Entry{s.line, name, Value{Form: Bare, Text: strings.TrimSpace(text)}, start, start + len(text)})
}

// beforeComment cuts a bare value at its comment. A # after a | starts a colour, not a comment.
func beforeComment(value string) string {
	for i, c := range value {
		if c == '#' && !strings.HasSuffix(strings.TrimSpace(value[:i]), "|") {
			return strings.TrimRight(value[:i], " \t")
		}
	}
	return strings.TrimRight(value, " \t")
}

func unfinished(refusal error) string {
	const remedy = `write text as "text" and a list as ["one", "two"], with nothing after it`
	if cause, ok := errors.AsType[*unstable.ParserError](refusal); ok {
		return fmt.Sprintf("the value is not valid TOML (%s); %s", cause.Message, remedy)
	}
	return "the value is not valid TOML; " + remedy
}

func (s *scanner) fault(name, cause string) {
	s.Faults = append(s.Faults, Fault{s.line, name, cause})
}

// ParseValue reads the right side of one line by itself.
func ParseValue(text string) (Value, error) {
	f := File{text: []byte("key = " + text)}
	f.scan()
	switch {
	case len(f.Faults) > 0:
		return Value{}, errors.New(f.Faults[0].Cause)
	case len(f.Entries) != 1 || f.Entries[0].Name != "key":
		return Value{}, errors.New("give a single value")
	}
	return f.Entries[0].Value, nil
}
