package invariant

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

func (s *scene) place(p world.Placement) entity.ID {
	id, err := world.Editor(s.step).Place(p)
	if err != nil {
		s.Fatal(err)
	}
	return id
}

func (s *scene) goTo(at physics.Vec) world.Input {
	return s.typed(fmt.Sprintf("goto %.2f %.2f", at.X, at.Y))
}

// descent stands Astrid before a barrow, out of harm's way, and returns the step that takes her down.
func (s *scene) descent() world.Input {
	stairs := s.place(world.Placement{Prefab: "Stairs_barrow", At: physics.V(100, 100)})
	s.step(s.typed("god"))
	s.step(s.goTo(physics.V(100, 102)))
	return s.asked(intent.Use{Target: stairs})
}

// below returns the first thing on the first floor whose kind passes a test.
func (s *scene) below(wanted func(*content.ThingKind) bool) entity.Thing {
	var all []entity.Thing
	for zone := range terrain.ZonesIn(s.world.Dungeons()[0].Floors[0].Layer.Bounds()) {
		all = s.world.ThingsIn(zone, all)
	}
	return all[slices.IndexFunc(all, func(t entity.Thing) bool { return wanted(s.world.Content().KindOf(&t)) })]
}

// forge steps the world, and shows the checker a changed account of it.
func (s *scene) forge(change func(*world.Input, *world.Output)) error {
	var in world.Input
	out := s.world.Step(in)
	change(&in, &out)
	return s.checker.Check(in, out)
}

func TestMetalChangesFloorsOnlyByStairs(t *testing.T) {
	honest, other := newScene(t), newScene(t)
	honest.step(honest.typed("give CopperOre 5"))
	honest.step(honest.descent())
	other.step(other.typed("give CopperOre 5"))
	expectBroken(t, MetalStays, other.smuggle(other.descent()))
}

func TestAPlayerBehindAGateWhoseKeyIsNotFoundIsShutIn(t *testing.T) {
	s := newScene(t)
	s.step(s.descent())
	behind := s.goTo(s.world.Dungeons()[0].Floors[0].Down)
	expectBroken(t, WayOut, errors.Join(s.checker.Check(behind, s.world.Step(behind)), s.checker.Audit()))

	key := s.below(func(k *content.ThingKind) bool { return k.Key })
	s.step(s.goTo(key.At.Add(physics.V(0, 1))))
	s.step(s.asked(intent.Use{Target: key.ID}))
	s.step(behind)
}

func TestAKeyPutBackWhileAGraveIsInsideIsAViolation(t *testing.T) {
	s := newScene(t)
	s.step(s.descent())
	key := s.below(func(k *content.ThingKind) bool { return k.Key })
	s.step(s.goTo(key.At.Add(physics.V(0, 1))))
	s.step(s.asked(intent.Use{Target: key.ID}))
	s.step(s.typed("give Wood 1"))
	s.step(s.typed("die"))
	expectBroken(t, RefillsWait, s.forge(func(_ *world.Input, out *world.Output) { out.Things = []entity.Thing{key} }))
}

// playUntil passes ticks until something is so.
func (s *scene) playUntil(so func() bool) {
	for waited := clock.Tick(0); !so(); waited++ {
		if waited > 2*clock.Minute {
			s.Fatal("it never came about")
		}
		if err := s.forge(func(*world.Input, *world.Output) {}); err != nil {
			s.Fatal(err)
		}
	}
}

func TestAFallenPlayerWhoActsOrLiesOnIsAViolation(t *testing.T) {
	s := newScene(t)
	s.step(s.typed("spawn Skeleton 4"))
	s.playUntil(func() bool { return s.world.Self(s.astrid).Fall.Fallen() })
	expectBroken(t, FallenLie, s.forge(func(in *world.Input, out *world.Output) {
		*in, out.Refusals = s.asked(intent.PickUp{}), []text.Key{""}
	}))
	s.checker.bodies.byID[s.astrid].fell -= longestFall
	expectBroken(t, FallenLie, s.forge(func(*world.Input, *world.Output) {}))
}

func TestRaidersWhoHurtWhatIsAnAbsentPlayersAreAViolation(t *testing.T) {
	s := newScene(t)
	bed := s.place(world.Placement{Prefab: "bed", At: physics.V(100, 100), By: s.astrid})
	wall := s.place(world.Placement{Prefab: "woodwall", At: physics.V(110, 100), By: s.bjorn})
	hen := s.place(world.Placement{Prefab: "Hen", At: physics.V(95, 100), By: s.bjorn})
	s.step(s.typed("god"))
	s.step(s.goTo(physics.V(100, 101.5)))
	s.step(s.asked(intent.Use{Target: bed}))
	s.step(s.typed("raid " + string(s.world.Content().Raids()[0])))
	s.playUntil(func() bool { return s.world.Raid().Wave > 0 })

	all := slices.Collect(s.world.Holders())
	raider := all[slices.IndexFunc(all, s.world.Raider)]
	blows := []cue.Cue{{Kind: cue.Hit, Who: hen, By: raider}, {Kind: cue.Chop, Who: wall}}
	land := func(blow cue.Cue) error {
		return s.forge(func(_ *world.Input, out *world.Output) {
			out.Cues = slices.Grow(out.Cues[:0], 1)[:1]
			out.Cues[0].Cue = blow
		})
	}
	if err := errors.Join(land(blows[0]), land(blows[1])); err != nil {
		t.Fatalf("while their owner is online: %v", err)
	}
	world.Editor(s.step).Leave(s.bjorn)
	for _, blow := range blows {
		expectBroken(t, AbsentSpared, land(blow))
	}
	s.checker.raid.began -= longestRaid
	expectBroken(t, RaidersGo, s.forge(func(*world.Input, *world.Output) {}))
}
