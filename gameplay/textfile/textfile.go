// Package textfile turns the bytes of a file that a user wrote into text.
package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, or UTF-16 that starts with a byte-order mark. The text
// has no mark, and its lines end in "\n". Anything else is refused with an
// error that gives the file's name and the line.
func Decode(name string, data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w; save it as UTF-8", name, err)
	}
	text := lineEnds.Replace(string(decoded))
	// The decoder puts U+FFFD for what it cannot read. UTF-16 with no mark, and a file that a crash left unwritten, hold NULs.
	notText := "\x00\uFFFD"
	if utf8.Valid(data) {
		notText = "\x00"
	}
	if at := strings.IndexAny(text, notText); at >= 0 {
		return "", fmt.Errorf("%s:%d: the file is not Unicode text; save it as UTF-8", name, 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}
