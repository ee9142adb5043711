package invariant

import (
	"fmt"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

const (
	// maxStride is more than a body covers in a step by its own moves, in metres.
	maxStride = 1.5
	// solidShare is the part of a body's radius that no solid may come within. A body
	// may brush one, as when a gate swings shut, until its next move pushes it clear.
	solidShare = 0.25
)

// body is a player who is on or a creature that is awake, in this step and the one before.
type body struct {
	id          entity.ID
	now, before bodyState
	// fresh is set if it was not there before, and then the two states are the same.
	fresh bool
	// gone is set once a creature has left the world.
	gone     bool
	revision uint32
	seen     int
	// bonds are a player's, as of the last check.
	bonds ranks
	// fell is when a player who lies fallen did, and zero for one who stands.
	fell   clock.Tick
	raider bool
}

type bodyState struct {
	at      physics.Vec
	act     entity.Act
	profile *entity.Profile
}

func (b *body) String() string {
	return fmt.Sprintf("%s %d at %.1f %.1f", b.now.profile.Prefab, b.id, b.now.at.X, b.now.at.Y)
}

func (b *body) isPlayer() bool { return b.now.profile.Prefab == entity.Player }

func (b *body) jumped() bool { return b.now.at.DistSq(b.before.at) > maxStride*maxStride }

// bodies follows every body from step to step.
type bodies struct {
	byID map[entity.ID]*body
	// present are in the world's own order, and vanished were present a step ago.
	present, vanished []*body
	// lastID is the last that had been drawn before this step, and drawn the last since.
	lastID, drawn entity.ID
	step          int
	sightings     []world.Sighting
}

func (bs *bodies) update(w *world.World) {
	if bs.byID == nil {
		bs.byID = map[entity.ID]*body{}
	}
	for _, b := range bs.vanished {
		delete(bs.byID, b.id)
	}
	bs.step++
	bs.lastID, bs.drawn = bs.drawn, w.LastID()
	bs.sightings = w.AwakeCreatures(w.Players(bs.sightings[:0]))
	bs.vanished, bs.present = append(bs.vanished[:0], bs.present...), bs.present[:0]
	for _, seen := range bs.sightings {
		bs.present = append(bs.present, bs.see(w, seen))
	}
	bs.vanished = slices.DeleteFunc(bs.vanished, func(b *body) bool { return b.seen == bs.step })
	for _, b := range bs.vanished {
		_, _, there := w.Creature(b.id)
		b.before, b.fresh, b.gone = b.now, false, !there && !b.isPlayer()
		if there { // it has gone to sleep, perhaps far away
			b.now.at, _, _ = w.Locate(b.id)
			b.now.profile = new(w.Profile(b.id))
		}
	}
}

func (bs *bodies) see(w *world.World, seen world.Sighting) *body {
	id := seen.Pose.ID
	b, known := bs.byID[id]
	if !known {
		b = &body{id: id, raider: w.Raider(id)}
		bs.byID[id] = b
	}
	b.before, b.fresh, b.seen = b.now, !known, bs.step
	b.now.at, b.now.act = seen.Pose.At, seen.Pose.Act
	if b.fresh || seen.Revision != b.revision {
		b.now.profile, b.revision = new(w.Profile(id)), seen.Revision
	}
	if b.fresh {
		b.before = b.now
	}
	if b.fresh && seen.Player {
		b.bonds = ranksOf(w, id)
	}
	return b
}

// checkBodies looks at each body as it arrives somewhere, and at all of them once a second.
func (c *Checker) checkBodies() {
	defs, land := c.world.Content(), c.world.Land()
	everyone := !c.in.Paused && c.world.Tick()%clock.Second == 0
	for _, b := range c.bodies.present {
		born, joined := b.fresh && b.id > c.bodies.lastID, b.fresh && b.isPlayer()
		arrived := born || joined || b.jumped()
		if !arrived && !everyone {
			continue
		}
		profile := b.now.profile
		kind := defs.Creature(profile.Prefab)
		if kind != nil && kind.Tameable != nil && profile.Mount != 0 {
			c.require(profile.Care.Tamed || b.before.profile.Care.Tamed, OnlyTamesAboard, "%v is wild, and on a boat", b)
		}
		if profile.Mount != 0 || b.now.act == entity.Sleeping || kind != nil && kind.Vehicle() {
			continue
		}
		core := physics.Circle(b.now.at, solidShare*defs.Radius(profile.Prefab))
		for solid := range land.Space.Overlapping(core, physics.Solid) {
			thing, _ := c.world.Thing(entity.ID(solid.Owner))
			c.require(false, BodiesFree, "%v is in %s %d", b, thing.Prefab, thing.ID)
		}
		if arrived && land.Terrain.At(b.now.at).Wet() && !c.steppedOff(b) && !c.sentByAdmin() {
			c.require(false, ArrivalsDry, "%v has come from %.1f %.1f", b, b.before.at.X, b.before.at.Y)
		}
	}
}

// steppedOff reports whether a body may have just left a boat or a mount, which it may have got on in the same step.
func (c *Checker) steppedOff(b *body) bool {
	const maxStep = 9 // metres
	carried := b.before.profile.Mount != 0 || b.before.profile.Driver != 0
	for player, asked := range c.granted() {
		switch asked := asked.(type) {
		case intent.Use:
			carried = carried || player == b.id && c.bodies.byID[asked.Target] != nil
		case intent.Tend:
			carried = carried || player == b.id && asked.Action == intent.Ride
		}
	}
	return carried && b.now.at.Dist(b.before.at) < maxStep
}

// sentByAdmin reports whether a console line of this step puts a body where an admin says.
func (c *Checker) sentByAdmin() bool { return c.commanded(console.Goto, console.Spawn) }

func (c *Checker) commanded(verbs ...console.Verb) bool {
	for _, asked := range c.granted() {
		if line, ok := asked.(intent.Console); ok {
			if command, _ := console.Parse(line.Line); slices.Contains(verbs, command.Verb) {
				return true
			}
		}
	}
	return false
}
