package content_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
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
	// A definition's part names a key too, and so does a part's default. The loader sees that those exist.
	named := regexp.MustCompile(`"(\w+)"`)
	for _, pattern := range []string{"*.go", "base/*.toml"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, _ := os.ReadFile(path)
			for _, match := range named.FindAllStringSubmatch(string(source), -1) {
				if contenttest.Base().Text.Has(text.Key(match[1])) {
					used[match[1]] = path
				}
			}
		}
	}
	composed := regexp.MustCompile(`^(name|about|coat|setting)_`)
	for key, path := range used {
		if !composed.MatchString(key) && !contenttest.Base().Text.Has(text.Key(key)) {
			t.Errorf("%s says $%s, which has no text", path, key)
		}
	}
	for _, said := range contenttest.Base().Text.Keys() {
		key := string(said[1:])
		if used[key] == "" && !composed.MatchString(key) {
			t.Errorf("nothing says $%s", key)
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	for _, lang := range catalog.Languages(contenttest.Base().Translations()) {
		checkNoKeyIsInTwoFiles(t, lang)
	}
}

func checkNoKeyIsInTwoFiles(t *testing.T, lang string) {
	t.Helper()
	entry, seen := regexp.MustCompile(`(?m)^(\w+)(?:\.other)? *=`), map[string]string{}
	names, _ := filepath.Glob("base/text/" + lang + "/*")
	for _, name := range names {
		source, _ := os.ReadFile(name)
		for _, match := range entry.FindAllStringSubmatch(string(source), -1) {
			if other := seen[match[1]]; other != "" {
				t.Errorf("%s is in %s and %s", match[1], other, name)
			}
			seen[match[1]] = name
		}
	}
}

func TestEveryItemAndPieceHasItsDescription(t *testing.T) {
	defs := contenttest.Base()
	for _, item := range defs.Items() {
		if defs.Text.Words(text.About(item)) == "" {
			t.Errorf("about_%s is missing", item)
		}
	}
	for _, piece := range defs.Pieces() {
		if defs.Text.Words(text.About(piece.Prefab)) == "" {
			t.Errorf("about_%s is missing", piece.Prefab)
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
		if got := contenttest.Base().Text.Words(message); got != want {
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
		if got := contenttest.Base().Text.Words(text.Duration(left)); got != want {
			t.Errorf("%v: %q, want %q", left, got, want)
		}
	}
}
