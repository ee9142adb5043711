package content

import (
	"slices"
	"testing"

	"hearthbond/gameplay/entity"
)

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
