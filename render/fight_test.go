package render

import (
	"image/color"
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
)

// still takes a picture in which every actor is at once in the pose of its act.
func still(t *testing.T, r *Renderer, f Frame) screenshot {
	t.Helper()
	r.actors = actorStates{}
	return screenshotWith(t, r, f)
}

func TestAllGearShowsOnTheViking(t *testing.T) {
	s, r := meadow(), New()
	viking := s.spawn(entity.Player, 0, 0)
	for _, viking.Facing = range []float64{0, math.Pi / 2, -math.Pi / 2} {
		viking.Kit = entity.Kit{}
		bare := still(t, r, s.frame())
		for _, item := range s.Content.Items() {
			kind, least := s.Content.Item(item), 40
			switch viking.Kit = (entity.Kit{}); {
			case kind.Light != nil:
				viking.Light = item
			case kind.Gear == nil || kind.Gear.Slot == entity.Charm && viking.Facing < 0:
				continue
			case kind.Gear.Slot == entity.Charm:
				viking.Worn[entity.Charm], least = item, 10
			default:
				viking.Worn[kind.Gear.Slot] = item
			}
			if n := still(t, r, s.frame()).changed(bare, patch(0, -0.9, 1.2)); n < least {
				t.Errorf("facing %.1f, %s shows on %d pixels", viking.Facing, item, n)
			}
		}
	}
}

func TestAnHeirIsWornAsItsParentInItsOwnTint(t *testing.T) {
	s, r := meadow(), New()
	s.Content = contenttest.With(t, `item.Twin.inherits = "CloakWool"
item.Red = { inherits = "CloakWool", tint = "#e02020" }`, "name_Twin = 'Twin'\nname_Red = 'Red'")
	viking, back := s.spawn(entity.Player, 0, 0), patch(0, -0.6, 0.1)
	viking.Facing = -math.Pi / 2
	wearing := func(cloak entity.Item) screenshot {
		viking.Worn[entity.Cloak] = cloak
		return still(t, r, s.frame())
	}
	parent := wearing("CloakWool")
	if n, red := wearing("Twin").changed(parent, everywhere), wearing("Red").mean(back); n > 0 || !blue(parent.mean(back)) || red.R < 2*red.B {
		t.Errorf("the twin differs in %d pixels; the parent is %v, and the red one %v", n, parent.mean(back), red)
	}
}

func TestALineRunsToTheFloat(t *testing.T) {
	s, r := meadow(), New()
	viking := s.spawn(entity.Player, -3, 0)
	viking.Held = "FishingRod"
	idle := still(t, r, s.frame())
	viking.Float = physics.V(4, 0)
	fishing := still(t, r, s.frame())
	if line, float := fishing.changed(idle, patch(1, -0.2, 0.6)), fishing.changed(idle, patch(4, -0.1, 0.15)); line < 30 || float < 30 {
		t.Errorf("the line shows on %d pixels, and the float on %d", line, float)
	}
}

func TestEachKindOfWeaponMovesInItsOwnWay(t *testing.T) {
	for item, want := range map[entity.Item][2]figure.AttackStyle{
		"SwordIron": {figure.Swung, figure.Whirled}, "AxeIron": {figure.Swung, figure.Smashed}, "SpearDeep": {figure.Thrust, figure.Thrust},
		"MaulIron": {figure.Smashed, figure.Smashed}, "BowBone": {figure.Drawn, figure.Drawn}, "": {figure.Thrust, figure.Thrust},
	} {
		defs := contenttest.Base()
		if got := [2]figure.AttackStyle{figure.StyleOf(defs.AttackOf(item, false)), figure.StyleOf(defs.AttackOf(item, true))}; got != want {
			t.Errorf("%q: got %v, want %v", item, got, want)
		}
	}
}

// duel has the player strike a foe to the east, and returns the hit.
func duel(held entity.Item) (*scene, cue.Cue) {
	s := meadow()
	s.Self.ID, s.Self.MaxHealth = s.spawn(entity.Player, 0, 0).ID, 90
	s.Actors[0].Held = held
	foe := s.spawn("Lox", 1, 0)
	return s, cue.Cue{Kind: cue.Hit, At: foe.At, Who: foe.ID, By: s.Self.ID, Prefab: foe.Prefab, Size: 5}
}

