package catalog

import (
	"strings"
	"testing"
	"unicode/utf8"

	"hearthbond/gameplay/fuzztest"
	"hearthbond/gameplay/text"
)

// FuzzTable holds that a table is refused by its file's name, or else that each
// entry, in English and as a translation, gives valid text of bounded length, however it nests and whatever it counts.
func FuzzTable(f *testing.F) {
	f.Add("en", goats[0].Data, 1)
	f.Add("ru", goats[1].Data, 22)
	f.Add("pt-BR", []byte(`a = "{0}{0}{1}{9} {{.}} %s"`+"\nb = { other = '{1}', zero = 'þ' }\nid = 'x'"), -1)
	f.Fuzz(func(t *testing.T, lang string, table []byte, count int) {
		fuzztest.LimitMemory(t, 256<<20)
		name := "text/" + lang + ".toml"
		english, err := New([]File{{"text/en.toml", table}})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "text/en.toml") {
				t.Errorf("%q does not name the file", err)
			}
			english = build(t, English, goats...)
		}
		c := english.Translated(lang, []File{{name, table}})
		for _, key := range c.Keys() {
			message := text.Verbatim("Þórr")
			for range text.MaxDepth {
				message = text.Say(key, message, text.Count(count))
			}
			if words := c.Words(message); words == "" || len(words) > maxLength || !utf8.ValidString(words) {
				t.Errorf("%s reads %q", key, words)
			}
		}
	})
}
