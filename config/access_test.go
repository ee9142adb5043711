package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthbond/config"
)

const (
	password = "server.Server.Password"
	bans     = "server.Server.Bans"
)

var (
	loki    = strings.Repeat("ab", 32)
	guarded = "[Server]\nName = \"Hall\"\nPassword = \"mead\"\nBans = [\"" + loki + "\"]\n"
)

func wantGuarded(t *testing.T, what string, settings config.Settings) {
	t.Helper()
	if settings.Server.Password != "mead" || valueOf(t, settings, bans) != `["`+loki+`"]` {
		t.Errorf("%s left the password %q and the bans %v", what, settings.Server.Password, settings.Server.Bans)
	}
}

func TestAServerFileThatMayNotSayWhatWasMeantIsAFault(t *testing.T) {
	for text, cause := range map[string]string{
		"[Server]\nPassword = #mead":         ":2: Server.Password: the key has no value",
		"[Server]\nBans =":                   ":2: Server.Bans: the key has no value",
		"[Server]\nPasword = \"x\"":          ":2: Server.Pasword: this game has no such setting (did you mean Server.Password?)",
		"[Backups]\nPassword = \"x\"":        "did you mean Server.Password",
		"Password = \"x\"\n[Server]":         "did you mean Server.Password",
		"[Server]\nPassword = {}":            ":2: Server.Password",
		"[Server]\nPassword = 12#34":         ":2: Server.Password: the quotes are missing",
		"[Server]\nBans = \"" + loki + "@\"": "not an address",
		"":                                   "the file is empty",
		" \r\n":                              "the file is empty",
		"[Server]\nName = \"\xde\xf3r\"":     ":2: the file is not Unicode text; save it as UTF-8",
	} {
		dir := folder(t, "server.toml", text)
		must(t, schema.Prepare(dir))
		_, _, err := schema.Load(dir)
		wantAll(t, fmt.Sprint(err), "server.toml", cause)
		if read(t, dir, "server.toml") != text {
			t.Errorf("a start wrote over %q", text)
		}
	}
}

func TestAPasswordOrBanInAnotherFileIsAFault(t *testing.T) {
	for _, name := range []string{"townportal.Server.Password", "player.Server.Bans"} {
		_, _, err := schema.Load(fileWith(t, name, `"x"`))
		wantAll(t, fmt.Sprint(err), ".toml:3: ", "belongs in server.toml")
	}
}

func TestNoDamageToTheServerFileLiftsThePasswordOrABanAtTheNextStart(t *testing.T) {
	damages := map[string]func(path string) error{
		"deleting the file":   os.Remove,
		"deleting the folder": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
	}
	for length := range len(guarded) {
		damages[fmt.Sprintf("cutting it to %q", guarded[:length])] = func(path string) error { return os.Truncate(path, int64(length)) }
	}
	for what, damage := range damages {
		dir := folder(t, "server.toml", guarded)
		for _, other := range []string{"townportal", "tamebond", "player"} {
			write(t, filepath.Join(dir, other+".toml"), "[Stones]\n")
		}
		must(t, schema.Prepare(dir))
		must(t, damage(filepath.Join(dir, "server.toml")))
		must(t, schema.Prepare(dir))
		settings, _, _ := schema.Load(dir)
		wantGuarded(t, what, settings)
	}
}

func TestAPasswordAndBansAreLiftedBySayingSo(t *testing.T) {
	for _, text := range []string{"[Server]\nPassword = \"\"\nBans = []", "[Server]\nPublic = true\nBans = []"} {
		dir := folder(t, "server.toml", guarded)
		must(t, schema.Prepare(dir))
		write(t, filepath.Join(dir, "server.toml"), text)
		must(t, schema.Prepare(dir))
		write(t, filepath.Join(dir, "server.toml"), "[Server]\n")
		if got, _ := load(t, dir); got.Server.Password != "" || len(got.Server.Bans) > 0 {
			t.Errorf("%q left %+v", text, got.Server)
		}
	}
}

func TestPublicBesideAPasswordIsWarnedOf(t *testing.T) {
	settings, warnings := load(t, folder(t, "server.toml", guarded+"Public = true"))
	wantGuarded(t, "Public", settings)
	wantAll(t, fmt.Sprint(warnings), `set Password = ""`)
}

func TestADamagedAccessCopyIsAFaultOnlyWhileItIsNeeded(t *testing.T) {
	dir := folder(t, "server.toml", "[Server]\n")
	write(t, dir+".last-access.toml", "[Server]\nBans = [")
	must(t, schema.Prepare(dir))
	_, _, err := schema.Load(dir)
	wantAll(t, fmt.Sprint(err), "last-access.toml:2", "give Password and Bans in")

	write(t, filepath.Join(dir, "server.toml"), guarded)
	must(t, schema.Prepare(dir))
	write(t, filepath.Join(dir, "server.toml"), "[Server]\n")
	settings, _ := load(t, dir)
	wantGuarded(t, "mending it", settings)
}

func TestShowMasksThePassword(t *testing.T) {
	settings, _ := load(t, folder(t, "server.toml", guarded))
	if shown := schema.Show(settings); strings.Contains(shown, "mead") {
		t.Error("the password is shown")
	}
}

func TestEveryBindingThatBepInExAcceptsIsImportedOrWarnedOf(t *testing.T) {
	const unbindable = `"H + LeftAlt"` // the default stays
	for typed, want := range map[string]string{
		"G + AltGr": `"G + RightAlt"`, "G + LeftApple": `"G + LeftMeta"`, "G + RightApple": `"G + RightMeta"`,
		"Break": `"Pause"`, "SysReq": `"PrintScreen"`, "Semicolon": `"Semicolon"`,
		"G LeftAlt": `"G + LeftAlt"`, "G, LeftAlt": `"G + LeftAlt"`, "G;LeftAlt": `"G + LeftAlt"`, "G | LeftAlt": `"G + LeftAlt"`,
		"G  LeftAlt,+LeftShift": `"G + LeftAlt + LeftShift"`, "Left Alt + G": `"G + LeftAlt"`,
		"Mouse5": unbindable, "JoystickButton4": unbindable, "G + Joystick1Button0": unbindable, "Exclaim": unbindable, "A B C D E": unbindable,
	} {
		for _, rest := range []string{"", "[Server]\nCooldownSeconds = 7\n"} {
			dir := t.TempDir()
			_, warnings, err := schema.Import(dir, filepath.Join(folder(t, "mod.cfg", "[Client]\nOpen = "+typed+"\n"+rest), "mod.cfg"))
			settings, _ := load(t, dir)
			restImported := rest == "" || valueOf(t, settings, cooldown) == "7"
			if got := valueOf(t, settings, open); err != nil || got != want || !restImported || (len(warnings) == 1) != (want == unbindable) {
				t.Errorf("%s gave %s, the warnings %v and the error %v; want %s", typed, got, warnings, err, want)
			}
		}
	}
}

func TestAnImportThatIsNotUnicodeIsRefused(t *testing.T) {
	_, _, err := schema.Import(t.TempDir(), filepath.Join(folder(t, "mod.cfg", "[Server]\n# \xde\xf3r\nHaldorPrice = 1"), "mod.cfg"))
	wantAll(t, fmt.Sprint(err), "mod.cfg:2: ", "save it as UTF-8")
}
