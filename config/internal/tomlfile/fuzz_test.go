package tomlfile

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/fuzztest"
)

// FuzzParse holds that valid TOML has no faults, and that a value which is put
// into a file without faults is read back, and changes no other.
func FuzzParse(f *testing.F) {
	f.Add("[Server]\nName = \"\"\"a\n\"b\"\"\" # c\nAdmins = [\n'x', # y\n]\n[[a.'b']]\nc = {d = 1979-05-27}", "Þórr \"\\\n")
	f.Add("[ server ]\nname = two words|#fff # c\nPort\u00a0=#\nOpen = Alt+T", "")
	f.Fuzz(func(t *testing.T, text, value string) {
		if !utf8.ValidString(text) || !utf8.ValidString(value) || strings.Contains(text, "\r") {
			return // textfile.Decode gives none such
		}
		fuzztest.LimitMemory(t, 256<<20)
		file := Parse(text)
		if len(file.Faults) > 0 {
			if toml.Unmarshal([]byte(text), new(map[string]any)) == nil {
				t.Errorf("%q is TOML, and has the faults %v", text, file.Faults)
			}
			return
		}
		before := file.Entries
		file.Put("Server", "Name", Quote(value), "# A comment.\n")
		if got, _ := file.Find("Server.Name"); len(file.Faults) > 0 || got.Value.Form != Quoted || got.Value.Text != value {
			t.Fatalf("%q became %q, with the faults %v", text, file, file.Faults)
		}
		for _, old := range before {
			was, _ := (&File{Entries: before}).Find(old.Name)
			if now, found := file.Find(old.Name); !found || !strings.EqualFold(old.Name, "Server.Name") && now.Value.Text != was.Value.Text {
				t.Errorf("%q became %q, which changes %s", text, file, old.Name)
			}
		}
	})
}
