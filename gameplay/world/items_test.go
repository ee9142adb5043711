package world

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

// wealth counts every item in the world, with pieces at what they cost.
func (s *fixture) wealth() map[entity.Item]int {
	total := map[entity.Item]int{}
	for _, item := range s.store.Content.Items() {
		total[item] = 0
	}
	for holder := range s.Holders() {
		for _, stack := range s.Holdings(holder, nil) {
			total[stack.Item] += stack.Count
		}
	}
	standing := map[entity.Prefab]int{}
	for thing := range s.store.AllThings() {
		standing[thing.Visible().Prefab]++
	}
	for c := range s.store.AllCreatures() {
		standing[c.Presence().Prefab]++
	}
	for _, piece := range s.store.Content.Pieces() {
		if count := standing[piece.Prefab]; count > 0 {
			for _, part := range building.Refund(s.store.Content, piece.Prefab, nil, false) {
				total[part.Item] += count * part.Count
			}
		}
	}
	return total
}

func drawIntent(t *rapid.T, s *fixture, p *store.Player) intent.Intent {
	slot := func() intent.Slot {
		return intent.Slot{InContainer: rapid.Bool().Draw(t, "in container"), Index: rapid.IntRange(-1, 33).Draw(t, "index")}
	}
	var ids []entity.ID
	for thing := range s.store.AllThings() {
		ids = append(ids, thing.ID())
	}
	for c := range s.store.AllCreatures() {
		ids = append(ids, c.ID())
	}
	target, count := rapid.SampledFrom(ids).Draw(t, "target"), rapid.IntRange(-1, 60).Draw(t, "count")
	near := p.Body.At.Add(physics.Heading(float64(count)).Scale(2.5))
	return rapid.SampledFrom([]intent.Intent{
		intent.Use{Target: target}, intent.Use{Target: target, Alt: true}, intent.Dismantle{Target: target},
		intent.Drop{From: slot(), Count: count}, intent.MoveStack{From: slot(), To: slot(), Count: count}, intent.QuickMove{From: slot()},
		intent.PickUp{}, intent.TakeAll{}, intent.Sort{Container: count%2 == 0}, intent.Close{}, intent.Dismount{},
		intent.Build{Piece: rapid.SampledFrom(s.store.Content.Pieces()).Draw(t, "piece").Prefab, At: near},
		intent.Craft{Item: rapid.SampledFrom(s.store.Content.Recipes()).Draw(t, "recipe").Item},
		intent.Apply{Target: target, Item: "SaddleLox"}, intent.Tend{Target: target, Action: intent.TendAction(count & 1)},
		intent.Console{Line: "die"}, intent.OpenDoor{},
	}).Draw(t, "intent")
}

func TestItemsAreMadeAndDestroyedOnlyByRecipes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := flatFixture(t)
		kit := []entity.Stack{hammer, tome, some("SaddleLox", 1), some("Stone", 200), some("Flint", 60), some("Wood", 1150)}
		both := []*store.Player{s.join("Astrid", 100, 100, kit...), s.join("Bjorn", 101, 100, kit...)}
		s.place("piece_workbench", 100, 102, both[0])
		s.place("Lox", 98, 99, both[0])
		s.place("Cart", 102, 99, nil)
		chest := s.store.Thing(s.place("piece_chest_wood", 100, 98, both[1]))
		things.Stow(s.store, chest, some("Wood", 700), some("Copper", 20))
		both[0].Opened, both[1].Opened = chest.ID(), chest.ID()

		for range 120 {
			p := rapid.SampledFrom(both).Draw(t, "player")
			p.DevCommands = true
			if p.Body.At.Len() < 50 {
				bodies.Teleport(s.store, p, physics.V(100, 100))
			}
			asked, want := drawIntent(t, s, p), s.wealth()
			s.do(p, asked)
			if craft, ok := asked.(intent.Craft); ok && !slices.Contains(s.heard, cue.Deny) {
				recipe, _ := contenttest.Base().RecipeFor(craft.Item)
				want[craft.Item] += recipe.Count
				for _, part := range recipe.Cost {
					want[part.Item] -= part.Count
				}
			}
			for item, got := range s.wealth() {
				if got != want[item] {
					t.Fatalf("after %#v there is %d %s, want %d", asked, got, item, want[item])
				}
			}
		}
		s.commit()
		if got, want := s.reopened().wealth(), s.wealth(); !maps.Equal(got, want) {
			t.Fatalf("the save holds %v, want %v", got, want)
		}
	})
}

