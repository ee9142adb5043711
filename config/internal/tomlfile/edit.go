package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Find returns the first entry with a name, in any letter case.
func (f *File) Find(name string) (Entry, bool) {
	i := slices.IndexFunc(f.Entries, func(e Entry) bool { return strings.EqualFold(e.Name, name) })
	if i < 0 {
		return Entry{}, false
	}
	return f.Entries[i], true
}

// Put sets a key to a value in TOML form. A key that is there keeps its line
// and its comments. A new one goes at the end of its section, under the given
// comment lines.
func (f *File) Put(section, key, value, comment string) {
	lines := comment + key + " = " + value
	if entry, found := f.Find(section + "." + key); found {
		if entry.start == entry.end && f.text[entry.start-1] == '=' {
			value = " " + value
		}
		f.splice(entry.start, entry.end, value)
	} else if end, found := f.sectionEnds[strings.ToLower(section)]; found {
		f.splice(end, end, "\n\n"+lines)
	} else {
		f.splice(len(f.text), len(f.text), "\n["+section+"]\n\n"+lines+"\n")
	}
}

func (f *File) splice(start, end int, text string) {
	f.text = slices.Concat(f.text[:start], []byte(text), f.text[end:])
	f.scan()
}

// String returns the file's text.
func (f *File) String() string { return string(f.text) }

// Quote returns text as a TOML string in double quotes.
func Quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			b.WriteString(`\` + string(c))
		case unicode.IsControl(c):
			fmt.Fprintf(&b, `\u%04X`, c)
		default:
			b.WriteRune(c)
		}
	}
	return b.String() + `"`
}
