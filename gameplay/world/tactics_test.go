package world

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// fightPack has one foe for each tactic, and gear with round numbers.
const fightPack = `
[creature._test]
inherits = "Skeleton"
health = 100
notices = 10
loot = []
weapon = { damage = 10, reach = 1.2, wind_up = "1s", recover = "2s" }
[creature.Dummy]
inherits = "_test"
notices = 0
walk = 0.1
run = 0.1
weapon = false
[creature.Biter]
inherits = "_test"
[creature.Adder]
inherits = "_test"
weapon = { harm = "poison", recover = "1m" }
[creature.Warden]
inherits = "Dummy"
guard = { stops = 0.9 }
[creature.Shell]
inherits = "Dummy"
guard = { stops = 0.9, all_round = true, tames_break = true }
[creature.Packer]
inherits = "_test"
notices = 3
rallies = 20
[creature.Lurker]
inherits = "_test"
notices = 3
ambushes = true
[creature.Slinger]
inherits = "_test"
weapon = false
keeps_away = 8
attacks.moves = [{ when_far = 1, wind_up = "0.5s", recover = "3s", damage = 1, volley = { speed = 20, reach = 20 } }]
[creature.Sprayer]
inherits = "Dummy"
notices = 10
attacks.moves = [{ when_far = 1, wind_up = "1s", recover = "1m", damage = 10, volley = { speed = 20, reach = 20, count = 5, spread = 1 } }]

[creature.Leaper]
inherits = "Dummy"
notices = 10
attacks.moves = [{ when_far = 1, wind_up = "1s", recover = "1m", damage = 1, area = { radius = 1, under_foe = true, leaps = true } }]
[creature.Chief]
inherits = "Dummy"
champion = { per_player = 1 }
attacks.phases = [{ below = 0.5, says = "msg_boss_wakes" }]
attacks.moves = [{ when_far = 1, phases = 2, wind_up = "0.2s", recover = "0.2s", damage = 1, summons = { creature = "Dummy", count = 3 } }]
[creature.Quaker]
inherits = "Dummy"
notices = 10
champion = true
attacks.moves = [{ when_far = 1, wind_up = "1s", recover = "1m", damage = 10, area = { radius = 2, line = 3 } }]
[item.Stick]
weapon = { tool = "blade", damage = 10, reach = 2, wind_up = "0.1s", recover = "0.1s" }
second = { label = "name_Stick", damage = 2, arc = 360, staggers = true }
[item.Cap]
gear = { slot = "head", tier = 1, wards = { poison = 0.5 } }
[item.Pot]
gear = { slot = "head", tier = 2, wards = { blow = 0.5 } }
[item.Tonic]
stack = 5
draught = { heals = 20, lasts = "5s", wards = { blow = 0.5 } }
[biome.Meadows]
hazard = { harm = "poison", damage = 2, in_water = true }
[skill.Test]
label = "name_Stick"
picture = "icon/Wood"
grows = [{ did = "kill", of = "Dummy", points = 2 }]
perks = [{ label = "name_Stick", points = 4, might = 1 }]
`

// packFixture is a flat world with a pack, whose items, things and creatures are named by their identifiers.
func packFixture(t *testing.T, pack string) *fixture {
	t.Helper()
	var names strings.Builder
	for _, heading := range regexp.MustCompile(`\[(?:item|thing|creature)\.([A-Z]\w*)\]`).FindAllStringSubmatch(pack, -1) {
		fmt.Fprintf(&names, "name_%s = %q\n", heading[1], heading[1])
	}
	return newFixtureWith(t, contenttest.With(t, pack, names.String()), worldsave.Spec{Flat: true})
}

// armed joins a player at 100, 100, with a stick in hand.
func (s *fixture) armed(stacks ...entity.Stack) *store.Player {
	return s.join("Astrid", 100, 100, append([]entity.Stack{some("Stick", 1)}, stacks...)...)
}

// strike has a player attack eastward, and returns the damage that a creature took.
func (s *fixture) strike(p *store.Player, foe entity.ID, second bool) float64 {
	c := s.store.EditCreature(foe)
	before := c.Damage
	s.do(p, intent.Attack{Second: second})
	s.run(p.Swing.Ready - s.Tick())
	return math.Round(c.Damage - before)
}