func TestAHitHoldsItsVictimForAMomentButNeverThePlayersPlace(t *testing.T) {
	s, hit := duel("MaulIron")
	r, f := New(), s.frame()
	r.prepare(&f)
	r.Cue(hit, f.Seconds)
	s.Actors[0].At.X, s.Actors[1].At.X = 0.2, 2
	for _, c := range []struct{ after, want float64 }{{0.03, 1}, {0.08, 1}, {0.12, 2}} {
		f.Seconds = s.frame().Seconds + c.after
		if r.prepare(&f); r.actors.all[0].At.X != 0.2 || r.actors.all[1].At.X != c.want {
			t.Errorf("after %v s the player is at %v and the foe at %v", c.after, r.actors.all[0].At, r.actors.all[1].At)
		}
	}
}

func TestOnlyThePlayersOwnHeavyBlowsKickTheCamera(t *testing.T) {
	for _, c := range []struct {
		name   string
		held   entity.Item
		change func(*cue.Cue, *Frame)
		kicks  bool
	}{
		{"a maul", "MaulIron", func(*cue.Cue, *Frame) {}, true},
		{"a scratch", "SwordIron", func(*cue.Cue, *Frame) {}, false},
		{"a friend's maul", "MaulIron", func(_ *cue.Cue, f *Frame) { f.View.Self.ID = 9 }, false},
		{"reduced shaking", "MaulIron", func(_ *cue.Cue, f *Frame) { f.ReducedShaking = true }, false},
		{"a wound", "", func(h *cue.Cue, _ *Frame) { h.Who, h.By, h.Prefab, h.Size = h.By, h.Who, entity.Player, 40 }, true},
		{"poison", "", func(h *cue.Cue, _ *Frame) { h.Who, h.By, h.Prefab, h.Size = h.By, 0, entity.Player, 40 }, false},
	} {
		s, hit := duel(c.held)
		r, f := New(), s.frame()
		c.change(&hit, &f)
		r.Cue(hit, f.Seconds)
		if kick := r.cameraKick(&f); (kick.X > 0.05) != c.kicks || kick.Y != 0 {
			t.Errorf("%s kicks by %v", c.name, kick)
		}
	}
}

func TestACreaturesStateShows(t *testing.T) {
	for _, c := range []struct {
		prefab  entity.Prefab
		act     entity.Act
		exposed bool
	}{
		{"Shieldwight", entity.Blocking, false}, {"Shieldwight", entity.Upright, true}, {"ForgeGiant", entity.Upright, true},
		{"BoneArcher", entity.WindingUp, false}, {"HoarWitch", entity.WindingUp, false}, {entity.Player, entity.Downed, false},
	} {
		s, r := meadow(), New()
		body := s.spawn(c.prefab, 0, 3)
		before := still(t, r, s.frame())
		body.Act, body.Exposed = c.act, c.exposed
		if n := still(t, r, s.frame()).changed(before, everywhere); n < 400 {
			t.Errorf("%+v changes only %d pixels", c, n)
		}
	}
}

func TestALurkerIsNearlyHidden(t *testing.T) {
	s, r := meadow(), New()
	empty := still(t, r, s.frame())
	lurker := s.spawn("BogLurker", 0, 0)
	whole := still(t, r, s.frame()).changed(empty, everywhere)
	lurker.Act = entity.Lurking
	if n := still(t, r, s.frame()).changed(empty, everywhere); n < 50 || n > whole/4 {
		t.Errorf("%d of its %d pixels show", n, whole)
	}
}

func TestWingsBeatAtRest(t *testing.T) {
	s, r := meadow(), New()
	s.spawn("FrostBat", 0, 0)
	f := s.frame()
	f.LowEffects = true
	before := still(t, r, f)
	f.Seconds += 0.15
	if n := still(t, r, f).changed(before, patch(-0.6, -1, 0.3)); n < 100 {
		t.Errorf("only %d pixels of a wing change", n)
	}
}