func TestTwoPlayersCannotTakeTheSameStack(t *testing.T) {
	s := flatFixture(t)
	astrid, bjorn := s.join("Astrid", 99, 100), s.join("Bjorn", 101, 100)
	chest := s.store.Thing(s.place("piece_chest_wood", 100, 99, astrid))
	things.Stow(s.store, chest, some("Ruby", 3))
	var requests []intent.Request
	for _, asked := range []intent.Intent{intent.Use{Target: chest.ID()}, intent.QuickMove{From: intent.Slot{InContainer: true}}} {
		requests = append(requests, intent.Request{Player: astrid.ID, Intent: asked}, intent.Request{Player: bjorn.ID, Intent: asked})
	}
	s.step(nil, requests)
	if a, b := s.Items(astrid.ID, "Ruby"), s.Items(bjorn.ID, "Ruby"); a != 3 || b != 0 {
		t.Errorf("they hold %d and %d, want 3 and 0", a, b)
	}
}

func TestAChestClosesWhenItsUserWalksAway(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	chest := s.store.Thing(s.place("piece_chest_wood", 100, 99, p))
	things.Stow(s.store, chest, some("Ruby", 3))
	s.do(p, intent.Use{Target: chest.ID()})
	if got := s.Self(p.ID).Contents[0]; got != some("Ruby", 3) {
		t.Fatalf("the open chest shows %v", got)
	}
	s.walk(p, east, 0, 2*clock.Second)
	s.do(p, intent.TakeAll{})
	if s.Items(p.ID, "Ruby") != 0 || s.Self(p.ID).Opened != 0 {
		t.Error("the chest can be emptied from afar")
	}
}

func TestNothingIsTakenFromAContainerInTheTickOfATrip(t *testing.T) {
	intents := map[string]intent.Intent{
		"take all":   intent.TakeAll{},
		"quick move": intent.QuickMove{From: intent.Slot{InContainer: true}},
		"shift":      intent.MoveStack{From: intent.Slot{InContainer: true}, To: intent.Slot{Index: 9}},
		"drop":       intent.Drop{From: intent.Slot{InContainer: true}},
	}
	for name, asked := range intents {
		for where, door := range map[string]physics.Vec{"far": {X: 300, Y: 300}, "within reach": {X: 100, Y: 103}} {
			s := flatFixture(t)
			p := s.join("Astrid", 102, 100, tome)
			s.do(p, intent.Use{Target: s.place("bed", 103, 100, p)})
			bodies.Teleport(s.store, p, door)
			s.do(p, intent.OpenDoor{})
			chest := s.store.Thing(s.place("piece_chest_wood", 100.5, 102, p))
			things.Stow(s.store, chest, some("CopperOre", 200))
			bodies.Teleport(s.store, p, physics.V(101.5, 101))
			s.do(p, intent.Use{Target: chest.ID()})
			s.step(nil, []intent.Request{{Player: p.ID, Intent: intent.Use{Target: p.Caster.Door.Field}}, {Player: p.ID, Intent: asked}})
			if p.Caster.Door.ID != 0 || where == "within reach" && !s.store.Reaches(p, chest.ID()) {
				t.Fatalf("%s, %s: she is at %v, and was told %v", name, where, p.Body.At, s.said)
			}
			if left := s.Items(chest.ID(), "CopperOre"); left != 200 || s.Self(p.ID).Opened != 0 {
				t.Errorf("%s, %s: %d ore is left, and %d is open", name, where, left, s.Self(p.ID).Opened)
			}
		}
	}
}

