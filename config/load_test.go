package config_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hearthbond/config"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/textfile"
)

const (
	cooldown = "townportal.Server.CooldownSeconds"
	chance   = "townportal.Server.MysteriousTomeDropChance"
	open     = "townportal.Client.Open"
	list     = "tamebond.Species.List"
	young    = "tamebond.Species.Young"
	boar     = "tamebond.Stones.Boar"
)

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ name, typed, want string }{
		{cooldown, `"120"`, "120"},
		{cooldown, `120.0`, "120"},
		{cooldown, `1_200 # twenty minutes`, "1200"},
		{cooldown, `0120`, "120"},
		{cooldown, `0`, "0"},
		{chance, `.5`, "0.5"},
		{"townportal.Server.HaldorPrice", `400.0`, "400"},
		{"townportal.Server.CasterOnly", `True`, "true"},
		{"townportal.Server.HaldorRequiresElder", `"FALSE"`, "false"},
		{open, `"Left Alt + G"`, `"G + LeftAlt"`},
		{open, `G + LeftAlt`, `"G + LeftAlt"`},
		{open, `'alt+g'`, `"G + LeftAlt"`},
		{open, `"T + RightAlt"`, `"T + RightAlt"`},
		{open, `"Shift + Ctrl + Alpha1"`, `"1 + LeftControl + LeftShift"`},
		{"player.Pad.Dodge", `"b + lb"`, `"L1 + B"`},
		{"player.Keyboard.Dodge", `None`, `""`},
		{list, `"wolf , HEN,"`, `["Wolf", "Hen"]`},
		{list, "[\n  'Wolf', # fierce\n  \"Hen\",\n]", `["Wolf", "Hen"]`},
		{list, `[]`, `[]`},
		{young, `"chicken : hen"`, `["Chicken:Hen"]`},
		{"tamebond.Species.UnlistedSpecies", `free`, `"Free"`},
		{boar, `BED|#AABBCC|wood : 2 , Stone:1 # cheap`, `"bed | #aabbcc | Wood:2,Stone:1"`},
		{boar, `"bed | #aabbcc | Wood:0"`, `"bed | #aabbcc |"`},
		{boar, ``, `""`},
		{"tamebond.Stones.Hen", `"bed | #010203 | Wood:1"`, `"bed | #010203 | Wood:1"`},
		{"server.Server.Password", `"a # b"`, `"a # b"`},
		{"server.Server.Password", `1234`, `"1234"`},
	} {
		t.Run(c.name+"="+c.typed, func(t *testing.T) {
			settings, warnings := load(t, fileWith(t, c.name, c.typed))
			if got := valueOf(t, settings, c.name); got != c.want || len(warnings) > 0 {
				t.Errorf("got %s with warnings %v, want %s", got, warnings, c.want)
			}
		})
	}
}

func TestABadValueIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct{ name, typed, cause string }{
		{chance, `0,25`, "comma"},
		{chance, `25`, "from 0 to 1"},
		{chance, `nan`, "not a number"},
		{chance, `25%`, "not a number"},
		{cooldown, `-1`, "out of range"},
		{cooldown, `1e999`, "out of range"},
		{cooldown, `5 minutes`, "not a number"},
		{cooldown, `[1]`, "list"},
		{cooldown, ``, "not a number"},
		{"townportal.Server.SearchRadius", `33`, "from 0 to 32"},
		{"townportal.Server.HaldorPrice", `2.5`, "fraction"},
		{"townportal.Server.CasterOnly", `maybe`, "true or false"},
		{open, `"Alt + Spase"`, "did you mean Space"},
		{open, `"Alt +"`, "missing"},
		{open, `"Alt + H`, "not valid TOML"},
		{"player.Keyboard.Menu", `""`, "must keep a binding"},
		{"player.Pad.Crouch", `"R3 + LT"`, "town portal"},
		{"tamebond.Species.UnlistedSpecies", `"Open"`, `"Blocked" or "Free"`},
		{list, `"Boar; Wolf"`, "not a name"},
		{young, `"Wolf_cub"`, "no colon"},
		{young, `"Wolf_cub:"`, "not a name"},
		{young, `"Wolf_cub:Wolf,Wolf_cub:Lox"`, "both Wolf and Lox"},
		{young, `{Wolf_cub = "Wolf"}`, "a table"},
		{boar, `"bed | #aabbcc"`, "2 of the 3 parts"},
		{boar, `"bed | red | Wood:1"`, "colour"},
		{boar, `"bed | #aabbcc | Wood"`, "no colon"},
		{boar, `"bed | #aabbcc | Wood:-1"`, "amount"},
		{boar, `"bed | #aabbcc | Wood:1,wood:2"`, "twice"},
		{"server.Server.Password", `pass#word`, "quotes"},
		{"server.Server.Admins", `["Astrid"]`, "not an identity"},
	} {
		t.Run(c.name+"="+c.typed, func(t *testing.T) {
			settings, _, err := schema.Load(fileWith(t, c.name, c.typed))
			file, key, _ := strings.Cut(c.name, ".")
			wantAll(t, fmt.Sprint(err), file+".toml:3: "+key, c.cause)
			if !reflect.DeepEqual(settings, config.Defaults()) {
				t.Error("a refused file changed the settings")
			}
		})
	}
}

func TestEveryFaultInAFileIsReported(t *testing.T) {
	_, _, err := schema.Load(folder(t, "townportal.toml", "[Server]\nHaldorPrice = 1\nSearchRadius = 99\nwhat\nhaldorprice = 2\n[Debug\n"))
	wantAll(t, fmt.Sprint(err), ":3: Server.SearchRadius", ":4: write Key = value", ":5: Server.HaldorPrice: it is already set on line 2", ":6: a section")
}

