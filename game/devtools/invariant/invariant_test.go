package invariant

import (
	"errors"
	"log/slog"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// scene is a watched world in which two players stand by a boar.
type scene struct {
	*testing.T
	world               *world.World
	checker             *Checker
	astrid, bjorn, boar entity.ID
}

func newScene(t *testing.T) *scene {
	s := &scene{T: t, world: world.New(contenttest.Base(), worldsave.Spec{Flat: true}, rules.Defaults(), slog.New(slog.DiscardHandler))}
	s.checker = New(s.world)
	edit := world.Editor(s.step)
	s.astrid = edit.Join(world.Arrival{Identity: entity.Identity{1}, Name: "Astrid", Admin: true})
	s.bjorn = edit.Join(world.Arrival{Identity: entity.Identity{2}, Name: "Bjorn"})
	s.step(s.typed("devcommands"))
	at := s.world.Motion(s.astrid).Body.At
	var placed, rock error
	s.boar, placed = edit.Place(world.Placement{Prefab: "Boar", At: at.Add(physics.V(0, 1.2)), By: s.astrid})
	_, rock = edit.Place(world.Placement{Prefab: "Rock", At: physics.V(40, 40), Size: 5})
	if err := errors.Join(placed, rock, edit.Flood(physics.Rect{Min: physics.V(-60, 30), Max: physics.V(-30, 60)})); err != nil {
		t.Fatal(err)
	}
	return s
}

// step lets the checker see all, and wants no violation.
func (s *scene) step(in world.Input) world.Output {
	out := s.world.Step(in)
	if err := errors.Join(s.checker.Check(in, out), s.checker.Audit()); err != nil {
		s.Fatal(err)
	}
	return out
}

// smuggle steps the world, and hides from the checker what asked for the change and what accounts for it.
func (s *scene) smuggle(in world.Input) error {
	out := s.world.Step(in)
	out.Refusals, out.Ledger = nil, nil
	return errors.Join(s.checker.Check(world.Input{}, out), s.checker.Audit())
}

func (s *scene) asked(asked intent.Intent) world.Input {
	return world.Input{Intents: []intent.Request{{Player: s.astrid, Intent: asked}}}
}

func (s *scene) typed(line string) world.Input { return s.asked(intent.Console{Line: line}) }

func TestWhatIsFairWithItsCauseIsAViolationWithout(t *testing.T) {
	for rule, deed := range map[Rule]func(*scene) world.Input{
		ItemsAccounted: func(s *scene) world.Input { return s.typed("give Wood 5") },
		MetalStays:     func(s *scene) world.Input { s.step(s.typed("give CopperOre 5")); return s.typed("goto 100 -100") },
		ArrivalsDry:    func(s *scene) world.Input { return s.typed("goto -45 45") },
		AnimalsKept: func(s *scene) world.Input {
			return s.asked(intent.Tend{Target: s.boar, Action: intent.GiveAway, To: s.bjorn})
		},
	} {
		t.Run(string(rule), func(t *testing.T) {
			honest, other := newScene(t), newScene(t)
			honest.step(deed(honest))
			expectBroken(t, rule, other.smuggle(deed(other)))
		})
	}
}

func TestABodyInARockIsAViolation(t *testing.T) {
	s := newScene(t)
	in := world.Input{Paused: true, Edits: []world.Edit{{Place: &world.Placement{Prefab: "Boar", At: physics.V(40, 40)}}}}
	s.step(s.typed("goto 40 30"))
	err := s.checker.Check(in, s.world.Step(in))
	expectBroken(t, BodiesFree, errors.Join(err, s.checker.Check(world.Input{}, s.world.Step(world.Input{Paused: true}))))
}

func TestAChangeThatACopyOfTheWorldLacksIsAViolation(t *testing.T) {
	s := newScene(t)
	for s.checker.reloaded.world == nil {
		s.step(world.Input{})
	}
	err := s.smuggle(s.asked(intent.Label{Target: s.boar, Text: "Gullin"}))
	for range compareAfter {
		err = errors.Join(err, s.smuggle(world.Input{}))
	}
	expectBroken(t, SavingIsLossless, err)
}

func expectBroken(t *testing.T, rule Rule, err error) {
	t.Helper()
	if violation, ok := errors.AsType[*ViolationError](err); !ok || violation.Rule != rule {
		t.Errorf("got %v, want it not to hold that %s", err, rule)
	}
}
