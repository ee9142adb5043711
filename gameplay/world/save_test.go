package world

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// farm is a fixture with animals in every state: wild, half tamed, following,
// starving, breeding at a trough, growing up and under attack.
func farm(t failer, rng *rand.Rand) (*fixture, *store.Player) {
	s := flatFixture(t)
	return s, s.stockFarm(rng)
}

func (s *fixture) stockFarm(rng *rand.Rand) *store.Player {
	p := s.join("Astrid", 100, 100, some("Raspberry", 30), some("RawMeat", 5))
	near := func() float64 { return 88 + 24*rng.Float64() }
	for range 25 {
		s.place("Beech", near(), near(), nil)
	}
	for _, prefab := range []entity.Prefab{"Boar", "Hen", "Deer", "Greydwarf", "Skeleton", "Lox"} {
		s.place(prefab, near(), near(), nil)
	}
	for _, prefab := range []entity.Prefab{"Wolf", "Wolf", "Lox", "Wolf_cub", "Boar", "Boar"} {
		b := s.store.EditCreature(s.place(prefab, near(), near(), p))
		b.Taming.Order, b.Taming.Belly = entity.Order(1-rng.IntN(2)), clock.Tick(rng.IntN(3*int(clock.Minute)))
		b.Taming.Courted = 290 * clock.Second
	}
	things.Stow(s.store, s.store.Thing(s.place("piece_trough", 105, 95, p)), some("Mushroom", 3))
	s.do(p, intent.Apply{Target: s.place("Boar", 101, 101, nil), Item: "Raspberry"})
	s.do(p, intent.Drop{Count: 5})
	return p
}

func TestSavingAndLoadingAtAnyTickChangesNoAnimalsFuture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		s, p := farm(t, rand.New(rand.NewPCG(seed, 0)))
		wander := func(s *fixture, p *store.Player, ticks clock.Tick) {
			for range ticks {
				s.walk(p, physics.Heading(float64(seed%7)+float64(s.Tick()/45)*2), intent.Run, 1)
				if s.Tick()%(5*clock.Second) == 0 {
					s.commit()
				}
			}
			s.commit()
		}
		wander(s, p, clock.Tick(rapid.IntRange(0, 900).Draw(t, "ticks before saving")))

		loaded := s.reopened()
		wander(loaded, loaded.store.EditPlayer(loaded.Join(arrivalOf("Astrid"))), 900)
		wander(s, p, 900)

		for id, record := range s.disk.creatures {
			if !bytes.Equal(record, loaded.disk.creatures[id]) {
				t.Fatalf("never stopped:\n%+v\nloaded:\n%+v", s.store.EditCreature(id), loaded.store.EditCreature(id))
			}
		}
		if !reflect.DeepEqual(s.disk, loaded.disk) {
			t.Fatalf("the two worlds' files differ in something other than a creature")
		}
	})
}

func TestTheSameSeedAndInputsGiveTheSameWorld(t *testing.T) {
	explore := func(s *fixture) disk {
		s.walk(s.store.EditPlayer(s.Join(arrivalOf("Astrid"))), east, intent.Run, 20*clock.Second)
		s.commit()
		return s.disk
	}
	island := func(seed int64) *fixture { return newFixture(t, worldsave.Spec{Seed: seed}) }
	first := explore(island(5))
	if !reflect.DeepEqual(first, explore(island(5))) {
		t.Error("two walks over the island of one seed differ")
	}
	if reflect.DeepEqual(first.grounds, island(6).Flush().Grounds) {
		t.Error("two seeds give the same ground")
	}
	wilds := func(seed int64) []worldsave.ThingRecord {
		s := island(5).reopenedAfter(func(save *worldsave.Save) { save.Header.Spec.Seed = seed })
		s.Populate(physics.V(200, 0))
		return s.Flush().Things
	}
	if slices.EqualFunc(wilds(5), wilds(6), func(a, b worldsave.ThingRecord) bool { return a.At == b.At }) {
		t.Error("on the same ground, two seeds give the same wilds")
	}
}

func TestTheSeedAloneDecidesWhatAnimalsDo(t *testing.T) {
	play := func(seed int64) disk {
		s := newFixture(t, worldsave.Spec{Flat: true, Seed: seed})
		s.stockFarm(rand.New(rand.NewPCG(1, 1)))
		s.run(30 * clock.Second)
		s.commit()
		return s.disk
	}
	first := play(5)
	if !reflect.DeepEqual(first, play(5)) {
		t.Error("two runs of one seed differ")
	}
	places := func(d disk) (all []physics.Vec) {
		for _, record := range d.read(t).Creatures {
			all = append(all, record.At)
		}
		return all
	}
	if slices.Equal(places(first), places(play(6))) {
		t.Error("with two seeds the animals go to the same places")
	}
}

func TestAZoneIsGeneratedOnceAndThenKept(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 5})
	s.join("Astrid", 0, 3)
	tree := s.store.ThingsTouching(physics.Circle(physics.Vec{}, Sight), physics.Static, nil)
	felled := tree[slices.IndexFunc(tree, func(t *store.Thing) bool { return t.Kind().Resource != nil })]
	things.Destroy(s.store, felled)
	s.commit()

	loaded := s.reopened()
	loaded.join("Astrid", 0, 3)
	if len(loaded.Snapshot().Things) != len(s.Snapshot().Things) || loaded.store.Thing(felled.ID()) != nil {
		t.Errorf("%d things after loading, want the %d that were saved", len(loaded.Snapshot().Things), len(s.Snapshot().Things))
	}
}

func TestARecordThatPointsAtSomethingMissingIsReportedAndTheLoadGoesOn(t *testing.T) {
	for want, damage := range map[string]func(*worldsave.Save){
		"bed":            func(save *worldsave.Save) { save.Things = save.Things[:1] },
		"missing player": func(save *worldsave.Save) { save.Players = nil },
		"missing den":    func(save *worldsave.Save) { save.Creatures[0].Den = 9 },
		"two records":    func(save *worldsave.Save) { save.Things = append(save.Things, save.Things[0]) },
		"the item":       func(save *worldsave.Save) { save.Players[0].Pack[3] = some("Wood", -1) },
		"town portal":    func(save *worldsave.Save) { save.Players[0].Caster.Door.Caster = 999 },
	} {
		t.Run(want, func(t *testing.T) {
			s := flatFixture(t)
			p := s.join("Astrid", 102, 100, tome)
			s.do(p, intent.Use{Target: s.place("bed", 100, 100, p)})
			s.do(p, intent.OpenDoor{})
			s.place("Wolf", 110, 100, p)
			s.commit()
			save := s.disk.read(t)
			damage(&save)

			w, faults := Load(contenttest.Base(), save, s.store.Rules, s.logger())
			if !slices.ContainsFunc(faults, func(err error) bool { return strings.Contains(err.Error(), want) }) {
				t.Errorf("faults = %v, want one about %q", faults, want)
			}
			s.World = w
			s.join("Astrid", 100, 103)
			s.run(clock.Second)
		})
	}
}

func TestASaveSharesNothingWithTheWorld(t *testing.T) {
	s, p := farm(t, rand.New(rand.NewPCG(1, 1)))
	s.run(2 * clock.Second)
	save := s.Flush()
	before := encode(t, save)
	s.walk(p, east, intent.Run, 20*clock.Second)
	if !bytes.Equal(before, encode(t, save)) {
		t.Error("a save changed as the world went on")
	}
}
