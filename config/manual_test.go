package config_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"hearthbond/config"
)

//go:generate go test -run TestTheManualListsEverySetting|TestTheEnglishTextHasEverySetting -update

var update = flag.Bool("update", false, "rewrite what is made from the settings table")

func TestTheManualListsEverySetting(t *testing.T) {
	const (
		path = "../docs/settings.md"
		mark = "<!-- The rest is made from the settings table by `go generate ./config`. -->\n"
	)
	page := strings.ReplaceAll(read(t, path), "\r\n", "\n")
	introduction, _, _ := strings.Cut(page, mark)
	want := introduction + mark + referenceTables()
	if *update {
		write(t, path, want)
	} else if page != want {
		t.Error("docs/settings.md is stale: run go generate ./config")
	}
}

func TestTheEnglishTextHasEverySetting(t *testing.T) {
	const path = "../gameplay/content/base/text/en/settings.toml"
	if *update {
		write(t, path, schema.English())
	} else if strings.ReplaceAll(read(t, path), "\r\n", "\n") != schema.English() {
		t.Errorf("%s is stale: run go generate ./config", path)
	}
}

func referenceTables() string {
	var b strings.Builder
	cell := strings.NewReplacer("|", `\|`).Replace
	defaults := config.Defaults()
	var last config.Setting
	for _, s := range schema.Table(defaults) {
		if s.File != last.File {
			fmt.Fprintf(&b, "\n## %s.toml\n", s.File)
		}
		if s.File != last.File || s.Section != last.Section {
			fmt.Fprintf(&b, "\n### [%s]\n\nThe %s's copy counts.\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n", s.Section, s.Owner)
		}
		if s.Kind == config.KeyBinding || s.Kind == config.PadBinding {
			s.Allowed = "a [chord](#chords)"
		}
		fmt.Fprintf(&b, "| `%s` | `%s` | %s | %s |\n", s.Key, cell(s.Value(defaults)), cell(s.Allowed), s.Comment)
		last = s
	}
	return b.String()
}