func TestOnlyACreatureThatLeapsLeavesTheGround(t *testing.T) {
	for prefab, leaps := range map[entity.Prefab]bool{"RimeWyrm": true, "Lox": false} {
		s, r := meadow(), New()
		body, f := s.spawn(prefab, 0, 0), s.frame()
		body.Act = entity.WindingUp
		r.prepare(&f)
		body.Speed = 25
		for range 9 {
			f.Seconds += 1.0 / 60
			r.prepare(&f)
		}
		r.list.Actor(r.actors.bodies[0])
		if grounded := r.list.Standing.Covers(physics.V(0, -0.6)); grounded == leaps {
			t.Errorf("%s is on the ground: %v", prefab, grounded)
		}
	}
}

func TestATellShowsInTheDarkAndThroughAGiant(t *testing.T) {
	s, r := landOf(contenttest.Biome("Barrow")), New()
	s.spawn("MireMother", 0, 0)
	f := s.frame()
	before := screenshotWith(t, r, f)
	r.Cue(cue.Cue{Kind: cue.Warning, At: physics.V(0, 1), Size: 2, Ticks: clock.Second}, f.Seconds)
	after, red := screenshotWith(t, r, f), func(c color.RGBA) bool { return c.R > 160 && int(c.R) > 3*int(c.G)/2 }
	for _, rim := range []physics.Vec{{Y: 2.95}, {Y: -0.95}} {
		if area := patch(rim.X, rim.Y, 0.25); after.having(area, red) < before.having(area, red)+30 {
			t.Errorf("at %v, %d pixels of the rim show", rim, after.having(area, red))
		}
	}
}

func TestEachEffectOfAFightShows(t *testing.T) {
	s, r := meadow(), New()
	player := s.spawn(entity.Player, 1, 1).ID
	f := s.frame()
	bare := screenshotWith(t, r, f)
	for _, kind := range []cue.Kind{
		cue.Spikes, cue.Frost, cue.Venom, cue.Flame, cue.Shard, cue.Spit, cue.Ember, cue.Parry, cue.Break, cue.Fall,
		cue.Phase, cue.Perk, cue.Rested, cue.Cast, cue.Bite, cue.Catch, cue.KeyFound, cue.Unlock,
	} {
		r.Cue(cue.Cue{Kind: kind, To: physics.V(-2, 0), Who: player, Prefab: "Boar", Size: 1.5, Ticks: clock.Second}, f.Seconds-0.2)
		if n := screenshotWith(t, r, f).changed(bare, everywhere); n < 30 {
			t.Errorf("%s changes only %d pixels", kind, n)
		}
		r.effects.Expire(f.Seconds + 5)
	}
}

func TestAMissileEndsInWhateverItHits(t *testing.T) {
	for from, flies := range map[physics.Vec]bool{{X: -2}: false, {X: -2, Y: 1}: true} {
		s, r := meadow(), New()
		f := s.frame()
		bare := screenshotWith(t, r, f)
		r.Cue(cue.Cue{Kind: cue.Ember, At: physics.V(-4, 0), To: physics.V(4, 0), Ticks: clock.Second}, f.Seconds-0.9)
		r.Cue(cue.Cue{Kind: cue.Hit, At: physics.V(-1.5, 0), To: from, By: 1}, f.Seconds-0.6)
		if n := screenshotWith(t, r, f).changed(bare, everywhere); (n > 0) != flies {
			t.Errorf("after a hit from %v, it shows on %d pixels", from, n)
		}
	}
}

func TestALargeCreatureNeverHidesAPlayer(t *testing.T) {
	for _, behind := range []float64{0.02, 0.2, 0.5, 1, 2} {
		s, r := meadow(), New()
		s.spawn("RimeWyrm", 0, 0)
		alone := still(t, r, s.frame())
		s.spawn(entity.Player, 1.2, -behind)
		if n := still(t, r, s.frame()).changed(alone, patch(1.2, -behind-0.9, 0.2)); n < 100 {
			t.Errorf("%v m behind it, %d pixels of their chest show", behind, n)
		}
	}
}

func TestAFallenPlayerCallsForHelpOnlyWhileItCanCome(t *testing.T) {
	s, r := meadow(), New()
	empty := still(t, r, s.frame())
	viking := s.spawn(entity.Player, 0, 0)
	for _, viking.Act = range []entity.Act{entity.Downed, entity.Dying} {
		if n := still(t, r, s.frame()).changed(empty, patch(0, -1.6, 0.3)); (n > 100) != (viking.Act == entity.Downed) {
			t.Errorf("for act %d the sign shows on %d pixels", viking.Act, n)
		}
	}
}