func TestFilesAreReadAsEditorsSaveThem(t *testing.T) {
	const clean = "[Server]\nName = \"Þórs hall\"\nPort = 99\n"
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		must(t, err)
		return text
	}
	for form, text := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"no-break spaces": "[Server]\nName\u00a0=\u00a0\"Þórs hall\"\u00a0\nPort =\u00a099",
		"letter case":     "[SERVER]\nname = \"Þórs hall\"\nPORT=99",
		"dotted keys":     "Server.Name = \"Þórs hall\"\n\"Server\".Port = 99",
		"inline table":    "Server = {Name = \"Þórs hall\", Port = 99}",
	} {
		t.Run(form, func(t *testing.T) {
			dir := folder(t, "server.toml", text)
			must(t, schema.Set(dir, config.Defaults(), "server.Server.Port", "100"))
			if got, _ := load(t, dir); got.Server.Name != "Þórs hall" || got.Server.Port != 100 {
				t.Errorf("got %+v", got.Server)
			}
			must(t, schema.Set(dir, config.Defaults(), "server.Server.Port", "99"))
			want, err := textfile.Decode(form, []byte(text))
			must(t, err)
			if strings.Contains(text, "\r") {
				want = strings.ReplaceAll(want, "\n", "\r\n")
			}
			if got := read(t, dir, "server.toml"); got != want {
				t.Errorf("changing a value and changing it back turned %q into %q", text, got)
			}
		})
	}
}

func TestWhatTheGameLacksIsAWarning(t *testing.T) {
	for _, c := range []struct{ name, typed, warning string }{
		{"townportal.Server.CooldownSecs", "1", "did you mean Server.CooldownSeconds"},
		{"townportal.Debug.SearchRadius", "1", "did you mean Server.SearchRadius"},
		{"tamebond.Stones.Asksvin", `"bed | #aabbcc | Wood:1"`, "no such setting or tameable creature"},
		{list, `"Boar,Wolff"`, `no creature "Wolff" (did you mean Wolf?)`},
		{young, `"Asksvin_hatchling:Wolf"`, `no creature "Asksvin_hatchling"`},
		{"tamebond.Stones.CraftingStation", `"forge"`, `no piece "forge"`},
	} {
		_, warnings := load(t, fileWith(t, c.name, c.typed))
		wantAll(t, fmt.Sprint(warnings), ".toml:3: ", c.warning)
	}
}

func TestAStoneThatCannotBeBuiltIsLeftOutAndTheRestStay(t *testing.T) {
	for _, line := range []string{`"Karve | #aabbcc | Wood:1"`, `"bed | #aabbcc | Mithril:1"`} {
		settings, warnings := load(t, fileWith(t, boar, line))
		lines := settings.Rules.Bond.Stones.Lines
		if _, kept := lines["Boar"]; kept || len(lines) != len(config.Defaults().Rules.Bond.Stones.Lines)-1 || len(warnings) != 1 {
			t.Errorf("%s gave the stones %v and the warnings %v", line, lines, warnings)
		}
	}
}

func TestAHugeFileIsRefusedByItsSize(t *testing.T) {
	_, _, err := schema.Load(folder(t, "player.toml", strings.Repeat("#\n", 1<<20)))
	wantAll(t, fmt.Sprint(err), "player.toml", "512 KiB")
}

func TestFreshFilesHoldTheDefaultsWithACommentOnEveryKey(t *testing.T) {
	dir := t.TempDir()
	must(t, schema.Prepare(dir))
	settings, warnings := load(t, dir)
	if schema.Show(settings) != schema.Show(config.Defaults()) || !reflect.DeepEqual(settings.Rules, rules.Defaults()) || len(warnings) > 0 {
		t.Errorf("got warnings %v and\n%s", warnings, schema.Show(settings))
	}
	for _, s := range schema.Table(settings) {
		wantAll(t, read(t, dir, s.File+".toml"), "# "+s.Comment, "\n"+s.Key+" = "+s.Value(settings)+"\n")
		if clash := schema.Conflicts(s, settings); len(clash) > 0 {
			t.Errorf("%s has the same default as %s", s.Name(), clash[0].Name())
		}
	}
}

func TestEachSettingChangesItselfAlone(t *testing.T) {
	defaults := config.Defaults()
	for _, s := range schema.Table(defaults) {
		candidates := append([]string{"true", "false", fmt.Sprint(s.Max), fmt.Sprint(s.Min), `"F24"`, `"R1 + L3"`, `""`, strings.Repeat("ab", 32)}, s.Choices...)
		changed := defaults
		for _, value := range candidates {
			if next, err := schema.With(defaults, s.Name(), value); err == nil && s.Value(next) != s.Value(defaults) {
				changed = next
			}
		}
		for _, other := range schema.Table(defaults) {
			if differs := other.Value(changed) != other.Value(config.Defaults()); differs != (other.Name() == s.Name()) {
				t.Errorf("after setting %s, %s is %s", s.Name(), other.Name(), other.Value(changed))
			}
		}
	}
}

func TestTwoActionsOnOneChordConflict(t *testing.T) {
	settings, err := schema.With(config.Defaults(), "player.Keyboard.Dodge", "Alt+H")
	must(t, err)
	dodge, err := schema.Find("player.keyboard.dodge")
	must(t, err)
	if clash := schema.Conflicts(dodge, settings); len(clash) != 1 || clash[0].Name() != open {
		t.Errorf("got %d conflicts, want the town portal alone", len(clash))
	}
}
