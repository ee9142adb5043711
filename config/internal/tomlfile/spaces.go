package tomlfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// withPlainSpaces returns text of the same length in which the no-break spaces
// and the like that come with pasting are plain ones, unless they stand between quotes.
func withPlainSpaces(text []byte) []byte {
	plain := bytes.Clone(text)
	for line := range bytes.Lines(plain) {
		opening, closing := bytes.IndexAny(line, `"'`), bytes.LastIndexAny(line, `"'`)
		for i, c := range string(line) {
			if c >= utf8.RuneSelf && unicode.IsSpace(c) && (i < opening || i > closing) {
				copy(line[i:], "   "[:utf8.RuneLen(c)])
			}
		}
	}
	return plain
}
