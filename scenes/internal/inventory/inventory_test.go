package inventory_test

import (
	"slices"
	"testing"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
	"hearthbond/scenes/internal/inventory"
	"hearthbond/scenes/internal/scenetest"
)

func TestStacksAreHandledByPad(t *testing.T) {
	first, second := intent.Slot{}, intent.Slot{Index: 1}
	for name, test := range map[string]struct {
		buttons []config.PadButton
		want    []intent.Intent
	}{
		"move":       {[]config.PadButton{config.PadA, config.PadRight, config.PadA}, []intent.Intent{intent.MoveStack{From: first, To: second, Count: 9}}},
		"split":      {[]config.PadButton{config.PadL2, config.PadRight, config.PadA}, []intent.Intent{intent.MoveStack{From: first, To: second, Count: 5}}},
		"put one":    {[]config.PadButton{config.PadA, config.PadRight, config.PadL2}, []intent.Intent{intent.MoveStack{From: first, To: second, Count: 1}}},
		"put back":   {[]config.PadButton{config.PadA, config.PadB, config.PadRight, config.PadA}, nil},
		"quick move": {[]config.PadButton{config.PadX}, []intent.Intent{intent.QuickMove{From: first}}},
		"eat":        {[]config.PadButton{config.PadR2}, []intent.Intent{intent.Eat{}}},
		"drop":       {[]config.PadButton{config.PadR3}, []intent.Intent{intent.Drop{From: first}}},
		"drop half":  {[]config.PadButton{config.PadL2, config.PadR3}, []intent.Intent{intent.Drop{From: first, Count: 5}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.InPlay(t)
			r.Carry(scenetest.Stack("Raspberry", 9))
			r.Pad(config.PadY)
			r.Pad(test.buttons...)
			r.ExpectIntents(test.want...)
			r.ExpectScreen(&inventory.Screen{})
		})
	}
}

func drag(r *scenetest.Rig, from, to physics.Vec) {
	down := input.Snapshot{Keys: []config.Key{config.MouseLeft}}
	r.Pointer = from
	r.Hold(2, down)
	r.Pointer = to
	r.Hold(2, down)
	r.Idle(2)
}

func TestStacksAreDraggedBetweenPackChestAndGround(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Wood", 17))
	r.OpenThing("piece_chest_wood", scenetest.Stack("Stone", 23))
	wood, stone := r.Locate("17").Centre(), r.Locate("23").Centre()
	inChest := intent.Slot{InContainer: true}
	drag(r, wood, stone)
	drag(r, stone, physics.V(5, 5))
	r.Click("Take all")
	r.ExpectIntents(intent.MoveStack{To: inChest, Count: 17}, intent.Drop{From: inChest, Count: 23}, intent.TakeAll{})
}

func TestACarriedStackThatSomeoneElseTookIsNotShifted(t *testing.T) {
	r := scenetest.InPlay(t)
	r.OpenThing("piece_chest_wood", scenetest.Stack("Stone", 23))
	r.Pad(config.PadA)
	r.World.Self.Contents[0] = scenetest.Stack("Wood", 50)
	r.Pad(config.PadRight, config.PadA)
	r.ExpectIntents()
}

func TestTheWindowFollowsWhatTheHostHasOpen(t *testing.T) {
	r := scenetest.InPlay(t)
	r.OpenThing("piece_chest_wood")
	r.Key("Escape")
	r.Idle(5) // the host does not know yet
	r.ExpectIntents(intent.Close{})
	r.ExpectScreen(nil)

	r.OpenThing("piece_chest_wood")
	r.ExpectScreen(&inventory.Screen{})
	r.World.Self.Opened, r.World.Self.Contents = 0, nil
	r.Idle(1)
	r.ExpectScreen(nil)
}

func TestCraftingBuyingAndSelling(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Ruby", 2))
	r.Key("Tab")
	r.Click("Club")
	r.Click("Craft")
	r.OpenThing("Haldor")
	r.Choose("Arrows")
	r.Pad(config.PadR1)
	r.Choose("+80")
	r.ExpectIntents(intent.Craft{Item: "Club", Times: 1}, intent.Buy{Item: "ArrowWood"}, intent.Sell{Item: "Ruby"})

	r.Carry(scenetest.Stack("Coins", 999))
	r.Pad(config.PadA) // one press too many buys nothing
	r.ExpectIntents(intent.Sell{Item: "Ruby"})
}

func TestEveryItemIsDescribedInFull(t *testing.T) {
	never := func(string) bool { return false }
	r := scenetest.InPlay(t)
	r.Key("Tab")
	for _, item := range contenttest.Base().Items() {
		r.Carry(scenetest.Stack(item, 1))
		if r.Idle(1); r.UI.LayoutProblems(never) != nil {
			t.Errorf("%s: %v", item, r.UI.LayoutProblems(never))
		}
	}
}

