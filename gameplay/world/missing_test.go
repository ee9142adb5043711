package world

import (
	"bytes"
	"slices"
	"testing"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

const farmPack = `
[creature.Goat]
inherits = "Boar"
tameable = { eats = ["Clover"], takes = "1m", young = "" }

[creature.Sledge]
inherits = "Cart"

[item.Clover]
inherits = "Raspberry"

[thing.Crate]
inherits = "piece_chest_wood"

[thing.Hammock]
inherits = "bed"
`

const farmText = `
name_Goat = "Goat"
name_Sledge = "Sledge"
name_Clover = "Clover"
name_Crate = "Crate"
name_Hammock = "Hammock"
`

// packFarm is a saved world with something of a pack in every kind of place.
type packFarm struct {
	*fixture
	astrid, goat, crate, hammock, chest, cart, stone entity.ID
}

func newPackFarm(t *testing.T) packFarm {
	s := newFixtureWith(t, contenttest.With(t, farmPack, farmText), worldsave.Spec{Flat: true})
	p := s.join("Astrid", 100, 100, hammer, some("Clover", 5), some("Wood", 3))
	f := packFarm{
		fixture: s, astrid: p.ID, goat: s.place("Goat", 110, 100, p), crate: s.place("Crate", 100, 104, p),
		hammock: s.place("Hammock", 102, 100, p), chest: s.place("piece_chest_wood", 98, 100, p), cart: s.place("Cart", 100, 94, p),
	}
	s.do(p, intent.Use{Target: f.hammock})
	s.do(p, intent.Eat{Index: 1})
	things.Stow(s.store, s.store.Thing(f.crate), some("Ruby", 2))
	things.Stow(s.store, s.store.Thing(f.chest), some("Wood", 1), some("Clover", 7))
	s.store.EditSlots(f.cart)[2] = some("Clover", 11)
	s.store.EditSlots(s.place("Sledge", 90, 90, p))[0] = some("Ruby", 1)
	loose.Drop(s.store, some("Clover", 13), physics.V(120, 120), p.ID)
	s.store.Rules.Bond.List = []entity.Prefab{"Boar", "Goat"}
	s.store.Rules.Bond.Stones.Lines["Goat"] = s.store.Rules.Bond.Stones.Lines["Boar"]
	f.stone = s.place("TameBond_Stone_Goat", 80, 100, p)
	p.Bonds = bond.Set{"Boar", "Goat"}
	s.store.Dens = []worldsave.DenRecord{{Den: worldgen.Den{Prefab: "Goat", At: physics.V(100, 140), Count: 1}}}
	s.commit()
	return f
}

const cloverOnTheFarm = 4 + 7 + 11 + 13

func TestAWorldWhosePackHasGoneHidesWhatWasOfIt(t *testing.T) {
	f := newPackFarm(t)
	s := f.reopenedWith(contenttest.Base())
	if got, want := s.Missing(), []string{"Clover", "Crate", "Goat", "Hammock", "Sledge"}; !slices.Equal(got, want) {
		t.Errorf("missing = %v, want %v", got, want)
	}
	s.Join(arrivalOf("Astrid"))
	s.expectSaid("$msg_content_missing")
	s.run(2 * clock.Second)
	self, journal := s.Self(f.astrid), s.Journal(f.astrid)
	if s.Stock("Clover")+s.Stock("Ruby") != 0 || slices.Contains(journal.Known, "Clover") || len(journal.Tames) != 0 || len(self.Bonds) != 1 || self.Bed != 0 {
		t.Errorf("she is shown %+v and %+v", self, journal.Tames)
	}
	for _, id := range []entity.ID{f.goat, f.crate, f.hammock, f.stone} {
		if _, _, there := s.Locate(id); there {
			t.Errorf("%d is still there", id)
		}
	}
	if s.store.CreatureCount() != 1 || s.Stock("Wood") != 4 {
		t.Errorf("there are %d creatures, want the cart alone, and %d wood", s.store.CreatureCount(), s.Stock("Wood"))
	}
}

func TestEverythingComesBackWithItsPack(t *testing.T) {
	f := newPackFarm(t)
	s := f.reopenedWith(contenttest.Base())
	for range 2 { // a second load finds the stacks hidden already
		s.Join(arrivalOf("Astrid"))
		s.passDays(10)
		s.commit()
		expectSameSave(t, &s.disk, diskOf(t, s.Snapshot()))
		s = s.reopened()
	}
	s = s.reopenedWith(f.store.Content)
	if !bytes.Equal(s.disk.creatures[f.goat], f.disk.creatures[f.goat]) {
		t.Error("the goat changed while it was hidden")
	}
	if _, _, there := s.Locate(f.stone); !there {
		t.Error("the goat's bond stone is lost")
	}
	s.Join(arrivalOf("Astrid"))
	self := s.Self(f.astrid)
	if len(s.Missing()) != 0 || len(s.said) != 0 || self.Bed != f.hammock || len(self.Bonds) != 2 || len(s.Journal(f.astrid).Tames) != 1 {
		t.Errorf("missing %v, said %v, and she is shown %+v", s.Missing(), s.said, self)
	}
	if s.Stock("Clover") != cloverOnTheFarm || s.Stock("Ruby") != 3 {
		t.Errorf("there are %d clover and %d rubies", s.Stock("Clover"), s.Stock("Ruby"))
	}
	for _, holder := range []entity.ID{f.astrid, f.chest, f.cart} {
		if got, want := s.store.Slots(holder).Clone(), f.store.Slots(holder).Clone(); !slices.Equal(got, want) {
			t.Errorf("%d holds %v, want %v", holder, got, want)
		}
	}
}

func TestHiddenStacksOutlastWhatIsDoneToTheirHolders(t *testing.T) {
	fill := func(slots inventory.Slots) {
		for i := range slots {
			slots[i] = hammer
		}
	}
	for name, play := range map[string]func(s *fixture, f packFarm, p *store.Player){
		"every slot is filled": func(s *fixture, f packFarm, p *store.Player) {
			fill(p.Slots())
			fill(s.store.EditSlots(f.chest))
			fill(s.store.EditSlots(f.cart))
		},
		"the holders are destroyed": func(s *fixture, f packFarm, p *store.Player) {
			construction.Smash(s.store, s.store.Thing(f.chest))
			spawning.Despawn(s.store, s.store.EditCreature(f.cart))
			death.KillPlayer(s.store, p)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newPackFarm(t)
			s := f.reopenedWith(contenttest.Base())
			play(s, f, s.join("Astrid", 100, 100))
			s.commit()
			expectSameSave(t, &s.disk, diskOf(t, s.Snapshot()))
			s = s.reopenedWith(f.store.Content)
			s.Join(arrivalOf("Astrid"))
			s.commit()
			if now, saved := s.Stock("Clover"), s.reopened().Stock("Clover"); now != cloverOnTheFarm || saved != now {
				t.Errorf("there is %d clover, and %d in the save, want %d", now, saved, cloverOnTheFarm)
			}
		})
	}
}

