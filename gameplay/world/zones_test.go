package world

import (
	"strings"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

func TestNothingHappensInAZoneFarFromEveryPlayer(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 5)
	far, near := s.store.EditCreature(s.place("Boar", 300, 0, p)), s.store.EditCreature(s.place("Boar", 20, 0, p))
	before := encode(t, far.Ref().Record())
	s.run(clock.Minute)
	if string(before) != string(encode(t, far.Ref().Record())) {
		t.Error("a sleeping boar changed")
	}
	if near.Taming.Age != clock.Minute {
		t.Errorf("a waking boar aged %d ticks in a minute", near.Taming.Age)
	}
}

func TestAnUntouchedAnimalDoesNoDomesticationWork(t *testing.T) {
	s := flatFixture(t)
	s.join("Astrid", 100, 130)
	boar := s.store.EditCreature(s.place("Boar", 100, 100, nil))
	s.run(clock.Minute)
	if boar.Taming.Age != 0 || boar.Taming.Tameness.TaskRunning() || boar.At == physics.V(100, 100) {
		t.Errorf("the boar should wander and nothing more: %+v", boar.CreatureRecord)
	}
}

func TestADoorEndsOnTimeWhilePlayIsPaused(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100, tome)
	s.do(p, intent.OpenDoor{})
	tick := s.Tick()
	s.Step(Input{Paused: true, Now: s.clock.Add(15*time.Minute - time.Millisecond)})
	if _, open := s.DoorOf(p.ID); !open {
		t.Fatal("the door ended early")
	}
	s.Step(Input{Paused: true, Now: s.clock.Add(15 * time.Minute)})
	if doors, _ := s.Count(townportal.DoorPrefab); doors != 0 || len(s.Globals().Doors) != 0 || s.Tick() != tick {
		t.Errorf("%d doors stand, and %d ticks passed", doors, s.Tick()-tick)
	}
}

func TestLogChestPrefabsWritesOneLineForEachContainerPrefab(t *testing.T) {
	s := flatFixture(t)
	s.join("Astrid", 100, 100)
	for i, prefab := range []entity.Prefab{"Barrel", "Barrel", "TreasureChest_meadows", "TreasureChest_meadows"} {
		s.place(prefab, float64(104+2*i), 100, nil)
	}
	s.run(1)
	if s.logged.Len() != 0 {
		t.Fatalf("logged while switched off: %s", s.logged)
	}
	set := s.store.Rules
	set.Portal.LogChestPrefabs = true
	for range 2 {
		s.Step(Input{Rules: &set})
		s.run(1)
	}
	if logged := s.logged.String(); strings.Count(logged, "Barrel") != 1 || strings.Count(logged, "TreasureChest_meadows") != 1 {
		t.Errorf("logged:\n%s", logged)
	}
}

func TestAHerdComesBackWithinADayButNotWhileWatched(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 5})
	p := s.join("Astrid", 0, 3)
	p.God = true
	s.run(1)
	awake := s.AwakeCreatures(nil)
	if len(awake) == 0 {
		t.Fatal("nothing lives by the temple")
	}
	victim := s.store.EditCreature(awake[0].Pose.ID)
	d := &s.store.Dens[victim.Den-1]
	death.KillCreature(s.store, victim)
	bodies.Teleport(s.store, p, d.Den.At)
	s.store.Time += clock.Day
	s.run(1)
	if d.Living == d.Den.Count {
		t.Fatal("it came back before the player's eyes")
	}
	bodies.Teleport(s.store, p, d.Den.At.Add(physics.V(30, 0)))
	s.run(1)
	if d.Living != d.Den.Count {
		t.Errorf("%d of %d live there", d.Living, d.Den.Count)
	}
}

func TestProwlersComeWithTheNightAwayFromFiresAndGoWithIt(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 200, 200)
	p.God, s.store.Spec.Flat = true, false
	fire := s.place("fire_pit", 203, 200, p)
	s.store.Time = s.store.Time.Next(clock.Dusk)
	s.run(2 * s.store.Content.Game.Wilds.ProwlEvery)
	if s.store.CreatureCount() != 0 {
		t.Fatal("something came to the fire")
	}
	things.Destroy(s.store, s.store.Thing(fire))
	s.run(2 * s.store.Content.Game.Wilds.ProwlEvery)
	if s.store.CreatureCount() != 2 {
		t.Fatalf("%d prowlers came in the dark, want 2", s.store.CreatureCount())
	}
	s.store.Time = s.store.Time.Next(clock.Dawn)
	s.store.Spec.Flat = true
	bodies.Teleport(s.store, p, physics.V(200, 245))
	s.run(clock.Second)
	if s.store.CreatureCount() != 0 {
		t.Errorf("%d prowlers outlasted the night", s.store.CreatureCount())
	}
}

func TestQuickStartGivesATomeAndACampButNoMetal(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 5, Keys: worldkey.Set{worldkey.QuickStart}})
	p := s.store.EditPlayer(s.Join(arrivalOf("Astrid")))
	if s.Items(p.ID, townportal.Tome) != 1 || s.Items(p.ID, "Hammer") != 1 || p.Slots().CountHeavy(contenttest.Base()) != 0 {
		t.Errorf("the pack is %v", p.Pack)
	}
	stone, _ := s.store.Rules.Bond.Stone(contenttest.Base(), "Boar")
	var chest *store.Thing
	for _, t := range s.store.ThingsTouching(physics.Circle(physics.Vec{}, 12), physics.Piece, nil) {
		if t.Visible().Prefab == "piece_chest_wood" {
			chest = t
		}
	}
	if chest == nil || !chest.Slots().Clone().Missing(stone.Cost).Empty() || !s.Globals().Keys.Has(worldkey.BondStones) {
		t.Errorf("the temple's chest is %+v, and the keys %v", chest, s.Globals().Keys)
	}
	s.Leave(p.ID)
	if s.Items(s.Join(arrivalOf("Astrid")), townportal.Tome) != 1 {
		t.Error("joining again gave the kit again")
	}
}
