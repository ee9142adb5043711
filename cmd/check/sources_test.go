package main

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// testsIn lists the names of the test functions in a tree.
func testsIn(t *testing.T, tree fs.FS) (names []string) {
	declaration := regexp.MustCompile(`(?m)^func (Test\w+)`)
	err := fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(tree, path)
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			names = append(names, string(match[1]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestTheTableOfSourcesNamesCodeAndTestsThatExist(t *testing.T) {
	root := os.DirFS("../..")
	page, err := fs.ReadFile(root, "docs/sources.md")
	if err != nil {
		t.Fatal(err)
	}
	exists := func(path string) bool {
		_, err := fs.Stat(root, path)
		return err == nil
	}
	tests := testsIn(t, root)
	rows := regexp.MustCompile("(?m)^\\| (.+?) \\| (`.+?) \\| (`.+?) \\|").FindAllStringSubmatch(string(page), -1)
	if len(rows) == 0 {
		t.Fatal("docs/sources.md has no rows of feature, code and test")
	}
	names := strings.NewReplacer("`", "", ",", "")
	for _, row := range rows {
		for _, path := range strings.Fields(names.Replace(row[2])) {
			if !exists(path) && !exists("gameplay/"+path) {
				t.Errorf("%q is said to live in %s, which does not exist", row[1], path)
			}
		}
		for _, test := range strings.Fields(names.Replace(row[3])) {
			if !slices.Contains(tests, test) && !exists("game/devtools/script/testdata/"+test+".scenario") {
				t.Errorf("%q is said to be tested by %s, which does not exist", row[1], test)
			}
		}
	}
}
