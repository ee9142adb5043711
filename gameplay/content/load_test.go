package content_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func TestAnHeirHasItsParentsPartsAndChangesThemKeyByKey(t *testing.T) {
	defs := contenttest.With(t, `
[creature.Elk]
inherits = "Lox"
health = 90
tameable.takes = "1m30s"
rideable = false
loot = [{ item = "Wood" }]
`, `name_Elk = "Elk"`)
	elk, lox := defs.Creature("Elk"), defs.Creature("Lox")
	switch {
	case elk.Health != 90 || elk.Radius != lox.Radius || *elk.Weapon != *lox.Weapon:
		t.Errorf("the elk's measures are %+v", elk)
	case elk.Tameable.Takes != 90*clock.Second || !slices.Equal(elk.Foods(), lox.Foods()):
		t.Errorf("a part was not merged: %+v", elk.Tameable)
	case elk.Rideable != nil || lox.Rideable == nil || lox.Tameable.Takes != 10*clock.Minute:
		t.Error("the saddle was not taken from the elk alone")
	case !slices.Equal(elk.Loot, []content.Loot{{Item: "Wood", Min: 1, Chance: 1}}):
		t.Errorf("a list was not replaced whole: %v", elk.Loot)
	case !slices.Equal(elk.Lineage(), []string{"Elk", "Lox"}):
		t.Errorf("its lineage is %v", elk.Lineage())
	}
}

func TestAPackChangesADefinitionAndItsHeirs(t *testing.T) {
	defs := contenttest.With(t, `
item._metal.stack = 5
item.Hammer.recipe.needs = { Flint = 2, Amber = 1 }
`, "")
	if copper := defs.Item("Copper"); copper.Stack != 5 || copper.Teleportable {
		t.Errorf("copper is %+v", copper)
	}
	want := []entity.Stack{{Item: "Flint", Count: 2}, {Item: "Amber", Count: 1}}
	if first := defs.Recipes()[0]; first.Item != "Hammer" || !slices.Equal(first.Cost, want) {
		t.Errorf("the first recipe is %+v", first)
	}
	if defs.IsItem("_metal") || defs.Hash() == contenttest.Base().Hash() {
		t.Error("a template is an item, or the hash is that of the base alone")
	}
}

func TestAFaultNamesItsFileLineAndKey(t *testing.T) {
	for source, want := range map[string]string{
		"[item.X]\ninherits = 'Flnt'":                                         `2: item.X.inherits: there is no item "Flnt"; did you mean "Flint"?`,
		"[item.X]\ninherits = '_a'\n[item._a]\ninherits = 'X'":                "2: item.X.inherits: it inherits from itself: X → _a → X",
		"[item.X]\ninherits = 3":                                              "2: item.X.inherits: it must be a name in quotes",
		"[creature.X]\ninherits = 'Boar'\n\ntamable = {}":                     `4: creature.X.tamable: there is no key or part "tamable"; did you mean "tameable"?`,
		"[creature.X]\ninherits = 'Boar'\nradius = 9":                         "3: creature.X.radius: 9 is out of range: it must be from 0.1 to 2",
		"[creature.X]\ninherits = 'Boar'\nwalk = nan":                         "3: creature.X.walk: nan is out of range",
		"[creature.X]\ninherits = 'Boar'\nhealth = '40'":                      "3: creature.X.health: it must be a number, with no quotes",
		"[item.X]\ninherits =\u00a0'Wood'":                                    `2: the character '\u00a0' (U+00A0) cannot stand here`,
		"[item.X]\ninherits = “Wood”":                                         "2: the character '“' (U+201C) cannot stand here",
		"[creature.X]\ninherits = 'Boar'\nhealth = 0":                         "3: creature.X.health: a creature's health must be at least 1",
		"[creature.X]\ninherits = 'Boar'\ntint = 'red'":                       `3: creature.X.tint: "red" is not a colour`,
		"[creature.X]\ninherits = 'Boar'\nnature = 'timd'":                    `did you mean "timid"?`,
		"[creature.X]\ninherits = 'Boar'\ntameable.takes = '1 minute'":        "3: creature.X.tameable.takes: it must be a time in quotes",
		"[creature.X]\ninherits = 'Boar'\ntameable.eats = [\n'Wood',\n'Wod']": `5: creature.X.tameable.eats: there is no item "Wod"`,
		"[creature.X]\ninherits = 'Boar'\ntameable.eats = []":                 "3: creature.X.tameable.eats: it must not be empty",
		"[creature.X]\ninherits = 'Boar'\ntameable.young = 'Raft'":            "3: creature.X.tameable.young: Raft is born tame, so it must be tameable",
		"[creature.X]\ninherits = 'Deer'\ntameable = true":                    "3: creature.X.tameable: eats must be set",
		"[creature.X]\ninherits = 'Deer'\nloot = [{item='Wood',min=3,max=2}]": "3: creature.X.loot: the max of Wood is under its min",
		"[biome.Meadows]\nfish = [{item='Wood',min=3,max=2}]":                 "2: biome.Meadows.fish: the max of Wood is under its min",
		"[biome.Meadows]\nhazard = { harm = 'blow', damage = 1 }":             "2: biome.Meadows.hazard.harm: a land harms by cold",
		"[item.X]\nrecipe.needs = { Wood = 0 }":                               "2: item.X.recipe.needs.Wood: 0 is out of range",
		"[item.X]\nrecipe = { station = 'bed', needs = { Wood = 1 } }":        "2: item.X.recipe.station: bed is no station",
		"[thing.X]\ninherits = 'bed'\ngate = true":                            "1: thing.X: it has two parts",
		"[thing.X]\ninherits = 'ElderAltar'\naltar.summons = 'Boar'":          "3: thing.X.altar.summons: Boar is no boss",
		"[item.X]\nstack = 1\nstack = 2":                                      "3: key stack is already defined",
		"[item.X]\nstack =":                                                   "2: ",
		"[item.X]\n[items.Y]":                                                 `2: items: there is no section "items"; did you mean "item"?`,
		"[item.X]\n[item.Y]":                                                  `2: item.Y: it has no name: add name_Y`,
		"[item.X]\n[item.'a b']":                                              "2: item.a b: an identifier is",
		"[item.X]\n[item.boar]":                                               "2: item.boar: the identifier is taken by Boar",
		"[quest.X]\nuntil = [{ did = 'kil' }]":                                `2: quest.X.until.did: there is no event "kil"; did you mean "kill"?`,
		"[quest.X]\nuntil = [{ did = 'kill', of = 'Bor' }]":                   `2: quest.X.until.of: there is no creature or thing "Bor"`,
		"[quest.X]\nuntil = [{ times = 2 }]":                                  "2: quest.X.until: of and times need a did",
		"[quest.X]\nuntil = [{}]":                                             "2: quest.X.until: a condition must test something",
		"[quest.X]\nwhile = { key = 'Rain' }":                                 "2: quest.X.while: Rain is no world key",
		"[quest.X]\ngoal = 'name_X'":                                          "1: quest.X: it would stand for ever",
		"[game]\nmoney = ''":                                                  "2: game.money: it must not be empty",
		"x = " + strings.Repeat("[", 50) + strings.Repeat("]", 50):            "1: x: it is nested more than",
		"[item.X]\n# caf\xe9":                                                 "2: the file is not Unicode text; save it as UTF-8",
	} {
		defs, err := content.Load(contenttest.Pack(t, source, `name_X = "X"`))
		if defs != nil || err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "test/pack.toml:") {
			t.Errorf("%q\n gave %v\n want %s", source, err, want)
		}
	}
}

