package content

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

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
