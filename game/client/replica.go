package client

import (
	"cmp"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// replica is all that one connection has told of a world.
type replica struct {
	world   entity.WorldID
	known   view.View // but for the parts that the fields below keep
	land    *land
	actors  actorTable
	own     prediction
	display actorDisplay

	seen   wire.Acks
	ackDue bool // the host is waiting for an Input
	paused bool

	decoded wire.Snapshot
	encoded []byte
}

func newReplica(defs *content.Registry) *replica {
	return &replica{known: view.View{Content: defs, Overview: new(terrain.Overview)}, land: newLand(), own: prediction{first: 1}}
}

// complete reports whether the first snapshot has come, and so all that precedes it.
func (r *replica) complete() bool { return r.seen.Newest > 0 }

func (r *replica) view() view.View {
	view := r.known
	view.Terrain, view.Space, view.Things = r.land.Terrain, r.land.Space, r.land.things
	view.Motion, view.Actors = r.own.motion, r.display.actors
	return view
}

func (r *replica) apply(message wire.Message) {
	switch m := message.(type) {
	case wire.Challenge:
		r.world = m.World
	case wire.Welcome:
		r.known.WorldName = m.WorldName
	case wire.Overview:
		r.known.Overview = m.Unpack()
	case wire.Ground:
		r.land.Terrain[m.Zone] = m.Unpack()
	case wire.Zone:
		r.land.enter(r.known.Content, m)
	case wire.ZoneLeft:
		r.land.leave(m.ID)
	case wire.Thing:
		r.land.put(r.known.Content, entity.Thing(m))
	case wire.ThingGone:
		r.land.remove(m.ID)
	case wire.ActorChanges:
		r.actors.applyChanges(m)
		r.display.current = false
	case wire.Self:
		r.known.Self = view.Self(m)
	case wire.Journal:
		m.Tames = r.known.Journal.Tames
		r.known.Journal = view.Journal(m)
	case wire.Tames:
		r.known.Journal.Tames = m.From(r.known.Journal.Tames)
	case wire.Globals:
		r.known.Globals = view.Globals(m)
	case wire.Doors:
		r.known.Globals.Doors = changeDoors(r.known.Globals.Doors, m)
	case wire.Roster:
		r.known.Roster = m.Players
	case wire.RosterPositions:
		for i, position := range m.Positions[:min(len(m.Positions), len(r.known.Roster))] {
			player := &r.known.Roster[i]
			player.At, player.PingMillis = physics.V(float64(position.X), float64(position.Y)), int(position.PingMillis)
			player.Health = position.Health
		}
	}
}

// addPing also forgets the pings of those who have left, so that there are never more than players.
func (r *replica) addPing(by entity.ID, at physics.Vec) {
	r.known.Pings = slices.DeleteFunc(slices.Clone(r.known.Pings), func(old view.Ping) bool { return old.By == by || r.known.Fellow(old.By) == nil })
	r.known.Pings = append(r.known.Pings, view.Ping{By: by, At: at, Made: r.known.Tick})
}

func changeDoors(doors []view.Door, change wire.Doors) []view.Door {
	doors = slices.DeleteFunc(slices.Clone(doors), func(old view.Door) bool {
		return slices.Contains(change.Closed, old.Caster) ||
			slices.ContainsFunc(change.Opened, func(door view.Door) bool { return door.Caster == old.Caster })
	})
	doors = append(doors, change.Opened...)
	slices.SortFunc(doors, func(a, b view.Door) int { return cmp.Compare(a.Caster, b.Caster) })
	return doors
}

// snapshot applies a snapshot unless it is out of date. Joining and trips take
// effect only by a snapshot on the stream, behind the ground that they lead to.
func (r *replica) snapshot(packet wire.Packet) error {
	s := &r.decoded
	if err := s.Decode(packet.Bytes); err != nil {
		return err
	}
	arrival := !r.complete() || s.Motion.Epoch != r.own.motion.Epoch
	if s.Serial <= r.seen.Newest || arrival && !packet.Ordered {
		return nil
	}
	if err := r.actors.applyPoses(s); err != nil {
		return err
	}
	r.known.Tick, r.known.Time, r.known.Now, r.paused = s.Tick, s.Time, s.Now, s.Paused
	if arrival {
		r.own.arrive(s.Motion)
		r.display.reset()
	} else {
		r.own.reconcile(s.Motion, s.Applied, r.land)
	}
	r.seen.Add(s.Serial)
	r.display.current = false
	r.ackDue = r.ackDue || len(s.Deltas) > 0 || len(r.own.pending) > 0
	return nil
}

func (r *replica) steer(move intent.Move, conn *wire.Conn) {
	if r.own.predict(move, r.land, r.paused) {
		conn.SendDatagram(r.input())
	}
	if !r.display.drawn() {
		r.showNewest()
	}
}

func (r *replica) acknowledge(conn *wire.Conn) {
	if r.ackDue {
		conn.SendDatagram(r.input())
	}
}

// commitMoves puts the unacknowledged moves on the stream, so that the intent
// that follows is judged from where the player saw themselves stand.
func (r *replica) commitMoves(conn *wire.Conn) {
	if len(r.own.pending) > 0 {
		conn.SendOrdered(r.input())
	}
}

func (r *replica) input() []byte {
	input := wire.Input{Seen: r.seen, Epoch: r.own.motion.Epoch, First: r.own.first, Moves: r.own.pending}
	r.encoded, r.ackDue = input.Append(r.encoded[:0]), false
	return r.encoded
}