func TestABedThatWasHiddenIsFreeIfItsOwnerHasClaimedAnother(t *testing.T) {
	f := newPackFarm(t)
	s := f.reopenedWith(contenttest.Base())
	p := s.join("Astrid", 100, 110)
	bed := s.place("bed", 102, 110, p)
	s.do(p, intent.Use{Target: bed})
	s.commit()
	s = s.reopenedWith(f.store.Content)
	if owner := s.store.Thing(f.hammock).Visible().Owner; owner != 0 || s.Self(s.Join(arrivalOf("Astrid"))).Bed != bed {
		t.Errorf("the hammock belongs to %d", owner)
	}
}

func TestADefinitionThatChangedUnderASaveLosesNothing(t *testing.T) {
	const asThing, asCreature = "[thing.Totem]\ninherits = \"piece_chest_wood\"\n", "[creature.Totem]\ninherits = \"Cart\"\n"
	for name, c := range map[string]struct {
		pack   string
		hidden []string
	}{
		"a smaller chest":          {pack: asThing + "[thing.piece_chest_wood]\ncontainer = { slots = 2 }"},
		"a larger chest":           {pack: asThing + "[thing.piece_chest_wood]\ncontainer = { slots = 32 }"},
		"no longer a container":    {pack: asThing + "container = false"},
		"a smaller cart":           {pack: asThing + "[creature.Cart]\ncontainer = { slots = 1 }"},
		"smaller stacks":           {pack: asThing + "[item.Stone]\nstack = 5\n[creature.Cart]\ncontainer = { slots = 1 }"},
		"a boat turned cart":       {pack: asThing + "[creature.Raft]\nboat = false\ncart = true"},
		"no longer a bed":          {pack: asThing + "[thing.bed]\nbed = false"},
		"no longer tameable":       {asThing + "[creature.Hen]\ntameable = false\n[creature.Chicken]\ngrows_into = \"\"", []string{"Hen"}},
		"no longer rideable":       {asThing + "[creature.Lox]\nrideable = false", []string{"Lox"}},
		"a thing turned creature":  {asCreature, []string{"Totem"}},
		"a thing turned town door": {asThing + "container = false\npiece = false\ntown_door = true", []string{"Totem"}},
	} {
		t.Run(name, func(t *testing.T) {
			const english = `name_Totem = "Totem"`
			before := newFixtureWith(t, contenttest.With(t, asThing, english), worldsave.Spec{Flat: true})
			p := before.join("Astrid", 100, 100)
			for i, prefab := range []entity.Prefab{"piece_chest_wood", "Totem", "Cart"} {
				slots := before.store.EditSlots(before.place(prefab, 90, 90+5*float64(i), p))
				for slot := range slots {
					slots[slot] = some("Stone", 30)
				}
			}
			before.do(p, intent.Use{Target: before.place("bed", 102, 100, p)})
			before.store.EditCreature(before.place("Lox", 120, 100, p)).Taming.Saddled = true
			before.store.EditCreature(before.place("Hen", 100, 102, p)).Taming.Order = entity.Follow
			before.flood(100, 60, 120, 99)
			before.do(p, intent.Use{Target: before.place("Raft", 101, 98, p)})
			before.commit()

			s := before.reopenedWith(contenttest.With(t, c.pack, english))
			if got := s.Missing(); !slices.Equal(got, c.hidden) {
				t.Errorf("missing = %v, want %v", got, c.hidden)
			}
			if c.hidden == nil && s.Stock("Stone") != before.Stock("Stone") {
				t.Errorf("of %d stone, %d can be had", before.Stock("Stone"), s.Stock("Stone"))
			}
			s.Join(arrivalOf("Astrid"))
			s.run(5 * clock.Second)
			s.commit()

			after := s.reopenedWith(before.store.Content)
			tames := after.Journal(after.Join(arrivalOf("Astrid"))).Tames
			if after.Stock("Stone") != before.Stock("Stone") || after.Stock("SaddleLox") != 1 || len(tames) != 2 {
				t.Errorf("of %d stone %d is left, with %d saddles and %d tames", before.Stock("Stone"), after.Stock("Stone"), after.Stock("SaddleLox"), len(tames))
			}
		})
	}
}
