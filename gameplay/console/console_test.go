package console

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
)

func TestALineThatCannotBeReadSaysWhy(t *testing.T) {
	for line, want := range map[string]string{
		"townportal_claer":       `"townportal_claer" is unknown. Did you mean "townportal_clear"?`,
		"goto 5":                 "goto X Y: puts you there, alone",
		"say \x1b[2J":            "Use at most 200 plain characters.",
		strings.Repeat("x", 201): "Use at most 200 plain characters.",
	} {
		if _, why := Parse(line); contenttest.Base().Text.Words(why) != want {
			t.Errorf("%q: %q", line, contenttest.Base().Text.Words(why))
		}
	}
}

func TestWordsMatchInAnyLetterCase(t *testing.T) {
	command, _ := Parse("  /SPAWN  townportal_tome 2 ")
	name, _ := Match(command.Args[0], Spawnable(contenttest.Base()))
	if count, _ := command.Count(); command.Verb != Spawn || name != "TownPortal_Tome" || count != 2 {
		t.Errorf("read as %+v, naming %q", command, name)
	}
}

func TestBadNumbersAreRefused(t *testing.T) {
	for _, word := range []string{"nan", "1e9", "-2000", "0,5", "25:00"} {
		command := Command{Args: []string{word, word}}
		_, count := command.Count()
		_, point := command.Point()
		_, hour := command.Hour()
		if count.Empty() || point.Empty() || hour.Empty() {
			t.Errorf("%q is taken as a count, a place or a time", word)
		}
	}
}

func TestWhoMaySayWhat(t *testing.T) {
	always := []Verb{Help, Portals, Bonds, Save, Stuck, Trust, Distrust, Players, Record}
	for _, verb := range verbs() {
		guest, admin := Rights{Dev: true}.Allow(verb).Empty(), Rights{Admin: true}.Allow(verb).Empty()
		if guest != slices.Contains(always, verb) || admin != (guest || verb == DevCommands || verb.Hosting()) {
			t.Errorf("%s: a guest may = %v, an admin without devcommands may = %v", verb, guest, admin)
		}
		if why := (Rights{Admin: true, Dev: true}).Allow(verb); !why.Empty() {
			t.Errorf("%s is refused to a developer", verb)
		}
	}
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string][]string{
		"town":               {"townportal_clear"},
		"give townportal":    {"give TownPortal_MysteriousTome", "give TownPortal_Tome"},
		"setkey defeated_gd": {"setkey defeated_gdking"},
		"goto 1":             nil,
	} {
		if got := Complete(contenttest.Base(), line); !slices.Equal(got, want) {
			t.Errorf("%q: %q", line, got)
		}
	}
}
