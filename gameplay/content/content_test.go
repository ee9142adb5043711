package content

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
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
		if english()[key] == "" {
			t.Errorf("%s says $%s, which has no text", path, key)
		}
	}
	for key := range english() {
		if used[key] == "" && !strings.HasPrefix(key, "name_") && !strings.HasPrefix(key, "about_") {
			t.Errorf("nothing says $%s", key)
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	entry, seen := regexp.MustCompile(`(?m)^(\w+) *=`), map[string]string{}
	names, _ := fs.Glob(englishFiles, "english/*")
	for _, name := range names {
		source, _ := englishFiles.ReadFile(name)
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
			if english()[prefix+id] == "" {
				t.Errorf("%s%s is missing", prefix, id)
			}
		}
	}
}

func TestAPlayersTextIsNeverReadAsABlankOrAKey(t *testing.T) {
	if got := Say("$chat_line", "{1}", "$none {0} %s"); got != "{1}: $none {0} %s" {
		t.Errorf("got %q", got)
	}
}

func TestEveryItemCanBeHadAndEveryCostIsOfRealItems(t *testing.T) {
	had := map[entity.Item]bool{MysteriousTome: true}
	var costs []entity.Stack
	for _, recipe := range Recipes() {
		had[recipe.Makes.Item], costs = true, append(costs, recipe.Cost...)
	}
	for _, piece := range Pieces() {
		costs = append(costs, piece.Cost...)
	}
	var loot []Loot
	for _, kind := range things {
		loot = append(loot, kind.Loot...)
	}
	for _, kind := range creatures {
		loot = append(loot, kind.Loot...)
	}
	for _, line := range loot {
		had[line.Item] = true
	}
	for _, bar := range bars {
		had[bar] = true
	}
	for _, part := range costs {
		if !had[part.Item] {
			t.Errorf("%s is needed, and cannot be had", part.Item)
		}
	}
	if len(had) != len(items) || slices.ContainsFunc(Items(), func(item entity.Item) bool { return !had[item] }) {
		t.Errorf("the items that can be had are not the items there are: %v", had)
	}
}

func TestACartOrBoatHoldsTwoHundredBars(t *testing.T) {
	for _, prefab := range []entity.Prefab{"Cart", "Raft", "Karve"} {
		if room := Creature(prefab).Slots * Item("Copper").Stack; room != 200 {
			t.Errorf("%s holds %d", prefab, room)
		}
	}
}

func TestATownDoorHasAWoodPortalsColliders(t *testing.T) {
	door, portal := entity.Thing{Prefab: TownDoor, Yaw: 1}, entity.Thing{Prefab: WoodPortal, Yaw: 1}
	if got, want := Colliders(nil, &door), Colliders(nil, &portal); !slices.Equal(got, want) || len(got) != 3 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryTameableCreatureHasItsTimeItsFoodAndItsYoung(t *testing.T) {
	for prefab, kind := range creatures {
		if kind.Tameable() != (kind.TamesIn > 0) {
			t.Errorf("%s needs both Eats and TamesIn, or neither", prefab)
		}
		for _, food := range kind.Eats {
			if !IsItem(food) {
				t.Errorf("%s eats %s, which is no item", prefab, food)
			}
		}
		if young := creatures[kind.Young]; kind.Young != "" && (young == nil || young.Adult != prefab) {
			t.Errorf("the young of %s, %s, does not grow into one", prefab, kind.Young)
		}
	}
}
