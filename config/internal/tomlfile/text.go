package tomlfile

import (
	"bytes"
	"strings"
	stdunicode "unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Format is how an editor saved a file: its encoding and its line ends.
type Format struct {
	encoding encoding.Encoding
	newline  string
}

// Guessed reports whether the file was not Unicode, and so was read as Windows-1252.
func (f Format) Guessed() bool { return f.encoding == charmap.Windows1252 }

// Decode returns a file's text as UTF-8 with "\n" line ends and no byte-order mark.
func Decode(data []byte) (string, Format) {
	format := Format{encoding: sniff(data), newline: "\n"}
	// These decoders put U+FFFD for what they cannot read, and never fail.
	decoded, _ := format.encoding.NewDecoder().Bytes(data)
	text := string(decoded)
	switch {
	case strings.Contains(text, "\r\n"):
		format.newline = "\r\n"
	case strings.Contains(text, "\r"):
		format.newline = "\r"
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), format
}

func sniff(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case len(data) >= 2 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 2 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

// encode undoes Decode. Text that the encoding cannot hold is written as UTF-8.
func (f Format) encode(text string) []byte {
	data := []byte(strings.ReplaceAll(text, "\n", f.newline))
	if encoded, err := f.encoding.NewEncoder().Bytes(data); err == nil {
		return encoded
	}
	return data
}

// withPlainSpaces returns text of the same length in which the no-break spaces
// and the like that come with pasting are plain ones, unless they stand between quotes.
func withPlainSpaces(text []byte) []byte {
	plain := bytes.Clone(text)
	for line := range bytes.Lines(plain) {
		opening, closing := bytes.IndexAny(line, `"'`), bytes.LastIndexAny(line, `"'`)
		for i, c := range string(line) {
			if c >= utf8.RuneSelf && stdunicode.IsSpace(c) && (i < opening || i > closing) {
				copy(line[i:], "   "[:utf8.RuneLen(c)])
			}
		}
	}
	return plain
}
