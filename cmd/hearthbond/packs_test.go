package main

import (
	"os"
	"strings"
	"testing"
)

const goats = "../../game/devtools/script/testdata/packs/goats"

func TestAPackIsMadeCheckedAndServed(t *testing.T) {
	m := newMachine(t)
	m.start("pack", "new", "farm").exits(0, m.path("packs/farm"))
	m.start("pack", "new", "farm").exits(exitFailed, "already exists")
	m.start("pack", "check", "farm", goats).exits(0, "adds creature.Muskox", "adds item.Clover")
	m.start("pack", "check", "fram").exits(exitFailed, "there is no folder")
	server := m.serve()
	server.prints("loaded a pack.* folder=farm")
	m.start("bot", "--join", server.address(), "--seconds", "0.1").exits(0)
	server.prints("offering the packs")
}

func TestAFaultyPackStopsAServerWithEveryFault(t *testing.T) {
	m := newMachine(t)
	m.write("packs/bad/pack.toml", "[creature.Boar]\nhealth = -1\ninherits = \"Wolff\"\n[item.Wood]\nstak = 2")
	faults := []string{`bad/pack.toml:3: creature.Boar.inherits`, `did you mean "Wolf"?`, "bad/pack.toml:5: item.Wood.stak"}
	m.start("pack", "check", m.path("packs/bad")).exits(exitFailed, faults...)
	m.serve().exits(exitFailed, faults...)
	m.start("world", "list").exits(0, "no worlds")
}

func TestSettingsOutlastThePackThatTheyName(t *testing.T) {
	m := newMachine(t)
	const settings = "[Species]\nList = [\"Boar\", \"goat\"]\nYoung = [\"Goat_kid:Goat\"]\n[Stones]\nBoar = \"bed | #ffffff | Clover:1\"\nGoat = \"bed | #ffffff | GoatHorn:2\"\n"
	m.write("config/tamebond.toml", settings)
	m.start("config", "check").exits(0, `no creature "goat"`, `no item "Clover"`, "Stones.Goat")
	m.serve().address()

	m.must(os.CopyFS(m.path("packs/goats"), os.DirFS(goats)))
	shown := m.start("config", "show")
	shown.exits(0, `List = ["Boar", "Goat"]`, "Clover:1", `Stones.Goat = "bed | #ffffff | GoatHorn:2"`)
	if strings.Contains(shown.output(), "warning") || m.read("config/tamebond.toml") != settings {
		t.Errorf("there was a warning, or the file became:\n%s", m.read("config/tamebond.toml"))
	}
}