func TestSortAsksForTheOrderOfTheNamesThatThePlayerReads(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Wood", 3), scenetest.Stack("AxeBlackMetal", 1), scenetest.Stack("Wood", 4), scenetest.Stack("AxeHead1", 1))
	r.Pad(config.PadY)
	r.Click("Sort")
	r.ExpectIntents(intent.Sort{Order: []entity.Item{"AxeHead1", "AxeBlackMetal", "Wood"}}) // Axe head, bearded half, Black metal axe, Wood
}

func TestGearIsWornAndADraughtIsDrunkFromThePack(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("HelmBronze", 1), scenetest.Stack("MeadHealing", 2))
	r.Pad(config.PadY)
	r.Locate("Wear")
	r.Pad(config.PadR2, config.PadRight)
	r.Locate("Drink")
	r.Key("F")
	r.ExpectIntents(intent.Wear{Item: "HelmBronze"}, intent.Eat{Index: 1})

	r.World.Actors[0].Worn[entity.Head], r.World.Self.Gift.Wards.Blow = "HelmBronze", 0.25
	r.Idle(1)
	r.Locate(r.World.Content.Text.ItemName("HelmBronze"))
	r.Locate("+25% against blows")
}

func TestAQuantityCountsTheChestsAndGoesRoundToTheMost(t *testing.T) {
	r := scenetest.InPlay(t)
	axe, _ := r.World.Content.RecipeFor("AxeFlint")
	for _, part := range axe.Cost {
		r.World.Self.Stock = append(r.World.Self.Stock, scenetest.Stack(part.Item, 3*part.Count))
	}
	r.OpenThing("piece_workbench")
	r.Locate("Workbench, level 1")
	r.Click(r.World.Content.Text.ItemName(axe.Item))
	r.Pad(config.PadX, config.PadA, config.PadL2, config.PadL2, config.PadA)
	r.ExpectIntents(intent.Craft{Item: axe.Item, Times: 2}, intent.Craft{Item: axe.Item, Times: 3})
}

func TestWhatCouldBeMadeLeadsTheListAndKeepsItsPlace(t *testing.T) {
	r := scenetest.InPlay(t)
	axe, _ := r.World.Content.RecipeFor("AxeStone")
	r.Carry(axe.Cost...)
	r.OpenThing("piece_workbench")
	r.Pad(config.PadA)
	first := r.Intents[0]
	clear(r.World.Self.Pack[:])
	r.Pad(config.PadA)
	r.ExpectIntents(first, first)
}

func TestEveryRecipeIsDescribedInFullAtItsStation(t *testing.T) {
	for _, piece := range contenttest.Base().Pieces() {
		if kind, _ := contenttest.Base().Thing(piece.Prefab); !kind.Station {
			continue
		}
		r := scenetest.InPlay(t)
		r.OpenThing(piece.Prefab)
		for range contenttest.Base().Recipes() {
			if problems := r.UI.LayoutProblems(func(string) bool { return false }); problems != nil {
				t.Errorf("%s: %v", piece.Prefab, problems)
			}
			r.Pad(config.PadDown)
		}
	}
}

func TestANamedChestShowsItsNameAndTheStowButtonStows(t *testing.T) {
	r := scenetest.InPlay(t)
	r.OpenThing("piece_chest_wood")
	r.World.Things[r.World.Self.Opened].Label = "Ore"
	r.Choose("Stow")
	r.Locate("Ore")
	r.Key("Z")
	r.ExpectIntents(intent.Stow{}, intent.Stow{})
}

func TestAStationOpensOnARecipeOfItsOwn(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Wood", 50), scenetest.Stack("Stone", 50)) // enough for a hammer, and for nothing cooked
	r.OpenThing("fire_pit")
	r.Key("Enter")
	made, _ := r.Intents[0].(intent.Craft)
	if !slices.ContainsFunc(r.World.Content.Recipes(), func(recipe content.Recipe) bool { return recipe.Item == made.Item && recipe.Station == "fire_pit" }) {
		t.Errorf("a campfire opens on %q", made.Item)
	}
}

func TestTheTomesPageShowsTheKeyThatIsBound(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("TownPortal_Tome", 1))
	r.Config.Player.Keys[config.TownPortal] = config.KeyChord{Press: "F9"}
	r.Key("Tab")
	r.Locate("F9")
}

func TestADearDealIsAskedAbout(t *testing.T) {
	r := scenetest.InPlay(t)
	r.Carry(scenetest.Stack("Coins", 500))
	r.OpenThing("Haldor")
	r.Click(r.World.Content.Text.ItemName("SaddleLox"))
	r.Key("Enter")
	r.Key("Enter") // the question opens on no
	r.ExpectIntents()
	r.Key("Enter")
	r.Key("ArrowLeft")
	r.Key("Enter")
	r.ExpectIntents(intent.Buy{Item: "SaddleLox"})
}

func TestADoubleTapAtAStationCraftsNothing(t *testing.T) {
	r := scenetest.InPlay(t)
	r.World.Self.Opened = r.Put(entity.Thing{Prefab: "piece_workbench"})
	r.Idle(6)
	r.Pad(config.PadA)
	r.ExpectIntents()
	r.Idle(30)
	if r.Pad(config.PadA); len(r.Intents) != 1 {
		t.Errorf("a later press sent %v", r.Intents)
	}
}
