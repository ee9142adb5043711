package wire

import (
	"encoding/binary"
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// SnapshotEvery is the number of ticks from one snapshot to the next.
const SnapshotEvery = 2

// Snapshot is a host's datagram: its clocks, the exact state of the player's own
// body, and the actors that most need telling of.
type Snapshot struct {
	// Serial counts a connection's snapshots from 1.
	Serial uint32
	Tick   clock.Tick
	Time   clock.WorldTime
	Now    clock.WallTime
	Paused bool
	// Motion is the result of every move up to the one numbered Applied.
	Motion  entity.Motion
	Applied uint32
	Deltas  []PoseDelta
}

const (
	pausedBit = 1 << iota
	windedBit
)

// Append adds the snapshot's bytes to dst. Further changes may be appended to the result.
func (s *Snapshot) Append(dst []byte) []byte {
	body, can := &s.Motion.Body, &s.Motion.Ability
	for _, field := range [...]uint32{s.Serial, s.Applied, uint32(s.Motion.Epoch)} {
		dst = binary.AppendUvarint(dst, uint64(field))
	}
	for _, clock := range [...]int64{int64(s.Tick), int64(s.Time), int64(s.Now)} {
		dst = binary.AppendVarint(dst, clock)
	}
	dst = append(dst, bitIf(s.Paused, pausedBit)|bitIf(body.Winded, windedBit), body.RecoveryDelay, body.Roll, byte(body.Act), byte(can.Mode))
	for _, field := range floatFields(&s.Motion) {
		dst = appendFloat(dst, *field)
	}
	for _, change := range s.Deltas {
		dst = change.Append(dst)
	}
	return dst
}

// Decode fills the snapshot from a datagram, reusing its slice.
func (s *Snapshot) Decode(datagram []byte) error {
	in := scanner{rest: datagram}
	body, can := &s.Motion.Body, &s.Motion.Ability
	s.Serial, s.Applied, s.Motion.Epoch = in.uint32(), in.uint32(), uint16(in.unsigned(math.MaxUint16))
	s.Tick, s.Time, s.Now = clock.Tick(in.signed()), clock.WorldTime(in.signed()), clock.WallTime(in.signed())
	flags := in.byte()
	s.Paused, body.Winded = flags&pausedBit != 0, flags&windedBit != 0
	body.RecoveryDelay, body.Roll, body.Act, can.Mode = in.byte(), in.byte(), act(in.byte()), entity.MoveMode(in.byte())
	for _, field := range floatFields(&s.Motion) {
		*field = in.float(maxCount)
	}
	in.require(onMap(body.At) && max(body.Push.Len(), math.Abs(can.Walk), math.Abs(can.Run), math.Abs(can.Radius)) <= maxScale)
	for s.Deltas = s.Deltas[:0]; len(in.rest) > 0; {
		s.Deltas = append(s.Deltas, scanDelta(&in))
	}
	return in.err()
}

func floatFields(m *entity.Motion) [11]*float64 {
	body, can := &m.Body, &m.Ability
	return [...]*float64{
		&body.At.X, &body.At.Y, &body.Facing, &body.Push.X, &body.Push.Y, &body.Stamina,
		&can.Radius, &can.Walk, &can.Run, &can.MaxStamina, &m.Health,
	}
}

// act keeps a strange number from reaching the tables that acts index.
func act(b byte) entity.Act { return min(entity.Act(b), entity.LastAct) }

// QuantizedPose is a pose, rounded as a snapshot carries it.
type QuantizedPose struct {
	x, y                int32
	facing, act, health uint8
}

const (
	stepsPerMetre  = 64
	radiansPerStep = 2 * math.Pi / 256
)

// Quantize returns the quantized pose nearest to a pose.
func Quantize(pose *entity.Pose) QuantizedPose {
	return QuantizedPose{
		x:      int32(math.Floor(float64(pose.At.X*stepsPerMetre) + 0.5)),
		y:      int32(math.Floor(float64(pose.At.Y*stepsPerMetre) + 0.5)),
		facing: uint8(int(math.Floor(pose.Facing/radiansPerStep + 0.5))),
		act:    uint8(pose.Act),
		health: pose.Health,
	}
}

// Pose returns it as the pose of an actor.
func (s QuantizedPose) Pose(id entity.ID) entity.Pose {
	at := physics.V(float64(s.x), float64(s.y)).Scale(1.0 / stepsPerMetre)
	return entity.Pose{ID: id, At: at, Facing: float64(int8(s.facing)) * radiansPerStep, Act: act(s.act), Health: s.health}
}

// SnapshotHistory is the number of snapshots that both ends remember. A change's base
// is less than that many snapshots old.
const SnapshotHistory = 32

// PoseDelta is an actor's quantized pose, told as a difference from one that the client has.
type PoseDelta struct {
	Actor entity.ID
	// Age says how many snapshots ago the base was sent. With an Age of zero
	// the base is the zero QuantizedPose.
	Age   uint8
	delta QuantizedPose
}

// Diff returns the change from base to now.
func Diff(actor entity.ID, age uint8, base, now QuantizedPose) PoseDelta {
	return PoseDelta{actor, age, QuantizedPose{now.x - base.x, now.y - base.y, now.facing - base.facing, now.act - base.act, now.health - base.health}}
}

// From returns the pose that the change makes of its base.
func (c PoseDelta) From(base QuantizedPose) QuantizedPose {
	d := c.delta
	return QuantizedPose{base.x + d.x, base.y + d.y, base.facing + d.facing, base.act + d.act, base.health + d.health}
}

// These share a byte with a change's age, and say which parts follow.
const (
	movedBit = SnapshotHistory << iota
	turnedBit
	stateBit
)

// Append adds the change's bytes to those of a snapshot.
func (c PoseDelta) Append(dst []byte) []byte {
	d := c.delta
	moved, turned, state := d.x != 0 || d.y != 0, d.facing != 0, d.act != 0 || d.health != 0
	dst = binary.AppendUvarint(dst, uint64(c.Actor))
	dst = append(dst, c.Age|bitIf(moved, movedBit)|bitIf(turned, turnedBit)|bitIf(state, stateBit))
	if moved {
		dst = binary.AppendVarint(binary.AppendVarint(dst, int64(d.x)), int64(d.y))
	}
	if turned {
		dst = append(dst, d.facing)
	}
	if state {
		dst = append(dst, d.act, d.health)
	}
	return dst
}

func scanDelta(in *scanner) PoseDelta {
	c := PoseDelta{Actor: entity.ID(in.unsigned(math.MaxUint64))}
	parts := in.byte()
	c.Age = parts % SnapshotHistory
	if parts&movedBit != 0 {
		c.delta.x, c.delta.y = int32(in.signed()), int32(in.signed())
	}
	if parts&turnedBit != 0 {
		c.delta.facing = in.byte()
	}
	if parts&stateBit != 0 {
		c.delta.act, c.delta.health = in.byte(), in.byte()
	}
	return c
}