func (s *fixture) runUntil(what string, holds func() bool) {
	s.t.Helper()
	for left := 2 * clock.Minute; !holds(); left-- {
		if s.run(1); left == 0 {
			s.t.Fatalf("waited in vain until %s", what)
		}
	}
}

func TestAGuardStopsWhatComesFromTheFrontUntilItIsBroken(t *testing.T) {
	s := packFixture(t, fightPack)
	p, warden := s.armed(), s.place("Warden", 101.5, 100, nil)
	blow := func(facing float64, second bool) float64 {
		c := s.store.EditCreature(warden)
		s.store.MoveCreature(c, physics.V(101.5, 100))
		c.Facing, c.Push = facing, physics.Vec{}
		c.Mind.Plan, c.BusyUntil = creature.Plan{}, 0
		s.do(p, intent.Attack{Second: second})
		before := c.Damage
		for s.Tick() < p.Swing.Ready {
			c.Facing, c.Mind.Plan = facing, creature.Plan{}
			s.run(1)
		}
		return math.Round(c.Damage - before)
	}
	if got := []float64{blow(math.Pi, false), blow(0, false), blow(math.Pi, true), blow(math.Pi, false)}; !slices.Equal(got, []float64{1, 10, 20, 15}) {
		t.Errorf("from the front, from behind, staggering and then exposed: %v", got)
	}
}

func TestATamesBiteBreaksAHideAndNoWeaponDoes(t *testing.T) {
	s := packFixture(t, fightPack)
	p, shell := s.armed(), s.place("Shell", 101.5, 100, nil)
	if got := s.strike(p, shell, true); got != 2 || s.Profile(shell).Exposed {
		t.Fatalf("a staggering blow did %v", got)
	}
	s.store.EditCreature(s.place("Wolf", 103, 100, p)).Taming.Order = entity.Follow
	s.runUntil("the wolf has exposed it", func() bool { return s.Profile(shell).Exposed })
}

func TestASecondAttackHasItsOwnArc(t *testing.T) {
	s := packFixture(t, fightPack)
	p, behind := s.armed(), s.place("Dummy", 98.5, 100, nil)
	if first, second := s.strike(p, behind, false), s.strike(p, behind, true); first != 0 || second != 20 {
		t.Errorf("one behind takes %v and %v", first, second)
	}
}

func TestOnlyAGuardThatIsRaisedJustInTimeParries(t *testing.T) {
	for name, c := range map[string]struct {
		blocks func(untilBlow clock.Tick) bool
		health float64
	}{
		"just in time": {func(left clock.Tick) bool { return left < 6 }, 50},
		"held":         {func(clock.Tick) bool { return true }, 44},
		"tapped":       {func(left clock.Tick) bool { return left%8 < 4 }, 44},
		"never":        {func(clock.Tick) bool { return false }, 40},
	} {
		s := packFixture(t, fightPack)
		p, biter := s.armed(), s.store.EditCreature(s.place("Biter", 101.3, 100, nil))
		s.runUntil("it winds up", func() bool { return biter.Swing.Lands > 0 })
		for left := biter.Swing.Lands - s.Tick(); left > 0; left-- {
			var buttons intent.Buttons
			if c.blocks(left) {
				buttons = intent.Block
			}
			s.walk(p, physics.Vec{}, buttons, 1)
		}
		if parried := c.health == 50; math.Abs(p.Health-c.health) > 0.3 || (biter.Busy == entity.Reeling) != parried || s.Profile(biter.ID).Exposed != parried {
			t.Errorf("%s: health %v, and the foe is %v", name, p.Health, biter.Busy)
		}
	}
}

func TestOneOfAPackBringsTheOthers(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.armed()
	far, other := s.store.EditCreature(s.place("Packer", 115, 100, nil)), s.store.EditCreature(s.place("Lurker", 115, 102, nil))
	s.place("Packer", 102, 100, nil)
	if s.run(clock.Second); far.Mind.Foe != p.ID || other.Mind.Foe != 0 {
		t.Errorf("its own kind is after %d, and another after %d", far.Mind.Foe, other.Mind.Foe)
	}
}

