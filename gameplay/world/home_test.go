package world

import (
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/raid"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

const homePack = `
[item.Plank]
stack = 50
recipe = { station = "piece_workbench", level = 2, needs = { Wood = 2 } }
[item.Pole]
rod = true
[biome.Meadows]
fish = [{ item = "Fish" }]
[thing.Visitor]
inherits = "Haldor"
trader = { visits = 3, sells_tome = false, wares = [{ item = "Wood", price = 1 }, { item = "Ruby", price = 1, after = "defeated_gdking" }] }
[thing.Patch]
collides = "nonsolid"
radius = 0.4
pickable = true
regrows = "10s"
remains = true
loot = [{ item = "Raspberry", min = 4 }]
piece = { needs = { Raspberry = 1 } }
[item.Trowel]
gear = { slot = "charm", harvest = 0.5 }
[thing.Seat]
radius = 0.3
comfort = { kind = "test", adds = 2 }
[thing.Throne]
radius = 0.3
comfort = { kind = "test", adds = 5 }
[creature.Brute]
inherits = "Skeleton"
weapon = { damage = 100 }
[raid.Test]
after = "defeated_gdking"
warning = "msg_boss_awake"
waves = [{ foes = [{ creature = "Brute", count = 2 }] }, { foes = [{ creature = "Brute" }] }]
loot = [{ item = "Ruby" }]
`

// walledIn walls in the square of 6 m about a place, with a door in its west side or with none.
func (s *fixture) walledIn(x, y float64, door bool, by *store.Player) {
	for along := -2.0; along <= 2; along += 2 {
		for _, wall := range []Placement{{At: physics.V(along, -3)}, {At: physics.V(along, 3)}, {At: physics.V(3, along), Yaw: math.Pi / 2}, {At: physics.V(-3, along), Yaw: math.Pi / 2}} {
			if wall.Prefab = "woodwall"; door && wall.At == physics.V(-3, 0) {
				wall.Prefab = "wood_door"
			}
			wall.At, wall.By = wall.At.Add(physics.V(x, y)), by.ID
			if _, err := s.Place(wall); err != nil {
				s.t.Fatalf("%v", err)
			}
		}
	}
}

func (s *fixture) chest(x, y float64, by *store.Player, stacks ...entity.Stack) entity.ID {
	id := s.place("piece_chest_wood", x, y, by)
	things.Stow(s.store, s.store.Thing(id), stacks...)
	return id
}

func (s *fixture) counted(prefab entity.Prefab) int {
	count, _ := s.Count(prefab)
	return count
}

func TestARoofAndAFireGiveARestThatFurnitureLengthens(t *testing.T) {
	for name, c := range map[string]struct {
		things []entity.Prefab
		lasts  clock.Tick
	}{
		"a fire alone":         {[]entity.Prefab{"fire_pit"}, 0},
		"a roof alone":         {[]entity.Prefab{"roof_thatch"}, 0},
		"both":                 {[]entity.Prefab{"roof_thatch", "fire_pit"}, 9 * clock.Minute},
		"the best of one kind": {[]entity.Prefab{"roof_thatch", "fire_pit", "Seat", "Throne", "Seat"}, 14 * clock.Minute},
	} {
		s := packFixture(t, homePack)
		p := s.join("Astrid", 100, 100)
		for i, prefab := range c.things {
			s.place(prefab, 100+1.5*float64(i), 100, p)
		}
		s.run(10 * clock.Second)
		left := max(p.RestedUntil-s.Tick(), 0)
		if left > c.lasts || left < c.lasts-clock.Second || (p.Ability.MaxStamina > content.BaseStamina) != (c.lasts > 0) {
			t.Errorf("%s: rested for %v, with %v stamina", name, left.Duration(), p.Ability.MaxStamina)
		}
	}
}

func TestCraftingDrawsOnlyOnChestsThatCanBeWalkedToAndNeedsItsLevel(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, some("Wood", 1))
	bench := s.place("piece_workbench", 100, 98, p)
	s.walledIn(107, 100, true, p)
	s.walledIn(93, 100, false, p)
	behindDoor, sealed, far, found := s.chest(108, 100, p, some("Wood", 6)), s.chest(93, 100, p, some("Wood", 50)), s.chest(100, 115, p, some("Wood", 50)), s.chest(100, 103, nil, some("Wood", 50))
	s.do(p, intent.Craft{Item: "Plank"})
	s.expectSaid("$msg_need_level")
	s.place("chopping_block", 102, 97, p)
	if s.do(p, intent.Use{Target: bench}); !slices.Equal(s.Self(p.ID).Stock, []entity.Stack{some("Wood", 6)}) {
		t.Errorf("she is shown %v", s.Self(p.ID).Stock)
	}
	s.do(p, intent.Craft{Item: "Plank", Times: 10})
	got := []int{s.Items(p.ID, "Plank"), s.Items(p.ID, "Wood"), s.Items(behindDoor, "Wood"), s.Items(sealed, "Wood"), s.Items(far, "Wood"), s.Items(found, "Wood")}
	if !slices.Equal(got, []int{3, 0, 1, 50, 50, 50}) {
		t.Errorf("planks, her wood, and that of the four chests: %v", got)
	}
}

