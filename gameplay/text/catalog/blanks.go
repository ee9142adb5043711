package catalog

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

const (
	// maxBlanks is how many arguments an entry can take: {0} to {9}.
	maxBlanks = 10
	// maxLength is the most bytes that an entry may hold, or come to once it is
	// filled in. Entries that repeat a blank would otherwise multiply as they nest.
	maxLength = 4096
)

var blank = regexp.MustCompile(`\{[0-9]\}`)

// blankParser takes the place of go-i18n's own parser, which would run an entry
// as a Go template. Entries come from packs, and packs from any host.
type blankParser struct{}

func (blankParser) Cacheable() bool { return true }

func (blankParser) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	return pattern{source, blank.FindAllStringIndex(source, -1)}, nil
}

// pattern is an entry's text, and where each of its blanks starts and ends.
type pattern struct {
	source string
	blanks [][]int
}

// Execute fills the blanks from a []string. A blank with no filling stays as it is.
func (p pattern) Execute(data any) (string, error) {
	fillings, _ := data.([]string)
	var out boundedText
	done := 0
	for _, at := range p.blanks {
		if i := int(p.source[at[0]+1] - '0'); i < len(fillings) {
			out.add(p.source[done:at[0]])
			out.add(fillings[i])
			done = at[1]
		}
	}
	out.add(p.source[done:])
	return out.String(), nil
}

// boundedText builds a text, and cuts it between characters at maxLength.
type boundedText struct {
	strings.Builder
	full bool
}

func (b *boundedText) add(s string) {
	if b.full {
		return
	}
	if room := maxLength - b.Len(); len(s) > room {
		for room > 0 && !utf8.RuneStart(s[room]) {
			room--
		}
		s, b.full = s[:room], true
	}
	b.WriteString(s)
}