func TestAnAmbusherLiesStillUntilSomeoneIsNear(t *testing.T) {
	s := packFixture(t, fightPack)
	p, lurker := s.armed(), s.store.EditCreature(s.place("Lurker", 106, 100, nil))
	if s.run(20 * clock.Second); lurker.At != physics.V(106, 100) || s.store.Pose(lurker.Ref()).Act != entity.Lurking {
		t.Fatalf("it is at %v, in the act %v", lurker.At, s.store.Pose(lurker.Ref()).Act)
	}
	if s.walk(p, east, 0, clock.Second+5); lurker.Mind.Foe != p.ID {
		t.Error("it let her come")
	}
}

func TestAnArcherKeepsItsDistanceAndComesRoundCover(t *testing.T) {
	s := packFixture(t, fightPack)
	p, slinger := s.armed(), s.store.EditCreature(s.place("Slinger", 102, 100, nil))
	if s.run(3 * clock.Second); slinger.At.Dist(p.Body.At) < 4 || !slices.Contains(s.heard, cue.Hit) {
		t.Errorf("it stands %v m off, after %v", slinger.At.Dist(p.Body.At), s.heard)
	}
	s.store.MoveCreature(slinger, physics.V(107, 100))
	s.place("Rock", 103.5, 100, nil)
	s.heard = nil
	s.runUntil("it has found a clear shot", func() bool { return slices.Contains(s.heard, cue.Hit) })
}

func TestALeapComesDownWhereItWasMarked(t *testing.T) {
	s := packFixture(t, fightPack)
	p, leaper := s.armed(), s.store.EditCreature(s.place("Leaper", 107, 100, nil))
	s.runUntil("it lands", func() bool { return slices.Contains(s.heard, cue.Stomp) })
	if gap := leaper.At.Dist(p.Body.At); gap > 2 || p.Health == content.BaseHealth {
		t.Errorf("it lands %v m off, and she has %v health", gap, p.Health)
	}
}

func TestAChampionGrowsWithThePartyChangesPhaseAndCountsForAll(t *testing.T) {
	s := packFixture(t, fightPack)
	p, chief := s.armed(), s.place("Chief", 101.5, 100, nil)
	alone := s.strike(p, chief, false)
	friend := s.join("Bjorn", 120, 100)
	if together := s.strike(p, chief, false); alone != 10 || together != 5 {
		t.Errorf("a blow does %v alone and %v with a friend", alone, together)
	}
	c := s.store.EditCreature(chief)
	if n, _ := s.Count("Dummy"); n != 0 {
		t.Fatal("it summons in its first phase")
	}
	s.store.MoveCreature(c, physics.V(101.5, 100))
	c.Damage = 48
	s.strike(p, chief, false)
	s.expectSaid("$msg_boss_wakes")
	s.run(3 * clock.Second)
	if n, _ := s.Count("Dummy"); n != 3 {
		t.Errorf("it keeps %d helpers", n)
	}
	s.store.MoveCreature(c, physics.V(101.5, 100))
	c.Damage = 99
	if s.strike(p, chief, false); friend.Journal.Times(content.Killed, "Chief") != 1 {
		t.Errorf("the friend's journal has %v", friend.Journal.Counts)
	}
}

func TestOneMoveStrikesABodyOnceAndAChampionSparesATame(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.armed()
	sheep := s.store.EditCreature(s.place("Sheep", 100, 100.3, p))
	s.place("Quaker", 102, 100, nil)
	s.runUntil("it lands", func() bool { return slices.Contains(s.heard, cue.Stomp) })
	if s.run(clock.Second / 2); math.Abs(p.Health-40) > 0.3 || math.Abs(sheep.Damage-2) > 0.3 {
		t.Errorf("where two discs meet she has %v health, and the sheep %v damage", p.Health, sheep.Damage)
	}
}

func TestOneVolleyStrikesABodyOnce(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.armed()
	s.place("Sprayer", 103, 100, nil)
	s.runUntil("it lands", func() bool { return p.Health < 50 })
	if s.run(clock.Second / 2); math.Abs(p.Health-40) > 0.3 {
		t.Errorf("after five missiles of 10 she has %v health", p.Health)
	}
}