func TestAChestIsOutOfReachInTheTickThatItsUserLeaves(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	chest := s.store.Thing(s.place("piece_chest_wood", 100, 99, p))
	things.Stow(s.store, chest, some("Ruby", 3))
	s.do(p, intent.Use{Target: chest.ID()})
	moves := make([]intent.MoveCommand, 2*clock.Second) // as after a stall of the network
	for i := range moves {
		moves[i] = intent.MoveCommand{Player: p.ID, Move: intent.Steer(east, 0, 0)}
	}
	s.step(moves, []intent.Request{{Player: p.ID, Intent: intent.TakeAll{}}})
	if s.Items(p.ID, "Ruby") != 0 {
		t.Errorf("the chest was emptied from %.1f m", p.Body.At.Dist(chest.At()))
	}
}

func TestAboutOneChestInFourHoldsATomeAndItsOtherLootIsUnchanged(t *testing.T) {
	stock := func(chance float64) (tomes, axeHeads int) {
		s := flatFixture(t)
		s.store.Rules.Portal.DropChance = chance
		for i := range 1000 {
			s.place("TreasureChest_meadows", float64(80+i%40), float64(80+i/40), nil)
		}
		s.join("Astrid", 100, 110)
		return s.Stock(townportal.MysteriousTome), s.Stock("AxeHead1")
	}
	tomes, axeHeads := stock(0.25)
	if tomes < 210 || tomes > 290 {
		t.Errorf("%d of 1000 chests hold a tome", tomes)
	}
	if none, without := stock(0); none != 0 || axeHeads != without || axeHeads == 0 {
		t.Errorf("%d axe heads with the roll and %d without it, and %d tomes at no chance", axeHeads, without, none)
	}
}

func TestAFullChestDropsItsTomeBesideIt(t *testing.T) {
	s := flatFixture(t)
	s.store.Rules.Portal.DropChance = 1
	chest := s.store.Thing(s.place("TreasureChest_meadows", 100, 100, nil))
	for s.store.EditSlots(chest.ID()).Add(contenttest.Base(), hammer).Count == 0 {
		continue
	}
	s.join("Astrid", 100, 110)
	piles := s.store.ZoneAt(chest.At()).Loose
	if len(piles) != 1 || piles[0].Visible().Stack.Item != townportal.MysteriousTome || piles[0].At().Dist(chest.At()) > 2 {
		t.Errorf("beside the chest lie %+v", piles)
	}
}

func TestASmelterCatchesUpOnTheTimeThatItsZoneSlept(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100, some("CopperOre", 10), some("Wood", 7))
	smelter := s.place("smelter", 102, 100, p)
	s.do(p, intent.Use{Target: smelter})
	s.do(p, intent.QuickMove{From: intent.Slot{Index: 0}})
	s.do(p, intent.QuickMove{From: intent.Slot{Index: 1}})
	bodies.Teleport(s.store, p, physics.V(-300, 0))
	s.run(clock.Minute)
	bodies.Teleport(s.store, p, physics.V(100, 100))
	s.run(1)
	if bars, ore := s.Items(smelter, "Copper"), s.Items(smelter, "CopperOre"); bars != 7 || ore != 3 || s.store.Thing(smelter).Visible().Lit {
		t.Errorf("%d bars and %d ore, want 7 and 3 in a cold smelter", bars, ore)
	}
}

func TestWhatIsGainedAndGoneWithinATickIsStillLearnt(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	s.place("Ruby", 100.5, 100, p)
	before := s.JournalRevision(p.ID)
	s.step(nil, []intent.Request{{Player: p.ID, Intent: intent.PickUp{}}, {Player: p.ID, Intent: intent.Drop{}}})
	if p.Slots().Count("Ruby") != 0 || !slices.Contains(s.Journal(p.ID).Known, "Ruby") || s.JournalRevision(p.ID) == before {
		t.Errorf("she carries %d and knows %v", p.Slots().Count("Ruby"), s.Journal(p.ID).Known)
	}
}
