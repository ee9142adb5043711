package world

import (
	"cmp"
	"math/rand/v2"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// workingFarm has so many tames of every kind at work, 50 to a bell, with troughs and baskets. Its step takes one tick.
func workingFarm(t failer, tames int) (s *fixture, step func()) {
	const perBell, apart, bellsAcross = 50, 16, 7
	s = flatFixture(t)
	owner, rng := s.join("Astrid", 160, 160), rand.New(rand.NewPCG(1, 2))
	kinds := []entity.Prefab{"Hen", "Sheep", "Boar", "Hen", "Lox", "Reindeer", "Bear", "Wolf"}
	for n := range (tames + perBell - 1) / perBell {
		at := physics.V(float64(n%bellsAcross), float64(n/bellsAcross)).Scale(apart).Add(physics.V(112, 112))
		bell := s.place("piece_bell", at.X, at.Y, owner)
		s.place("piece_basket", at.X+2, at.Y, owner)
		copy(s.store.EditSlots(s.place("piece_trough", at.X-3, at.Y, owner)), []entity.Stack{some("Raspberry", 50), some("Cloudberry", 50), some("RawMeat", 20)})
		for i := range min(perBell, tames-n*perBell) {
			c := s.store.EditCreature(s.place(kinds[i%len(kinds)], at.X+12*rng.Float64()-6, at.Y+2+5*rng.Float64(), owner))
			c.Taming.Order, c.Taming.Bell = entity.Work, bell
		}
	}
	s.run(10 * clock.Second)
	return s, func() { s.Step(Input{Now: s.clock}) }
}

// BenchmarkFarm gives the mean tick of a farm of 200 and of 2,000, which take turns so that drift cancels.
func BenchmarkFarm(b *testing.B) {
	var steps [2]func()
	var spent [2]time.Duration
	_, steps[0] = workingFarm(b, 200)
	large, step := workingFarm(b, 2000)
	if steps[1] = step; len(large.AwakeCreatures(nil)) != 2000 {
		b.Fatalf("%d are awake", len(large.AwakeCreatures(nil)))
	}
	for b.Loop() {
		for i, step := range steps {
			start := time.Now()
			for range clock.Second {
				step()
			}
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N)/clock.TickRate, "ms/tick-of-200")
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "x-for-2000")
}

func TestAReloadGivesTheSameYoungWhateverIsDoneAfterIt(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	for i, name := range []string{"Sow", "Hog"} {
		c := s.store.EditCreature(s.place("Boar", 103+float64(i), 100, p))
		c.Name, c.Stars, c.Genes, c.Taming.Courted = name, entity.Stars(2*i), entity.Genes{"sooty", "golden"}, 5*clock.Minute
	}
	s.commit()
	var first view.TameNote
	for meddling := range 6 {
		again := s.reopened()
		for range meddling {
			again.place("Rock", 0, 200, nil)
			again.run(7)
		}
		id := again.Join(arrivalOf("Astrid"))
		again.run(2 * creature.CourtEvery)
		young := again.Journal(id).Tames[2]
		if first = cmp.Or(first, young); young.Genes != first.Genes || young.Stars != first.Stars || young.Pedigree.Names != [2]string{"Sow", "Hog"} {
			t.Errorf("born %+v, and at first %+v", young, first)
		}
	}
}

func TestStarsHastenTheYield(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	plain, fine := s.store.EditCreature(s.place("Sheep", 110, 100, p)), s.store.EditCreature(s.place("Sheep", 90, 100, p))
	fine.Stars = 3
	s.run(12 * clock.Minute)
	if a, b := plain.Taming.Produce.Carried, fine.Taming.Produce.Carried; a != 1 || b != 2 {
		t.Errorf("they have %d and %d fleeces", a, b)
	}
}

func TestATameAtPastureHasADayAndGreetsItsOwner(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 100)
	s.place("piece_bell", 100, 104, p)
	if err := s.Flood(physics.Rect{Min: physics.V(106, 90), Max: physics.V(120, 120)}); err != nil {
		t.Fatal(err)
	}
	sheep := s.store.EditCreature(s.place("Sheep", 102, 100, p))
	s.do(p, intent.Order{Animals: []entity.ID{sheep.ID}, Order: entity.Roam})
	seen := map[entity.Act]bool{}
	watch := func(ticks clock.Tick) {
		for range ticks {
			s.run(1)
			seen[s.store.Pose(sheep.Ref()).Act] = true
		}
	}
	bodies.Teleport(s.store, p, physics.V(100, 135))
	watch(14 * clock.Minute)
	if seen[entity.Greeting] {
		t.Error("it greeted nobody")
	}
	bodies.Teleport(s.store, p, sheep.At.Add(physics.V(-5, 0)))
	watch(5 * clock.Second)
	s.do(p, intent.Tend{Target: sheep.ID, Action: intent.Pet})
	watch(1)
	for _, act := range []entity.Act{entity.Grazing, entity.Drinking, entity.Playing, entity.Sleeping, entity.Greeting, entity.Petted} {
		if !seen[act] {
			t.Errorf("it was never seen in act %d, but in %v", act, seen)
		}
	}
}

