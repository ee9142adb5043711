package config_test

import (
	"path/filepath"
	"testing"
)

func TestANewDefaultYieldsToTheBindingsOfAnOlderFile(t *testing.T) {
	const second, padSecond = "player.Keyboard.SecondAttack", "player.Pad.SecondAttack"
	for name, c := range map[string]struct{ file, setting, want string }{
		"a free key":           {"[Keyboard]\nWhistle = \"K\"\n", second, `"C"`},
		"a taken key":          {"[Keyboard]\nCrouch = \"C\"\n", second, `""`},
		"the other device":     {"[Keyboard]\nCrouch = \"C\"\n", padSecond, `"L1 + R2"`},
		"a taken chord":        {"[Pad]\nEat = \"L1 + R2\"\n", padSecond, `""`},
		"a taken modifier":     {"[Pad]\nBlock = \"L1\"\n", padSecond, `""`},
		"a default written in": {"[Pad]\nSheathe = \"L2\"\n", "player.Pad.Stow", `"L2 + Y"`},
		"both on purpose":      {"[Keyboard]\nCrouch = \"C\"\nSecondAttack = \"C\"\n", second, `"C"`},
	} {
		dir := folder(t, "player.toml", c.file)
		must(t, schema.Prepare(dir))
		if settings, warnings := load(t, dir); valueOf(t, settings, c.setting) != c.want || len(warnings) > 0 {
			t.Errorf("%s: %s = %s with warnings %v, want %s", name, c.setting, valueOf(t, settings, c.setting), warnings, c.want)
		}
	}
}

func TestANewDefaultYieldsToTheTownPortalsKey(t *testing.T) {
	dir := fileWith(t, open, `"G"`)
	write(t, filepath.Join(dir, "player.toml"), "[Keyboard]\nUse = \"E\"\n")
	if settings, _ := load(t, dir); valueOf(t, settings, "player.Keyboard.MovePiece") != `""` {
		t.Error("G also moves a piece")
	}
}
