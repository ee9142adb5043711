package textfile_test

import (
	"fmt"
	"testing"

	"hearthbond/gameplay/textfile"
)

func TestUnicodeIsReadHoweverAnEditorSavedIt(t *testing.T) {
	for form, c := range map[string]struct{ data, want string }{
		"empty":           {"", ""},
		"UTF-8":           {"a\nÞ", "a\nÞ"},
		"UTF-8, marked":   {"\xef\xbb\xbfa\nÞ", "a\nÞ"},
		"UTF-16LE":        {"\xff\xfea\x00\r\x00\n\x00\xde\x00", "a\nÞ"},
		"UTF-16BE":        {"\xfe\xff\x00a\x00\n\x00\xde", "a\nÞ"},
		"CRLF and CR":     {"a\r\nb\rc", "a\nb\nc"},
		"a pasted U+FFFD": {"a\uFFFD", "a\uFFFD"},
	} {
		if got, err := textfile.Decode("f", []byte(c.data)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", form, got, err, c.want)
		}
	}
}

func TestAnythingElseIsRefusedByFileAndLine(t *testing.T) {
	for form, c := range map[string]struct {
		data string
		line int
	}{
		"Windows-1252":              {"a\r\nb\r\n\xde\xf3r", 3},
		"Windows-1252 after a mark": {"\xef\xbb\xbfa\n\xde\xf3r", 2},
		"UTF-16 with no mark":       {"a\x00\n\x00", 1},
		"UTF-16 cut short":          {"\xff\xfea\x00\n\x00b", 2},
		"UTF-32":                    {"\xff\xfe\x00\x00a\x00\x00\x00", 1},
		"zeros left by a crash":     {"a\n\x00\x00\x00", 2},
	} {
		want := fmt.Sprintf("notes.txt:%d: the file is not Unicode text; save it as UTF-8", c.line)
		if got, err := textfile.Decode("notes.txt", []byte(c.data)); got != "" || fmt.Sprint(err) != want {
			t.Errorf("%s: got %q, %v; want %s", form, got, err, want)
		}
	}
}
