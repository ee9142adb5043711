package wire

import (
	"flag"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Every run tries the same cases, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

var anyPose = rapid.Custom(func(t *rapid.T) entity.Pose {
	metres := rapid.Float64Range(-terrain.Extent, terrain.Extent)
	return entity.Pose{
		At:     physics.V(metres.Draw(t, "x"), metres.Draw(t, "y")),
		Facing: rapid.Float64Range(-7, 7).Draw(t, "facing"),
		Act:    entity.Act(rapid.IntRange(0, int(entity.Calling)).Draw(t, "act")),
		Health: rapid.Byte().Draw(t, "health"),
	}
})

func sampleSnapshot() Snapshot {
	body := entity.Body{At: physics.V(math.Pi, -1000.1), Facing: 2.2, Push: physics.V(0.1, 0), Stamina: 33.3, RecoveryDelay: 2, Roll: 3, Winded: true, Act: entity.Dodging}
	return Snapshot{
		Serial: 900, Tick: 1 << 33, Time: 27000, Now: 1_800_000_000_000, Paused: true, Applied: 77,
		Motion: entity.Motion{Body: body, Ability: movement.OnFoot(0, 100), Health: 49.5, Epoch: 65535},
		Deltas: []PoseDelta{Diff(12, 0, QuantizedPose{}, Quantize(&entity.Pose{At: physics.V(5, 6), Health: 255}))},
	}
}

func TestASnapshotCarriesOwnMotionExactly(t *testing.T) {
	sent, got := sampleSnapshot(), Snapshot{}
	if err := got.Decode(sent.Append(nil)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, sent)
	}
}

func TestASnapshotWithAWildNumberIsRefused(t *testing.T) {
	for _, wild := range []float64{math.NaN(), math.Inf(-1), 1e5} {
		sent := sampleSnapshot()
		sent.Motion.Ability.Run = wild
		if new(Snapshot).Decode(sent.Append(nil)) == nil {
			t.Errorf("a speed of %v was taken", wild)
		}
	}
}

func TestAChangeFromAnyBaseGivesThePoseToACentimetre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := anyPose.Draw(t, "before"), anyPose.Draw(t, "after")
		age := rapid.ByteRange(0, SnapshotHistory-1).Draw(t, "age")
		sent, got := Snapshot{Deltas: []PoseDelta{Diff(5, age, Quantize(&before), Quantize(&after))}}, Snapshot{}
		if err := got.Decode(sent.Append(nil)); err != nil {
			t.Fatal(err)
		}
		pose := got.Deltas[0].From(Quantize(&before)).Pose(5)
		turn := math.Remainder(pose.Facing-after.Facing, 2*math.Pi)
		if got.Deltas[0].Age != age || pose.At.Dist(after.At) > 0.012 || math.Abs(turn) > 0.013 || pose.Act != after.Act || pose.Health != after.Health {
			t.Fatalf("got %+v", pose)
		}
	})
}

func TestAWalkingActorCostsFiveBytes(t *testing.T) {
	before, after := entity.Pose{At: physics.V(900, -900)}, entity.Pose{At: physics.V(900.3, -900.3)}
	if got := Diff(5000, 3, Quantize(&before), Quantize(&after)).Append(nil); len(got) != 5 {
		t.Errorf("it costs %d", len(got))
	}
}

func TestAnyInputFitsADatagramAndComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		move := rapid.OneOf(rapid.Just(intent.Move{X: 127}), rapid.Make[intent.Move]())
		sent := Input{Seen: rapid.Make[Acks]().Draw(t, "seen"), Epoch: 9, First: 1 << 30, Moves: rapid.SliceOfN(move, 0, MaxMoves).Draw(t, "moves")}
		var got Input
		datagram := sent.Append(nil)
		if err := got.Decode(datagram); err != nil || len(datagram) > maxDatagram {
			t.Fatalf("%d bytes, %v", len(datagram), err)
		}
		if got.Seen != sent.Seen || got.Epoch != sent.Epoch || got.First != sent.First || !slices.Equal(got.Moves, sent.Moves) {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestAnInputWithTooManyMovesIsRefused(t *testing.T) {
	sent := Input{Moves: make([]intent.Move, MaxMoves+1)}
	if new(Input).Decode(sent.Append(nil)) == nil {
		t.Error("it was taken")
	}
}

func TestAcksRememberGapsAndForgetTheOld(t *testing.T) {
	var seen Acks
	for _, serial := range []uint32{1, 9, 10, 40} {
		seen.Add(serial)
	}
	for serial, want := range map[uint32]bool{1: false, 8: false, 9: true, 10: true, 39: false, 40: true, 41: false} {
		if seen.Has(serial) != want {
			t.Errorf("Has(%d) is not %v", serial, want)
		}
	}
}
