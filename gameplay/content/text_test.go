package content

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func TestEveryKeyInTheCodeHasItsTextAndEveryTextIsUsed(t *testing.T) {
	literal, used, module := regexp.MustCompile(`"\$([a-z][a-z0-9_]*)"`), map[string]string{}, os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		for _, match := range literal.FindAllSubmatch(source, -1) {
			used[string(match[1])] = path
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for key, path := range used {
		if !English.Has(text.Key(key)) {
			t.Errorf("%s says $%s, which has no text", path, key)
		}
	}
	for _, said := range English.Keys() {
		key := string(said[1:])
		if used[key] == "" && !strings.HasPrefix(key, "name_") && !strings.HasPrefix(key, "about_") {
			t.Errorf("nothing says $%s", key)
		}
	}
}

// The rules import this package for its tables, so no rule of imports can keep them from English.
func TestNeitherTheRulesNorTheHostPutTextIntoWords(t *testing.T) {
	module := os.DirFS("../..")
	for _, folder := range []string{"gameplay", "game/internal/host", "game/internal/wire"} {
		err := fs.WalkDir(module, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(module, path)
			if strings.Contains(string(source), "content.English") {
				t.Errorf("%s uses content.English; return a text.Message", path)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	entry, seen := regexp.MustCompile(`(?m)^(\w+)(?:\.other)? *=`), map[string]string{}
	names, _ := fs.Glob(baseText, "base/text/en/*")
	for _, name := range names {
		source, _ := baseText.ReadFile(name)
		for _, match := range entry.FindAllStringSubmatch(string(source), -1) {
			if other := seen[match[1]]; other != "" {
				t.Errorf("%s is in %s and %s", match[1], other, name)
			}
			seen[match[1]] = name
		}
	}
}

func TestEverythingHasItsNameAndItemsAndPiecesTheirDescription(t *testing.T) {
	var named, described []string
	for _, item := range Items() {
		described = append(described, string(item))
	}
	for _, piece := range Pieces() {
		described = append(described, string(piece.Prefab))
	}
	for _, prefab := range slices.Concat(Things(), Creatures()) {
		named = append(named, string(prefab))
	}
	for prefix, ids := range map[string][]string{"name_": append(named, described...), "about_": described} {
		for _, id := range ids {
			if !English.Has(text.Key(prefix + id)) {
				t.Errorf("%s%s is missing", prefix, id)
			}
		}
	}
}

func TestEachKindOfMessageReadsAsEnglish(t *testing.T) {
	const stone = entity.Prefab(entity.StonePrefix + "Boar")
	for want, message := range map[string]text.Message{
		"Wood":            text.Stack(entity.Stack{Item: "Wood", Count: 1}),
		"Wood ×3":         text.Stack(entity.Stack{Item: "Wood", Count: 3}),
		"Boar, Tusk":      text.List(text.Called("Boar", ""), text.Called("Boar", "Tusk")),
		"Boar bond stone": text.Name(stone),
		"Worth 1 coin.":   text.Say("$ui_trait_value", text.Count(1)),
		"Worth 5 coins.":  text.Say("$ui_trait_value", text.Count(5)),
		"A place near home to bond with one kind of animal: Boar.": text.About(stone),
	} {
		if got := English.Words(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADurationShowsTheNearestSecondAndZeroOnlyAtTheEnd(t *testing.T) {
	for left, want := range map[time.Duration]string{
		0: "0:00", time.Millisecond: "0:01", 59600 * time.Millisecond: "1:00", 900100 * time.Millisecond: "15:00",
		time.Hour - time.Second: "59:59", time.Hour - time.Millisecond: "1h 00m", 125 * time.Minute: "2h 05m",
		24*time.Hour - time.Second: "23h 59m", 24 * time.Hour: "1d 0h", 365*24*time.Hour - 5*time.Second: "364d 23h",
	} {
		if got := English.Words(text.Duration(left)); got != want {
			t.Errorf("%v: %q, want %q", left, got, want)
		}
	}
}
