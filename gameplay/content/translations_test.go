package content_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
)

// A translation may lack a key, for English then stands in.
func TestEachTranslationHasOnlyTheKeysAndBlanksOfTheEnglish(t *testing.T) {
	if err := contenttest.Base().Text.Check(contenttest.Base().Translations()); err != nil {
		t.Errorf("change or delete these entries, to follow the English:\n%v", err)
	}
}

func TestARussianCountHasAllItsForms(t *testing.T) {
	for _, file := range contenttest.Base().Translations() {
		for _, match := range regexp.MustCompile(`(?m)^(\w+)\.other`).FindAllStringSubmatch(string(file.Data), -1) {
			for _, form := range []string{".one", ".few", ".many"} {
				if strings.Contains(file.Name, "/ru/") && !strings.Contains(string(file.Data), "\n"+match[1]+form) {
					t.Errorf("%s lacks %s", file.Name, match[1]+form)
				}
			}
		}
	}
}

func TestTheGamesOwnTranslationsAreInNoHash(t *testing.T) {
	pack := &content.Pack{Name: "base"}
	err := fs.WalkDir(os.DirFS("base"), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "text/") && !strings.HasPrefix(path, "text/en/") {
			return err
		}
		data, err := os.ReadFile("base/" + path)
		pack.Files = append(pack.Files, content.File{Path: path, Data: data})
		return err
	})
	slices.SortFunc(pack.Files, func(a, b content.File) int { return strings.Compare(a.Path, b.Path) })
	if err != nil || pack.Hash() != contenttest.Base().BaseHash() {
		t.Errorf("the hash is not that of the rest of the files; error: %v", err)
	}
}

func TestAPackWithABrokenTranslationLoadsAndIsWarnedOf(t *testing.T) {
	defs := contenttest.Translated(t, "is", "name_Wood = 'Viður'\nname_Boar = Göltur")
	if err := defs.CheckTranslations(); err == nil || !strings.HasPrefix(err.Error(), "test/text/is.toml:2: ") {
		t.Errorf("got %v", err)
	}
}
