package host

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/view"
)

// playersPerRosterSecond slows the roster as it grows, so that it costs each
// client about the same whatever the number of players.
const playersPerRosterSecond = 50

// sharedState is what everyone has been told, wherever they are.
type sharedState struct {
	rules []byte

	globals  view.Globals
	revision uint64
	// withoutDoors is the message of the globals without their doors, for comparing.
	withoutDoors []byte

	rosterStale bool
	nextRoster  clock.Tick
}

// sendGlobals sends the globals when they change. Doors change far more often
// than the rest, so a change of doors alone goes as a difference.
func (h *Host) sendGlobals() {
	b := &h.shared
	revision := h.world.GlobalsRevision()
	if b.withoutDoors != nil && revision == b.revision {
		return
	}
	globals := h.world.Globals()
	doors := slices.SortedFunc(slices.Values(globals.Doors), func(a, b view.Door) int { return cmp.Compare(a.Caster, b.Caster) })
	globals.Doors = nil
	doorless := wire.Encode(wire.Globals(globals))
	globals.Doors = doors

	if !bytes.Equal(doorless, b.withoutDoors) {
		h.broadcast(wire.Encode(wire.Globals(globals)))
	} else if !slices.Equal(doors, b.globals.Doors) {
		h.broadcast(wire.Encode(diffDoors(b.globals.Doors, doors)))
	}
	b.globals, b.revision, b.withoutDoors = globals, revision, doorless
}

func diffDoors(before, after []view.Door) (change wire.Doors) {
	for _, door := range after {
		if !slices.Contains(before, door) {
			change.Opened = append(change.Opened, door)
		}
	}
	for _, old := range before {
		if !slices.ContainsFunc(after, func(door view.Door) bool { return door.Caster == old.Caster }) {
			change.Closed = append(change.Closed, old.Caster)
		}
	}
	return change
}

// sendRoster sends the whole roster if it has changed, and otherwise only where everyone is.
func (h *Host) sendRoster(now bool) {
	b := &h.shared
	if len(h.peers) == 0 || !now && h.steps < b.nextRoster {
		return
	}
	b.nextRoster = h.steps + clock.Second*clock.Tick(1+len(h.peers)/playersPerRosterSecond)
	roster := h.roster()
	if b.rosterStale || now {
		b.rosterStale = false
		h.broadcast(wire.Encode(roster))
		return
	}
	positions := make([]wire.RosterPosition, len(roster.Players))
	for i, player := range roster.Players {
		positions[i] = wire.RosterPosition{X: int16(player.At.X), Y: int16(player.At.Y), PingMillis: uint16(min(player.PingMillis, math.MaxUint16)), Health: player.Health}
	}
	h.broadcast(wire.Encode(wire.RosterPositions{Positions: positions}))
}

func (h *Host) roster() wire.Roster {
	entries := make([]view.RosterEntry, len(h.peers))
	for i, p := range h.peers {
		motion := h.world.Motion(p.id)
		at, health := motion.Body.At, min(max(motion.Health, 0)/max(h.world.Self(p.id).MaxHealth, 1), 1)
		at.X, at.Y = math.Round(at.X), math.Round(at.Y)
		entries[i] = view.RosterEntry{ID: p.id, Name: p.name, At: at, PingMillis: p.pingMillis(), Admin: p.admin, Health: uint8(math.Ceil(health * math.MaxUint8))}
	}
	return wire.Roster{Players: entries}
}

func (p *peer) pingMillis() int { return int(p.conn.RoundTrip().Milliseconds()) }
