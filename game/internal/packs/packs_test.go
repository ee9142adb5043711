package packs

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"hearthbond/gameplay/content"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderWith returns a folder that holds some paths, each followed by its text.
func folderWith(t *testing.T, files ...string) string {
	t.Helper()
	dir, tree := t.TempDir(), fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		tree[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	must(t, os.CopyFS(dir, tree))
	return dir
}

func health(points int) string { return fmt.Sprint("[creature.Boar]\nhealth = ", points) }

func names(defs *content.Registry) (list string) {
	for _, pack := range defs.Packs() {
		list += pack.Name + " "
	}
	return strings.TrimSpace(list)
}

func TestPacksLoadInAlphabeticalOrderInAnyLetterCase(t *testing.T) {
	defs, err := Load(folderWith(t, "Zoo/pack.toml", health(3), "ark/pack.toml", health(1), "a wrapper/Pen/pack.toml", health(2)))
	if must(t, err); names(defs) != "ark Pen Zoo" || defs.Creature("Boar").Health != 3 {
		t.Errorf("loaded %q, and a boar has %v health", names(defs), defs.Creature("Boar").Health)
	}
}

func TestAFaultyPackIsLeftOutWholeAndTheOthersLoad(t *testing.T) {
	defs, err := Load(folderWith(t, "a/pack.toml", health(1), "b/pack.toml", health(2)+"\nwalk = 99\nrnu = 1", "c/pack.toml", "", "d.zip", ""))
	for _, fault := range []string{"b/pack.toml:3: creature.Boar.walk", "b/pack.toml:4: creature.Boar.rnu", "d.zip"} {
		if !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("%q is missing from: %v", fault, err)
		}
	}
	if names(defs) != "a c" || defs.Creature("Boar").Health != 1 {
		t.Errorf("loaded %q, and a boar has %v health", names(defs), defs.Creature("Boar").Health)
	}
}

func TestUntidyInstallsGiveTheCleanResult(t *testing.T) {
	clean, err := Load(folderWith(t, "goats/pack.toml", health(1)))
	must(t, err)
	for name, files := range map[string][]string{
		"nested twice":       {"goats/goats/pack.toml", health(1)},
		"a repository":       {"goats-main/goats/pack.toml", health(1), "goats-main/README.md", ""},
		"beside its archive": {"goats/pack.toml", health(1), "goats.ZIP", ""},
		"from a Mac":         {"goats/pack.toml", health(1), "goats/._pack.toml", "\x00", "__MACOSX/goats/._pack.toml", "", ".DS_Store", ""},
		"among notes":        {"goats/pack.toml", health(1), "goats/pack.toml.bak", "", "desktop.ini", ""},
	} {
		if defs, err := Load(folderWith(t, files...)); err != nil || defs.Hash() != clean.Hash() {
			t.Errorf("%s: loaded %q, with %v", name, names(defs), err)
		}
	}
}

func TestAWrongInstallNamesItsCause(t *testing.T) {
	for cause, files := range map[string][]string{
		"goats.zip is an archive":            {"goats.zip", ""},
		"goats.tar.gz is an archive":         {"goats.tar.gz", ""},
		"belongs in a folder of its own":     {"pack.toml", ""},
		"pack.toml.txt must be called":       {"goats/pack.toml.txt", ""},
		"Pack.toml must be called":           {"goats/Pack.toml", ""},
		"has no pack.toml":                   {"a/b/goats/pack.toml", ""},
		"holds several packs (goats, sheep)": {"farm/goats/pack.toml", "", "farm/sheep/pack.toml", ""},
		"holds a second pack called goats":   {"goats/pack.toml", "", "goats (1)/goats/pack.toml", ""},
	} {
		if _, err := Load(folderWith(t, files...)); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAPackMayBeALinkButHoldsNone(t *testing.T) {
	elsewhere, dir := folderWith(t, "work/pack.toml", health(1), "words/en.toml", ""), t.TempDir()
	if err := os.Symlink(filepath.Join(elsewhere, "work"), filepath.Join(dir, "goats")); err != nil {
		t.Skip("this user may not make links:", err)
	}
	if defs, err := Load(dir); err != nil || names(defs) != "goats" {
		t.Errorf("loaded %q, with %v", names(defs), err)
	}
	must(t, os.Symlink(filepath.Join(elsewhere, "words"), filepath.Join(elsewhere, "work", "text")))
	if _, err := Load(dir); !strings.Contains(fmt.Sprint(err), "text is a link") {
		t.Errorf("a link within the pack gives %v", err)
	}
	must(t, os.RemoveAll(filepath.Join(elsewhere, "work")))
	if _, err := Load(dir); !strings.Contains(fmt.Sprint(err), "which does not exist") {
		t.Errorf("a broken link gives %v", err)
	}
}

func TestANewPackLoadsAndOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	folder, err := New(dir, "Þóra's farm")
	must(t, err)
	defs, err := Load(dir)
	if must(t, err); defs.Title(defs.Packs()[0]) != "Þóra's farm" || defs.Creature("Muskox").Tameable == nil {
		t.Errorf("it made: %s", Describe(defs, defs.Packs()[0]))
	}
	manifest := filepath.Join(folder, content.ManifestFile)
	must(t, os.WriteFile(manifest, []byte("# mine"), 0o600))
	for _, name := range []string{"Þóra's farm", "þóra's FARM", "../out", ".hidden", ""} {
		if _, err := New(dir, name); err == nil {
			t.Errorf("it made %q", name)
		}
	}
	if text, _ := os.ReadFile(manifest); string(text) != "# mine" {
		t.Error("the pack was overwritten")
	}
}

func TestADescriptionTellsAdditionsFromChanges(t *testing.T) {
	defs, err := Load(folderWith(t,
		"farm/pack.toml", "name = 'The farm'\ngame.money = 'Wood'\n"+health(1)+"\nrun = 2\n[item.Hay]", "farm/text/en.toml", "name_Hay = 'Hay'"))
	must(t, err)
	const want = `The pack farm (The farm) is good.
  changes game: money
  changes creature.Boar: health, run
  adds item.Hay
  brings text/en.toml
`
	if got := Describe(defs, defs.Packs()[0]); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestTheCacheEvictsWhatWasUsedLongestAgo(t *testing.T) {
	for bound, cache := range map[string]Cache{"bytes": {t.TempDir(), 35, 100}, "entries": {t.TempDir(), 1000, 3}} {
		for i := range byte(3) {
			must(t, cache.Put(content.Hash{i}, make([]byte, 10)))
			must(t, os.Chtimes(cache.path(content.Hash{i}), time.Time{}, time.Unix(1000*int64(i), 0)))
		}
		cache.Get(content.Hash{0})
		must(t, cache.Put(content.Hash{3}, make([]byte, 10)))
		for i, want := range []int{10, 0, 10, 10} {
			if got := len(cache.Get(content.Hash{byte(i)})); got != want {
				t.Errorf("bounded by %s, entry %d has %d bytes, want %d", bound, i, got, want)
			}
		}
	}
}
