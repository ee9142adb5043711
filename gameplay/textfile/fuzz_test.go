package textfile

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// FuzzDecode holds that what is accepted is text with plain line ends, and reads the same once Notepad has saved it.
func FuzzDecode(f *testing.F) {
	for _, data := range []string{"a\r\nb\rþ", "\xef\xbb\xbfa", "\xff\xfea\x00\x3d\xd8\x00\xde", "\xfe\xff\x00a\x00", "caf\xe9", "\x00"} {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Decode("file", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "file:") {
				t.Errorf("%q does not name the file", err)
			}
			return
		}
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Fatalf("%q gave %q", data, text)
		}
		saved, _ := unicode.UTF8BOM.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if again, err := Decode("file", []byte(saved)); err != nil || again != text {
			t.Errorf("%q came back as %q, %v", text, again, err)
		}
	})
}