func TestSnowSlowsALoxAndNotAReindeer(t *testing.T) {
	pace := func(mount entity.Prefab, snow bool) float64 {
		return creature.Mounted(contenttest.Base().Creature(mount), entity.Steady, snow, 100).Run
	}
	if pace("Lox", true) >= pace("Lox", false) || pace("Reindeer", true) != pace("Reindeer", false) || pace("Reindeer", false) <= pace("Lox", false) {
		t.Errorf("a lox runs %v and %v, and a reindeer %v and %v", pace("Lox", false), pace("Lox", true), pace("Reindeer", false), pace("Reindeer", true))
	}
}

func TestEachGiftIsLent(t *testing.T) {
	type state struct{ meal, hurt, run, laden float64 }
	with := func(kind entity.Prefab) (got state) {
		s := flatFixture(t)
		p := s.join("Astrid", 100, 100, some("CookedMeat", 1))
		p.Deep = p.Deep.Raised(kind, entity.GiftRank)
		s.do(p, intent.Eat{})
		got.meal, got.run = float64(p.Meals[0].Until-s.Tick()), p.Ability.Run
		got.hurt = combat.Blow{Damage: 100}.Warded(s.store.Gift(p).Wards).Damage
		items.Give(s.store, p, some("CopperOre", content.MostToRun+1))
		s.run(1)
		got.laden = p.Ability.Run / got.run
		return got
	}
	none := with("Hen")
	if with("Boar").meal != 1.5*none.meal || with("Bear").hurt != 85 || with("Reindeer").run <= none.run || with("Lox").laden != 1 || none.laden == 1 {
		t.Errorf("with no gift %+v, and with the four %+v", none, []state{with("Boar"), with("Bear"), with("Reindeer"), with("Lox")})
	}
}

func TestARankIsSignedOnceSavedAndCannotBeForged(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 2)
	s.commit()
	before := s.reopened()
	s.do(p, intent.Use{Target: s.store.Temple, Alt: true, Sacrifices: []entity.ID{s.place("Wolf", 4, 0, p)}})
	s.commit()
	fine := s.store.EditCreature(s.place("Wolf", 4, 0, p))
	fine.Stars, fine.Name = 2, "Fenrir"
	s.do(p, intent.Deepen{Target: s.store.Temple, Animal: fine.ID})
	forged := p.Published.Bonds[0]
	if s.commit(); forged.Rank != entity.FirstRank || p.Published.Bonds[0].Rank != entity.GiftRank {
		t.Fatalf("the rank shown is %d before the save, and %d after", forged.Rank, p.Published.Bonds[0].Rank)
	}
	if given := s.Journal(p.ID).Given; len(given) != 2 || given[1] != (view.GivenNote{Prefab: "Wolf", Name: "Fenrir", Coat: "grey", Stars: 2, Rank: 2}) {
		t.Errorf("the stone remembers %+v", given)
	}

	arrival := arrivalOf("Astrid")
	forged.Rank = entity.CallRank
	arrival.Bonds = []entity.Bond{forged, p.Published.Bonds[0]}
	if rank := before.Rank(before.Join(arrival), "Wolf"); rank != entity.GiftRank {
		t.Errorf("an earlier save of the world gives rank %d", rank)
	}
}

func TestAnIslandGainsTheHerdsOfANewKindOnce(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 7})
	s.commit()
	oxen := contenttest.With(t, "[creature.Ox]\ninherits = 'Boar'\n[spawn.Oxen]\ncreature = 'Ox'\nbiome = 'Meadows'\nneeded = 2", "name_Ox = 'Ox'")
	once := s.reopenedWith(oxen)
	once.commit()
	if was, is, again := len(s.store.Dens), len(once.store.Dens), len(once.reopened().store.Dens); is != was+2 || again != is {
		t.Errorf("%d dens, then %d, then %d", was, is, again)
	}
}