func TestStowingFillsTheChestsThatHoldTheLikeAndSparesTheHotbar(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, some("Wood", 5))
	p.Pack[10], p.Pack[11], p.Pack[12] = some("Wood", 7), some("Stone", 3), some("Trowel", 1)
	chest := s.chest(105, 100, p, some("Wood", 1), some("Trowel", 1))
	if s.do(p, intent.Stow{}); s.Items(chest, "Wood") != 8 || !slices.Equal(p.Slots().AppendStacks(nil), []entity.Stack{some("Wood", 5), some("Stone", 3), some("Trowel", 1)}) {
		t.Errorf("she keeps %v", p.Slots().AppendStacks(nil))
	}
	s.do(p, intent.Stow{})
	s.expectSaid("$msg_nothing_to_stow")
}

func TestADragBuildsWhatFitsAndCanBePaidFor(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, hammer, some("Wood", 4))
	s.place("piece_workbench", 100, 98, p)
	s.place("Rock", 104, 104, nil)
	chest := s.chest(98, 100, p, some("Wood", 24))
	if s.do(p, intent.Build{Piece: "woodwall", At: physics.V(100, 104), Drag: physics.V(10, 1)}); s.counted("woodwall") != 5 || s.Items(chest, "Wood") != 18 {
		t.Errorf("%d walls, and %d wood left", s.counted("woodwall"), s.Items(chest, "Wood"))
	}
	if s.do(p, intent.Build{Piece: "wood_floor", At: physics.V(100, 100), Drag: physics.V(-6, -4)}); s.counted("wood_floor") != 9 || s.Stock("Wood") != 0 {
		t.Errorf("%d floors, and %d wood left", s.counted("wood_floor"), s.Stock("Wood"))
	}
	s.do(p, intent.Build{Piece: "wood_floor", At: physics.V(100, 100), Drag: physics.V(math.NaN(), 1e300)})
	s.expectSaid("$msg_cannot_build")
}

func TestAMovedPieceKeepsWhatItWas(t *testing.T) {
	s := packFixture(t, homePack)
	p, other := s.join("Astrid", 100, 100, hammer), s.join("Bjorn", 100, 98, hammer)
	s.place("piece_workbench", 95, 98, p)
	bed, chest := s.place("bed", 102, 100, p), s.chest(98, 100, p, some("Wood", 1))
	s.do(p, intent.Use{Target: bed})
	s.do(other, intent.MovePiece{Target: chest, At: physics.V(98, 103)})
	s.expectSaid("$msg_not_yours")
	s.do(p, intent.MovePiece{Target: chest, At: physics.V(98, 103)})
	s.expectSaid("$msg_empty_it_first")
	s.do(p, intent.MovePiece{Target: bed, At: physics.V(102.5, 100.5)})
	s.commit()
	s = s.reopened()
	if self := s.Self(s.join("Astrid", 100, 100).ID); self.BedAt != physics.V(102.5, 100.5) || s.counted("bed") != 1 {
		t.Errorf("her bed is at %v, of %d", self.BedAt, s.counted("bed"))
	}
}

func TestACropBeginsUnripeAndAGiftAddsToIt(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, hammer, some("Raspberry", 1), some("Trowel", 1))
	s.do(p, intent.Build{Piece: "Patch", At: physics.V(102, 100)})
	patch := s.LastID()
	s.do(p, intent.Use{Target: patch})
	s.expectSaid("$msg_not_ripe")
	s.run(11 * clock.Second)
	if s.do(p, intent.Use{Target: patch}); s.Items(p.ID, "Raspberry") != 6 || p.Journal.Times(content.Harvested, "Patch") != 1 {
		t.Errorf("she reaps %d", s.Items(p.ID, "Raspberry"))
	}
}

func TestAFishIsCaughtOnlyAsItBites(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, some("Pole", 1))
	if err := s.Flood(physics.Around(physics.V(106, 100), 3)); err != nil {
		t.Fatal(err)
	}
	s.do(p, intent.Attack{Aim: math.Pi})
	s.expectSaid("$msg_cast_on_water")
	for try, want := range []clock.Tick{-5, 2 * clock.Second, 10} {
		s.do(p, intent.Attack{})
		s.run(p.Line.Bites + want - s.Tick())
		if s.do(p, intent.Attack{}); s.Items(p.ID, "Fish") != try/2 || p.Line.Out() {
			t.Errorf("%d ticks after the bite she has %d", want, s.Items(p.ID, "Fish"))
		}
	}
}