func TestARaidersMoveSparesTheOfflineOnceTheRaiderIsGone(t *testing.T) {
	s := packFixture(t, fightPack)
	owner := s.join("Bjorn", 0, 50)
	wall := s.place("woodwall", 100, 101.5, owner)
	s.Leave(owner.ID)
	s.armed()
	raider := s.store.EditCreature(s.place("Quaker", 102, 100, nil))
	raider.Raids = true
	s.runUntil("it marks the ground", func() bool { return len(s.store.Hazards) > 0 })
	spawning.Despawn(s.store, raider)
	if s.run(2 * clock.Second); !slices.Contains(s.heard, cue.Hit) || s.store.VisibleThing(wall).Damage != 0 {
		t.Errorf("the wall has %v damage, after %v", s.store.VisibleThing(wall).Damage, s.heard)
	}
}

func TestGearIsWornByTierUntilOneIsChosen(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.armed(some("Cap", 1), some("Pot", 1))
	worn := func() entity.Item { return s.Profile(p.ID).Worn[entity.Head] }
	first := worn()
	s.do(p, intent.Wear{Item: "Cap"})
	chosen, wards := worn(), s.Self(p.ID).Gift.Wards
	s.do(p, intent.Drop{From: intent.Slot{Index: 1}})
	if first != "Pot" || chosen != "Cap" || wards != (content.Wards{Poison: 0.5}) || worn() != "Pot" {
		t.Errorf("she wears %s, then %s with %+v, and with that dropped %s", first, chosen, wards, worn())
	}
	s.do(p, intent.Wear{Item: "Stick"})
	s.expectSaid("$msg_not_worn")
}

func TestPoisonGoesOnUnlessItIsWardedOff(t *testing.T) {
	for gear, want := range map[entity.Item][2]float64{"Wood": {35, 37}, "Cap": {45, 47}} {
		s := packFixture(t, fightPack)
		p := s.armed(some(gear, 1))
		s.place("Adder", 101.3, 100, nil)
		s.runUntil("she is bitten", func() bool { return p.Health < content.BaseHealth })
		if s.run(5 * clock.Second); p.Health < want[0] || p.Health > want[1]+0.5 {
			t.Errorf("with %s she has %v health", gear, p.Health)
		}
	}
}

func TestALandsHazardIsWardedOff(t *testing.T) {
	s := packFixture(t, fightPack)
	if err := s.Flood(physics.Around(physics.V(110, 100), 4)); err != nil {
		t.Fatal(err)
	}
	ashore, bare, capped := s.armed(), s.join("Bjorn", 110, 100), s.join("Cnut", 110, 100, some("Cap", 1))
	if s.run(3 * clock.Second); ashore.Health != 50 || bare.Health > 45 || capped.Health != 50 {
		t.Errorf("ashore %v, swimming %v, and warded %v", ashore.Health, bare.Health, capped.Health)
	}
}

func TestADraughtHealsAndLendsBesideThreeMeals(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.join("Astrid", 100, 100, some("Tonic", 2), some("Raspberry", 1), some("Mushroom", 1), some("Honey", 1))
	p.Health = 10
	if s.do(p, intent.Eat{}); p.Health < 30 || s.Self(p.ID).Gift.Wards.Blow != 0.5 {
		t.Errorf("health %v, and the gift %+v", p.Health, s.Self(p.ID).Gift)
	}
	s.do(p, intent.Eat{})
	s.expectSaid("$msg_draught_works")
	for slot := 1; slot <= 3; slot++ {
		s.do(p, intent.Eat{Index: slot})
	}
	if s.run(7 * clock.Second); len(p.Meals) != 3 || s.Self(p.ID).Gift != (content.Gift{}) {
		t.Errorf("afterwards %v, and the gift %+v", p.Meals, s.Self(p.ID).Gift)
	}
}

func TestASkillGrowsByUseAndItsPerkIsKept(t *testing.T) {
	s := packFixture(t, fightPack)
	p := s.armed()
	for kills := range 2 {
		if level := p.Journal.Level("Test"); level != 0 {
			t.Fatalf("level %d after %d kills", level, kills)
		}
		dummy := s.place("Dummy", 101.5, 100, nil)
		s.store.EditCreature(dummy).Damage = 99
		s.strike(p, dummy, false)
		s.run(clock.Second)
	}
	s.commit()
	s = s.reopened()
	if got := s.strike(s.join("Astrid", 100, 100), s.place("Dummy", 101.5, 100, nil), false); got != 20 {
		t.Errorf("with the perk a blow does %v", got)
	}
}
