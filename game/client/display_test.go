package client

import (
	"math"
	"testing"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

var boar = wire.ActorChanges{Profiles: []entity.Profile{{ID: other, Prefab: "Boar"}}}

func boarAt(x float64) entity.Pose { return entity.Pose{ID: other, At: physics.V(x, 0)} }

// drawBoar draws the four frames between two snapshots, and returns the boar's x in each.
func (p *mockHost) drawBoar() (xs []float64) {
	for range 4 {
		p.Frame(1.0/60, 0)
		xs = append(xs, p.View().Actor(other).At.X)
	}
	return xs
}

func TestOthersMoveSteadilyAcrossALostSnapshot(t *testing.T) {
	p := playing(t)
	p.send(boar)
	var xs []float64
	for i := range 60 {
		if pose := boarAt(float64(i) * 0.25); i%10 == 7 {
			p.next(pose)
		} else {
			p.snapshot(pose)
		}
		xs = append(xs, p.drawBoar()...)
	}
	for i := 30; i < len(xs); i++ {
		if step := xs[i] - xs[i-1]; math.Abs(step-0.0625) > 0.015 {
			t.Fatalf("frame %d moves the boar %.3f m", i, step)
		}
	}
	if speed := p.View().Actor(other).Speed; math.Abs(speed-3.75) > 0.1 {
		t.Errorf("its speed is %v", speed)
	}
}

func TestAnActorThatStoodLongSetsOffWithoutAJump(t *testing.T) {
	p := playing(t)
	p.send(boar)
	p.snapshot(boarAt(0))
	for range 50 {
		p.snapshot()
		p.drawBoar()
	}
	p.snapshot(boarAt(0.5))
	if first := p.drawBoar()[0]; first <= 0 || first > 0.1 {
		t.Errorf("its first frame is at %v", first)
	}
	for range 10 {
		p.snapshot()
		p.drawBoar()
	}
	if got := p.View().Actor(other); got.At.X != 0.5 || got.Speed != 0 {
		t.Errorf("it came to rest as %+v", got)
	}
}

func TestATravellerIsNeverDrawnBetweenTheTwoEnds(t *testing.T) {
	p := playing(t)
	p.send(boar)
	for _, x := range []float64{0, 0, 0, 30, 30, 30, 30, 30} {
		p.snapshot(boarAt(x))
		for _, drawn := range p.drawBoar() {
			if drawn != 0 && drawn != 30 {
				t.Fatalf("it is drawn at %v", drawn)
			}
		}
	}
	p.expectAt("the boar", p.View().Actor(other).At, physics.V(30, 0))
}

func TestAnActorIsShownOnceItHasProfileAndPoseInEitherOrder(t *testing.T) {
	p := playing(t)
	p.snapshot(boarAt(3))
	if p.View().Actor(other) != nil {
		t.Fatal("it is shown with no profile")
	}
	p.send(boar)
	p.expectAt("the boar", p.View().Actor(other).At, physics.V(3, 0))

	p.send(wire.ActorChanges{Serial: p.state.Serial, Gone: []entity.ID{other}})
	p.snapshot(boarAt(4))
	if p.View().Actor(other) != nil {
		t.Fatal("a late pose brought it back")
	}
	p.send(wire.ActorChanges{Serial: p.state.Serial + 100})
	if len(p.replica.actors) != 1 {
		t.Error("it is remembered for ever")
	}
}

func TestASnapshotThatWasOvertakenIsIgnored(t *testing.T) {
	p := playing(t)
	p.send(boar)
	older := p.next(boarAt(1))
	p.snapshot(boarAt(2))
	p.host.SendDatagram(older)
	p.Poll()
	p.expectAt("the boar", p.View().Actor(other).At, physics.V(2, 0))
	if seen := p.lastInput().Seen; seen.Has(2) || !seen.Has(3) {
		t.Errorf("it acknowledged %+v", seen)
	}
}
