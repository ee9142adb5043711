package client

import (
	"testing"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func TestAMoveShowsAtOnceAndIsRepeatedUntilAnswered(t *testing.T) {
	p := playing(t)
	p.steer(east, 15)
	p.expectAt("the player", p.View().Actor(me).At, physics.V(34, 32))
	if input := p.lastInput(); input.First != 1 || len(input.Moves) != 15 {
		t.Errorf("sent %+v", input)
	}

	p.state.Applied, p.state.Motion.Body.At.X = 12, 33.6
	p.snapshot()
	p.expectAt("the player", p.View().Motion.Body.At, physics.V(34, 32))
	if input := p.lastInput(); input.First != 13 || len(input.Moves) != 3 || p.Settled() {
		t.Errorf("sent %+v", input)
	}
}

func TestAnIdlePlayerSendsNothing(t *testing.T) {
	p := playing(t)
	p.steer(intent.Move{Aim: 9}, 10)
	p.snapshot()
	if packets, _ := p.host.Receive(); len(packets) > 0 || !p.Settled() {
		t.Errorf("sent %v", packets)
	}
}

func TestPredictionMeetsTheWallsOfTheReplica(t *testing.T) {
	p := playing(t)
	p.send(wire.Thing{ID: 9, Prefab: "Rock", At: physics.V(35, 32)})
	p.steer(east, 30)
	if x := p.View().Motion.Body.At.X; x > 34 {
		t.Errorf("walked into the rock, to %v", x)
	}
	p.send(wire.ThingGone{ID: 9})
	p.steer(east, 30)
	if x := p.View().Motion.Body.At.X; x < 37 || len(p.View().Things) > 0 {
		t.Errorf("stopped at %v by a rock that is gone", x)
	}
}

func TestPredictionWaitsForGroundThatHasNotArrived(t *testing.T) {
	p := playing(t)
	p.state.Motion.Body.At.X = terrain.ZoneSize - overhang - 1
	p.snapshot()
	p.steer(east, 30)
	if x := p.View().Motion.Body.At.X; x > terrain.ZoneSize-overhang {
		t.Fatalf("walked on to %v", x)
	}
	p.send(wire.Zone{ID: terrain.ZoneOf(physics.V(70, 32))})
	p.steer(east, 30)
	if x := p.View().Motion.Body.At.X; x < terrain.ZoneSize-overhang+3 {
		t.Errorf("still waiting at %v", x)
	}
}

func TestPredictionWaitsForASilentOrPausedHost(t *testing.T) {
	p := playing(t)
	p.steer(east, 2*wire.MaxMoves)
	p.expectAt("with a silent host, the player", p.View().Motion.Body.At, physics.V(44, 32))

	p = playing(t)
	p.state.Paused = true
	p.snapshot()
	p.steer(east, 10)
	p.expectAt("in a pause, the player", p.View().Motion.Body.At, physics.V(32, 32))
}

func TestASmallCorrectionIsSmoothedInThePictureAlone(t *testing.T) {
	p := playing(t)
	p.Frame(0, 1)
	p.state.Motion.Body.At.Y = 32.5
	p.snapshot()
	p.Frame(0, 1)
	p.expectAt("the body", p.View().Motion.Body.At, physics.V(32, 32.5))
	p.expectAt("the picture", p.View().Actor(me).At, physics.V(32, 32))
	p.Frame(errorHalfLife, 1)
	p.expectAt("the picture", p.View().Actor(me).At, physics.V(32, 32.25))
	if got := p.Stats().WorstCorrection; got != 0.5 {
		t.Errorf("the worst correction is %v", got)
	}
}

func TestATripNeverRubberBands(t *testing.T) {
	p := playing(t)
	p.steer(east, 10)
	before := p.next()
	p.state.Motion.Epoch, p.state.Motion.Body.At = 1, physics.V(20, 20)
	arrival, after := p.next(entity.Pose{ID: me, At: physics.V(20, 20)}), p.next()

	p.host.SendDatagram(after)
	p.Poll()
	p.expectAt("ahead of the stream, the player", p.View().Motion.Body.At, physics.V(33.333, 32))
	p.host.SendOrdered(arrival)
	p.host.SendDatagram(before)
	p.Poll()
	p.Frame(0.01, 0.5)
	p.expectAt("the player", p.View().Actor(me).At, physics.V(20, 20))

	p.Steer(east)
	if input := p.lastInput(); input.Epoch != 1 || input.First != 11 || len(input.Moves) != 1 || p.Stats().WorstCorrection > 0 {
		t.Errorf("sent %+v, corrected by %v", input, p.Stats().WorstCorrection)
	}
}

func TestAMountIsPredictedUnderItsRider(t *testing.T) {
	p := playing(t)
	p.send(wire.ActorChanges{Profiles: []entity.Profile{{ID: me, Mount: other}, {ID: other, Prefab: "Lox", Driver: me}}})
	p.state.Motion.Ability = entity.Ability{Mode: entity.Mounted, Radius: 1.5, Walk: 6, Run: 9, MaxStamina: 100}
	p.snapshot(entity.Pose{ID: other, At: physics.V(32, 32)})
	p.steer(east, 30)
	p.expectAt("the rider", p.View().Actor(me).At, physics.V(38, 32))
	p.expectAt("the lox", p.View().Actor(other).At, physics.V(38, 32))
}

func TestAnIntentFollowsTheMovesBeforeItOnTheStream(t *testing.T) {
	p := playing(t)
	p.steer(east, 3)
	p.host.Receive()
	p.Do(intent.PickUp{})
	packets, _ := p.host.Receive()
	if len(packets) != 2 || !packets[0].Datagram || !packets[0].Ordered || packets[1].Datagram {
		t.Errorf("sent %v", packets)
	}
}
