package config

import (
	"os"
	"strings"
	"testing"

	"hearthbond/config/internal/tomlfile"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/textfile"
)

// FuzzSettingsFile holds that a file which is accepted still says the same
// after each of its values has been written back, and that a new key is kept.
func FuzzSettingsFile(f *testing.F) {
	schema := NewSchema(contenttest.Base())
	for i, text := range []string{
		"[Server]\r\nCooldownSeconds = 1_0 # x\r\nCasterOnly=True\r\n[Client]\r\nOpen = Alt+T",
		"Species = {List = 'Hen', Young = ['a:b']}\n[Stones]\nBoar = bed | #aabbcc | Wood:1\nLox =# none",
		"\ufeff[Server]\nName = \"\"\"a\\\"b\"\"\"\nAdmins = [\n]\nPort = 0x10",
		"[Pad]\nUse = lb+a\n[Keyboard]\nRun = RShift + Ctrl\n[Sound]\nMusic = .5",
	} {
		f.Add(uint8(i), []byte(text))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		file := files[int(which)%len(files)]
		var found problems
		text, err := textfile.Decode(file, data)
		want := schema.readSettings(file, text, Defaults(), &found)
		if err != nil || found.err() != nil {
			return
		}
		doc, known := tomlfile.Parse(text), schema.settingsOf(file)
		for _, choice := range schema.readEntries(doc.Entries, known, &found) {
			put(doc, choice.setting, choice.toml)
		}
		put(doc, known[0], known[0].Value(want))
		got := schema.readSettings(file, doc.String(), Defaults(), &found)
		if err := found.err(); err != nil || schema.ShowSecrets(got) != schema.ShowSecrets(want) {
			t.Fatalf("%q became %q: %v", data, doc.String(), err)
		}
	})
}

// FuzzImport holds that whatever an import would write is read back the same.
func FuzzImport(f *testing.F) {
	schema := NewSchema(contenttest.Base())
	for _, name := range []string{"com.townportal.mod.cfg", "syxe.TameBond.cfg"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, choice := range schema.readModFile(string(data), &problems{}) {
			_, again, err := schema.readNamed(choice.setting.Name(), choice.toml)
			if err != nil || again.toml != choice.toml {
				t.Fatalf("%s = %s was read back as %s: %v", choice.setting.Name(), choice.toml, again.toml, err)
			}
		}
	})
}

// FuzzValue gives any text to any setting, as `config set` does: numbers, chords,
// bans, stone lines and the rest. What is accepted with no warning is shown as it would be written,
// and is accepted again.
func FuzzValue(f *testing.F) {
	schema := NewSchema(contenttest.Base())
	for i, setting := range schema.table {
		f.Add(uint16(i), setting.Value(Defaults()))
	}
	f.Fuzz(func(t *testing.T, which uint16, text string) {
		name := schema.table[int(which)%len(schema.table)].Name()
		setting, read, err := schema.readNamed(name, text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), name) {
				t.Errorf("%q does not name %s", err, name)
			}
			return
		}
		settings := Defaults()
		read.store(&settings)
		if _, again, err := schema.readNamed(name, read.toml); err != nil || again.toml != read.toml || len(read.warnings) == 0 && setting.Value(settings) != read.toml {
			t.Errorf("%s = %s is written as %s, shown as %s and read back as %s: %v", name, text, read.toml, setting.Value(settings), again.toml, err)
		}
	})
}
