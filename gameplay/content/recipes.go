package content

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// amounts keeps the tables below short.
type amounts []struct {
	item  entity.Item
	count int
}

func stacks(list amounts) []entity.Stack {
	out := make([]entity.Stack, len(list))
	for i, amount := range list {
		out[i] = entity.Stack{Item: amount.item, Count: amount.count}
	}
	return out
}

// Recipe turns a cost into an item, at a station or with none by hand.
type Recipe struct {
	Makes   entity.Stack
	Station entity.Prefab
	Cost    []entity.Stack
}

func recipe(item entity.Item, count int, station entity.Prefab, cost amounts) Recipe {
	return Recipe{entity.Stack{Item: item, Count: count}, station, stacks(cost)}
}

var recipes = []Recipe{
	recipe(Hammer, 1, "", amounts{{"Wood", 3}, {"Stone", 2}}),
	recipe("AxeStone", 1, "", amounts{{"Wood", 4}, {"Stone", 3}}),
	recipe("Club", 1, "", amounts{{"Wood", 6}}),
	recipe("CookedMeat", 1, FirePit, amounts{{"RawMeat", 1}}),
	recipe(Tome, 1, Workbench, amounts{
		{MysteriousTome, 1}, {"SurtlingCore", 10}, {"GreydwarfEye", 25}, {"LeatherScraps", 15}, {"DeerHide", 5},
	}),
	recipe(Brush, 1, Workbench, amounts{{"Wood", 2}, {"LeatherScraps", 2}}),
	recipe("AxeFlint", 1, Workbench, amounts{{"Wood", 4}, {"Flint", 4}}),
	recipe("PickaxeFlint", 1, Workbench, amounts{{"Wood", 6}, {"Flint", 4}}),
	recipe("SpearFlint", 1, Workbench, amounts{{"Wood", 5}, {"Flint", 4}, {"LeatherScraps", 2}}),
	recipe("ShieldWood", 1, Workbench, amounts{{"Wood", 10}, {"LeatherScraps", 4}}),
	recipe("Bow", 1, Workbench, amounts{{"Wood", 10}, {"LeatherScraps", 6}}),
	recipe(Arrow, 20, Workbench, amounts{{"Wood", 4}}),
	recipe("AxeEarly", 1, Workbench, amounts{{"AxeHead1", 1}, {"AxeHead2", 1}, {"Wood", 4}}),
	recipe("AxeCopper", 1, Workbench, amounts{{"Wood", 4}, {"Copper", 6}}),
	recipe("PickaxeCopper", 1, Workbench, amounts{{"Wood", 6}, {"Copper", 6}}),
	recipe("SwordCopper", 1, Workbench, amounts{{"Wood", 2}, {"Copper", 8}, {"LeatherScraps", 2}}),
	recipe("ShieldCopper", 1, Workbench, amounts{{"Wood", 8}, {"Copper", 6}}),
	recipe("SwordSilver", 1, Workbench, amounts{{"FineWood", 2}, {"Silver", 10}, {"WolfPelt", 2}}),
	recipe("BowSilver", 1, Workbench, amounts{{"FineWood", 10}, {"Silver", 6}, {"DeerHide", 2}}),
	recipe("AxeBlackMetal", 1, Workbench, amounts{{"FineWood", 4}, {"BlackMetal", 8}}),
	recipe(Saddle, 1, Workbench, amounts{{"LeatherScraps", 10}, {"DeerHide", 4}, {"Copper", 2}}),
}

// Recipes lists every recipe, in the order of the crafting menu.
func Recipes() []Recipe { return recipes }

// RecipeFor returns the recipe that makes an item.
func RecipeFor(item entity.Item) (Recipe, bool) {
	i := slices.IndexFunc(recipes, func(r Recipe) bool { return r.Makes.Item == item })
	if i < 0 {
		return Recipe{}, false
	}
	return recipes[i], true
}

// A smelter burns one Wood for each bar, and takes SmeltTime over it.
const (
	SmelterFuel entity.Item = "Wood"
	SmeltTime               = clock.WorldTime(4 * clock.Second)
)

var bars = map[entity.Item]entity.Item{"CopperOre": "Copper", "SilverOre": "Silver", "BlackMetalScrap": "BlackMetal"}

// Bar returns what a smelter makes of an item, if anything.
func Bar(ore entity.Item) entity.Item { return bars[ore] }
