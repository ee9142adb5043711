package config_test

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/entity"
)

func TestSetChangesOnlyTheValue(t *testing.T) {
	const before = "# ours\n[species]\n  list   = [\n 'Boar',\n]  # keep me\nMystery = 7\n\n# about the gate\n[Gate]\n"
	dir := folder(t, "tamebond.toml", before)
	must(t, schema.Set(dir, config.Defaults(), list, `"Hen"`))
	want := strings.Replace(before, "[\n 'Boar',\n]", `["Hen"]`, 1)
	if got := read(t, dir, "tamebond.toml"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	must(t, schema.Set(dir, config.Defaults(), "tamebond.Species.YoungTravel", "True"))
	must(t, schema.Set(dir, config.Defaults(), "tamebond.Unlock.Radius", "3"))
	wantAll(t, read(t, dir, "tamebond.toml"), "Mystery = 7\n\n# The young", "YoungTravel = true\n\n# about the gate\n[Gate]\n\n[Unlock]\n", "\nRadius = 3\n")
}

func TestARefusedSetChangesNothing(t *testing.T) {
	for _, c := range []struct{ name, value, cause string }{
		{cooldown, "-5", "out of range"},
		{cooldown, "1\nHaldorPrice = 0", "single value"},
		{open, `"Alt+T"`, "not allowed"},
		{open, `"T + LeftShift"`, "not allowed"},
		{"townportal.Server.Cooldown", "5", "did you mean " + cooldown},
	} {
		dir := fileWith(t, cooldown, "7")
		before := read(t, dir, "townportal.toml")
		wantAll(t, fmt.Sprint(schema.Set(dir, config.Defaults(), c.name, c.value)), c.cause)
		if read(t, dir, "townportal.toml") != before {
			t.Errorf("%s = %s changed the file", c.name, c.value)
		}
	}
}

func TestAStartSwitchesAltTAndShiftTAndNothingElse(t *testing.T) {
	for saved, switched := range map[string]bool{
		`"Alt+T"`: true, `"T + LeftAlt"`: true, `"left alt + t"`: true, `"Shift+T"`: true, `"T + LeftShift"`: true,
		`"Alt+G"`: false, `"T"`: false, `"Ctrl+T"`: false, `"Ctrl+Alt+T"`: false, `"Alt+H"`: false,
	} {
		dir := fileWith(t, open, saved+" # my key")
		must(t, schema.Prepare(dir))
		want := saved
		if switched {
			want = `"H + LeftAlt"`
		}
		if got := read(t, dir, "townportal.toml"); got != "# mine\n[Client]\nOpen = "+want+" # my key\n" {
			t.Errorf("%s became %q", saved, got)
		}
	}
}

func TestAListedSpeciesGetsOneEmptyStoneLineAtTheNextStart(t *testing.T) {
	dir := t.TempDir()
	must(t, schema.Set(dir, config.Defaults(), list, `"Boar,Hen"`))
	must(t, schema.Prepare(dir))
	must(t, schema.Prepare(dir))
	if got := strings.Count(read(t, dir, "tamebond.toml"), "\nHen = \"\"\n"); got != 1 {
		t.Errorf("Hen has %d lines", got)
	}
	if _, warnings := load(t, dir); len(warnings) > 0 {
		t.Error(warnings)
	}
}

func TestAdminsAndBansAreAddedOnce(t *testing.T) {
	dir := t.TempDir()
	astrid, bjorn := entity.Identity{1}, entity.Identity{2}
	must(t, schema.AddAdmin(dir, config.Defaults(), astrid))
	must(t, schema.AddBan(dir, config.Defaults(), config.Ban{Who: bjorn}))
	must(t, schema.AddAdmin(dir, config.Defaults(), bjorn))
	must(t, schema.AddAdmin(dir, config.Defaults(), astrid))
	got, _ := load(t, dir)
	if !slices.Equal(got.Server.Admins, []entity.Identity{astrid, bjorn}) || !slices.Equal(got.Server.Bans, []config.Ban{{Who: bjorn}}) {
		t.Errorf("got %+v", got.Server)
	}
}

func TestABanPastTheListsLimitLeavesTheFileReadable(t *testing.T) {
	keys := make([]string, 3000)
	for i := range keys {
		keys[i] = fmt.Sprintf("%064x", i)
	}
	dir := fileWith(t, "server.Server.Bans", config.Quote(strings.Join(keys, ",")))
	wantAll(t, fmt.Sprint(schema.AddBan(dir, config.Defaults(), config.Ban{Who: entity.Identity{1}})), "Server.Bans", "is full")
	if got, _ := load(t, dir); len(got.Server.Bans) != len(keys) {
		t.Errorf("there are %d bans", len(got.Server.Bans))
	}
}

func TestImportTakesOverBothModsFiles(t *testing.T) {
	dir := t.TempDir()
	_, warnings, err := schema.Import(dir, "testdata/com.townportal.mod.cfg", "testdata/syxe.TameBond.cfg")
	must(t, err)
	wantAll(t, fmt.Sprint(warnings), `syxe.TameBond.cfg:6: Species.List: this game has no creature "Asksvin"`, "becomes \"H + LeftAlt\"")
	settings, _ := load(t, dir)
	wantAll(t, schema.Show(settings),
		open+` = "H + LeftAlt"`, cooldown+" = 120\n", chance+" = 0.5\n", "Debug.LogChestPrefabs = true", "PortalYawOffset = 180\n",
		`UnlistedSpecies = "Free"`, "Unlock.Radius = 12.5\n", "Stones.Sacrifice = false", "Vegvisir.Sacrifice = true", "BedDistance = 0\n",
		boar+` = "piece_beehive | #aa5522 | TrophyBoar:2,LeatherScraps:10,Copper:4"`, `Stones.Lox = ""`)
}

func TestAnImportWithAFaultChangesNothing(t *testing.T) {
	for text, cause := range map[string]string{
		"[Server]\nHaldorPrice = 1\nSearchRadius = 6,5": "old.txt:3: Server.SearchRadius",
		"[Server]\nHaldorPrice = 1 # cheap":             "not a number",
		"[Server]\nHaldorPrice = 1 = 2":                 `"1 = 2"`,
		"[Graphics]\nBloom = true":                      "nothing here can be imported",
	} {
		dir := fileWith(t, cooldown, "7")
		before := read(t, dir, "townportal.toml")
		_, _, err := schema.Import(dir, "testdata/com.townportal.mod.cfg", filepath.Join(folder(t, "old.txt", text), "old.txt"))
		wantAll(t, fmt.Sprint(err), cause)
		if read(t, dir, "townportal.toml") != before {
			t.Errorf("importing %q changed the file", text)
		}
	}
}

func TestAnImportThatOneFileCannotTakeChangesNeither(t *testing.T) {
	dir := fileWith(t, cooldown, "7")
	write(t, filepath.Join(dir, "tamebond.toml"), "[Species\n")
	before := read(t, dir, "townportal.toml")
	_, _, err := schema.Import(dir, "testdata/com.townportal.mod.cfg", "testdata/syxe.TameBond.cfg")
	wantAll(t, fmt.Sprint(err), "tamebond.toml:1", "mend that line")
	if read(t, dir, "townportal.toml") != before {
		t.Error("half of the import was made")
	}
}

func TestAnEditOfAFileThatIsGoneKeepsTheSettingsInForce(t *testing.T) {
	dir, inForce := t.TempDir(), config.Defaults()
	inForce.Server.Password, inForce.Rules.Bond.Radius, inForce.Rules.Downed = "mead", 3, true
	must(t, schema.AddBan(dir, inForce, config.Ban{Who: entity.Identity{1}}))
	must(t, schema.Set(dir, inForce, "tamebond.Species.YoungTravel", "true"))
	got, _, err := schema.Load(dir)
	must(t, err)
	if got.Server.Password != "mead" || len(got.Server.Bans) != 1 || got.Rules.Bond.Radius != 3 || !got.Rules.Downed {
		t.Errorf("the files say %+v, and a radius of %v", got.Server, got.Rules.Bond.Radius)
	}
}

func TestBansAreSavedWithTheirNetworksAndRemovedByCharacter(t *testing.T) {
	dir, inForce := folder(t, "server.toml", "[Server]\n"), config.Defaults()
	kept := config.Ban{Who: entity.Identity{1}}
	inForce.Server.Bans = []config.Ban{kept}
	for _, address := range []string{"::ffff:192.0.2.7", "2001:db8:1:2:3:4:5:6"} {
		must(t, schema.AddBan(dir, inForce, config.Ban{Who: entity.Identity{2}, From: config.NetworkOf(netip.MustParseAddr(address))}))
	}
	got, _ := load(t, dir)
	wantAll(t, valueOf(t, got, bans), kept.String()+`"`, `@192.0.2.7"`, `@2001:db8:1:2::/64"`)

	must(t, schema.RemoveBans(dir, got, entity.Identity{2}))
	if got, _ = load(t, dir); !slices.Equal(got.Server.Bans, []config.Ban{kept}) {
		t.Errorf("the bans are %v", got.Server.Bans)
	}
}