func TestAWanderingTraderComesOneDayInSoManyWithWaresThatGrow(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100, some("Coins", 50))
	s.place("Visitor", 102, 100, nil)
	for day := range 6 {
		if s.run(2); day == 3 {
			s.store.SetKey("defeated_gdking")
		}
		s.do(p, intent.Buy{Item: "Wood"})
		s.do(p, intent.Buy{Item: "Ruby"})
		s.SkipTo(12)
	}
	if wood, rubies := s.Items(p.ID, "Wood"), s.Items(p.ID, "Ruby"); wood != 2 || rubies != 1 {
		t.Errorf("in six days she buys %d wood and %d rubies", wood, rubies)
	}
}

func TestAWaystoneIsAPortalToAnyOtherThatIsNotPrivate(t *testing.T) {
	s := packFixture(t, homePack)
	p, other := s.join("Astrid", 100, 102), s.join("Bjorn", 300, 102)
	here, there := s.place("portal_stone", 100, 100, p), s.place("portal_stone", 300, 100, other)
	journey := intent.Journey{Target: here, To: there}
	boar := s.store.EditCreature(s.place("Boar", 101, 104, p))
	boar.Taming.Order = entity.Follow
	s.do(p, intent.Use{Target: there, Alt: true})
	s.do(other, intent.Use{Target: there, Alt: true})
	s.do(p, journey)
	s.expectSaid("$msg_private_stone")
	s.do(other, intent.Use{Target: there, Alt: true})
	p.Pack[0] = some("Copper", 1)
	s.do(p, journey)
	s.expectSaid("$msg_noteleport")
	p.Pack[0] = entity.Stack{}
	if s.do(p, journey); p.Body.At.Dist(physics.V(300, 100)) > 4 || boar.At.X > 110 {
		t.Errorf("she is at %v, and her unbonded boar at %v", p.Body.At, boar.At)
	}
}

// raided has a player in a walled home hear of a raid.
func raided(t *testing.T, builder string) (*fixture, *store.Player) {
	t.Helper()
	s := packFixture(t, homePack)
	by := s.join(builder, 100, 100)
	s.walledIn(100, 100, true, by)
	s.Leave(by.ID)
	p := s.join("Astrid", 100, 100)
	p.God, p.DevCommands = true, true
	s.do(p, intent.Use{Target: s.place("bed", 101.5, 100, p)})
	s.do(p, intent.Console{Line: "raid Test"})
	if s.run(raid.Warning - clock.Second); s.counted("Brute") != 0 || s.Globals().Raid.Kind != "Test" {
		t.Fatalf("%d raiders within the warning of %+v", s.counted("Brute"), s.Globals().Raid)
	}
	s.run(2 * clock.Second)
	return s, p
}

func TestRaidersBreakInComeInWavesAndLeaveSpoils(t *testing.T) {
	s, p := raided(t, "Astrid")
	s.runUntil("a wall is down", func() bool { return s.counted("woodwall")+s.counted("wood_door") < 12 })
	for _, want := range []int{2, 1} {
		if got := s.counted("Brute"); got != want {
			t.Fatalf("a wave of %d, want %d", got, want)
		}
		for _, c := range slices.Collect(s.store.AllCreatures()) {
			death.KillCreature(s.store, s.store.Edit(c))
		}
		s.run(clock.Second)
	}
	if s.Stock("Ruby") != 1 || p.Journal.Times(content.Repelled, "") != 1 || s.Globals().Raid.Kind != "" {
		t.Errorf("%d rubies after %+v", s.Stock("Ruby"), s.Globals().Raid)
	}
}

func TestRaidersSpareWhatIsOfOneWhoIsOfflineAndGoWithTheLastDefender(t *testing.T) {
	s, p := raided(t, "Bjorn")
	if s.run(clock.Minute); s.counted("woodwall") != 11 || s.counted("Brute") != 2 {
		t.Fatalf("%d walls and %d raiders", s.counted("woodwall"), s.counted("Brute"))
	}
	s.join("Cnut", -200, 0)
	s.Leave(p.ID)
	if s.run(clock.Second); s.counted("Brute") != 0 {
		t.Error("they stay at a home where nobody is")
	}
}

func TestRaidsComeAfterABossToAHomeWhereSomebodyIs(t *testing.T) {
	s := packFixture(t, homePack)
	p := s.join("Astrid", 100, 100)
	s.do(p, intent.Use{Target: s.place("bed", 101.5, 100, p)})
	s.store.Spec.Flat = false
	comes := func() bool {
		s.store.SetRaid(view.Raid{Next: 1})
		s.run(clock.Second)
		return s.Globals().Raid.Kind != ""
	}
	early := comes()
	s.store.SetKey("defeated_gdking")
	atHome := comes()
	s.store.SetDifficulty(difficulty.Set{Raids: difficulty.Calm})
	calm := comes()
	s.store.SetDifficulty(difficulty.Set{})
	bodies.Teleport(s.store, p, physics.V(130, 100))
	if away := comes(); early || !atHome || calm || away {
		t.Errorf("before a boss %v, at home %v, when calm %v, away %v", early, atHome, calm, away)
	}
}