func TestEveryFaultIsReportedOnceAndInOrder(t *testing.T) {
	_, err := content.Load(contenttest.Pack(t, `[item._a]
stak = 1
[item.X]
inherits = "_a"
value = -1
[item.Y]
inherits = "_a"
[thing.Z]`, "name_X = 'X'\nname_Y = 'Y'\nname_Z = 4"))
	var places []string
	for line := range strings.Lines(fmt.Sprint(err)) {
		place, _, _ := strings.Cut(line, ": ")
		places = append(places, place)
	}
	if want := []string{"test/pack.toml:2", "test/pack.toml:5", "test/pack.toml:8", "test/text/en.toml:3"}; !slices.Equal(places, want) {
		t.Errorf("got:\n%v\nwant faults at %v", err, want)
	}
}

func TestTheKeysOfAnOrphanAndOfAnUnusedTemplateAreChecked(t *testing.T) {
	_, err := content.Load(contenttest.Pack(t, "[creature.X]\ninherits = 'Bore'\nwalk = 99\n[creature._unused]\nrnu = 1", "name_X = 'X'"))
	if faults := strings.Split(fmt.Sprint(err), "\n"); len(faults) != 3 || !strings.Contains(faults[1], "X.walk") || !strings.Contains(faults[2], "_unused.rnu") {
		t.Errorf("got:\n%v", err)
	}
}

func TestAPackIsReadAsAnEditorSavesIt(t *testing.T) {
	if defs := contenttest.With(t, "\ufeff[item.Wood]\r\nstack = 1_000\r\n", ""); defs.Item("Wood").Stack != 1000 {
		t.Error("the change was not read")
	}
}

func TestAPackIsOnlyItsTOMLAndItsArt(t *testing.T) {
	pack, err := content.ReadPack("p", fstest.MapFS{
		"pack.toml": {}, "more/x.TOML": {}, "art/icon/X.png": {}, "notes.txt": {}, "photo.png": {}, "._pack.toml": {}, ".git/x.toml": {},
	})
	var paths []string
	for _, file := range pack.Files {
		paths = append(paths, file.Path)
	}
	if want := []string{"art/icon/X.png", "more/x.TOML", "pack.toml"}; err != nil || !slices.Equal(paths, want) {
		t.Errorf("got %v, %v", paths, err)
	}
}

func TestAPackPastALimitIsRefused(t *testing.T) {
	crowded := fstest.MapFS{}
	for i := range content.MaxPackFiles + 1 {
		crowded[fmt.Sprint(i, ".toml")] = &fstest.MapFile{}
	}
	for want, folder := range map[string]fstest.MapFS{
		"it has no pack.toml":  {"other.toml": {}},
		"is a link":            {"pack.toml": {Mode: fs.ModeSymlink, Data: []byte("../secret")}},
		"larger than 16 MiB":   {"pack.toml": {}, "art/a.png": {Data: make([]byte, content.MaxPackBytes+1)}},
		"more than 1 MiB":      {"pack.toml": {Data: make([]byte, content.MaxTOMLBytes+1)}},
		"more than 1000 files": crowded,
	} {
		if _, err := content.ReadPack("p", folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, path := range []string{"../x.toml", "/x.toml", "run.sh", "pack.toml"} {
		received := &content.Pack{Name: "p", Files: []content.File{{Path: path}, {Path: "pack.toml"}}}
		if _, err := content.Load(received); err == nil {
			t.Errorf("a pack with the file %q was loaded", path)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := content.Load(); err != nil {
			b.Fatal(err)
		}
	}
}
