package world

import (
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// CreatureRecord is all there is to a creature, cart or boat.
type CreatureRecord struct {
	ID     entity.ID   `cbor:"1,keyasint"`
	At     physics.Vec `cbor:"4,keyasint"`
	Aboard entity.ID   `cbor:"21,keyasint,omitempty"`
	Facing float64     `cbor:"5,keyasint,omitempty"`
	Push   physics.Vec `cbor:"6,keyasint,omitzero"`
	Damage float64     `cbor:"7,keyasint,omitempty"`

	// Busy is what it does, standing still, until BusyUntil.
	Busy      entity.Act   `cbor:"14,keyasint,omitempty"`
	BusyUntil clock.Tick   `cbor:"15,keyasint,omitempty"`
	Swing     combat.Swing `cbor:"13,keyasint,omitzero"`

	Mind creature.Mind `cbor:"8,keyasint"`
	Dice rand.PCG      `cbor:"9,keyasint"`
	// Path holds the waypoints to PathTo, and is searched again from RetryAt on.
	Path    []physics.Vec `cbor:"10,keyasint,omitempty"`
	PathTo  physics.Vec   `cbor:"11,keyasint,omitzero"`
	RetryAt clock.Tick    `cbor:"12,keyasint,omitempty"`

	Taming creature.TamingState `cbor:"16,keyasint,omitzero"`
	// Tameness is the state of Keeping's component. It is set in saves alone.
	Tameness domestication.State `cbor:"17,keyasint,omitzero"`

	Prefab entity.Prefab `cbor:"2,keyasint"`
	Name   string        `cbor:"3,keyasint,omitempty"`
	// Den is one more than the index of the den that it belongs to.
	Den int `cbor:"18,keyasint,omitempty"`
	// Prowls is set on one that came with the night, and goes with it.
	Prowls bool            `cbor:"19,keyasint,omitempty"`
	Cargo  inventory.Slots `cbor:"20,keyasint,omitempty"`
	// Seat is its place on the boat that it is Aboard.
	Seat int `cbor:"22,keyasint,omitempty"`
	// SinksAt is when a boss sinks back, unless he is fought before then.
	SinksAt clock.Tick `cbor:"30,keyasint,omitempty"`
}

// beast is a creature, cart or boat in play. What every phase of a step reads
// comes first, here and in the record, so that it shares a few cache lines.
type beast struct {
	kind       *content.CreatureKind
	driver     *player
	collider   physics.Handle
	profileRev uint32
	plain      bool // nobody has touched it: its profile has only its ID and prefab
	unsaved    bool
	gone       bool
	leeway     clearance
	CreatureRecord

	rng *rand.Rand // draws from Dice
	// keeper is the player whose list of tames it is on.
	keeper  *player
	profile entity.Profile
}

func (b *beast) outline() physics.Shape { return physics.Circle(b.At, b.kind.Radius) }

func (b *beast) presence() entity.Presence {
	return entity.Presence{ID: b.ID, Prefab: b.Prefab, At: b.At, Radius: b.kind.Radius}
}

func (b *beast) called() text.Message { return text.Called(b.Prefab, b.Name) }

func (b *beast) traits() creature.Traits {
	if b.plain {
		return creature.TraitsOf(entity.NoTemperament) // without a read of its keeping
	}
	return creature.TraitsOf(b.Taming.Temperament)
}

func (b *beast) maxHealth() float64 { return b.kind.Health * b.traits().Health }

func (b *beast) mounted(maxStamina float64) entity.Ability {
	return creature.Mounted(b.kind.Radius, b.Taming.Temperament, maxStamina)
}

// free reports whether the creature is alive and moves by its own will.
func (b *beast) free() bool { return !b.gone && !b.kind.Vehicle() && b.driver == nil && b.Aboard == 0 }

func (w *World) busy(b *beast) bool { return w.head.Tick < b.BusyUntil }

func (w *World) downed(b *beast) bool { return b.Busy == entity.Downed && w.busy(b) }

func (w *World) occupy(b *beast, act entity.Act, ticks clock.Tick) {
	b.Busy, b.BusyUntil = act, w.head.Tick+ticks
}

// spawn makes a new creature, cart or boat, which takes its place for home.
func (w *World) spawn(prefab entity.Prefab, at physics.Vec) *beast {
	id := w.newID()
	b := w.admit(CreatureRecord{ID: id, Prefab: prefab, At: at, Mind: creature.Mind{Home: at}, Dice: w.dice(id, forMind, 0)})
	if b.kind.Container != nil {
		b.Cargo = make(inventory.Slots, b.kind.Container.Slots)
	}
	w.keepBeast(b)
	return b
}

// admit puts a record into every index.
func (w *World) admit(record CreatureRecord) *beast {
	b := &beast{CreatureRecord: record}
	b.rng, b.Path = rand.New(&b.Dice), slices.Grow(b.Path, usualWaypoints)
	b.Taming.Tameness.Restore(record.Tameness)
	b.Tameness = domestication.State{}
	w.creatures[b.ID] = b
	add(&w.zoneAt(b.At).creatures, b)
	w.embody(b)
	w.noteClaim(b)
	if b.kind.Boss != nil {
		add(&w.bosses, b)
	}
	w.publishBeast(b)
	return b
}

// embody gives a creature the kind and the collider of its prefab.
func (w *World) embody(b *beast) {
	b.kind, b.plain, b.leeway = w.content.Creature(b.Prefab), false, clearance{}
	w.crowd.Remove(b.collider)
	b.collider = w.crowd.Insert(physics.Collider{Shape: b.outline(), Layer: physics.Creature, Owner: uint64(b.ID)})
}

func (w *World) keepBeast(b *beast) {
	if !b.unsaved {
		b.unsaved = true
		w.unsaved.creatures = append(w.unsaved.creatures, b)
	}
}

func (w *World) relocate(b *beast, to physics.Vec) {
	if from, into := w.zoneAt(b.At), w.zoneAt(to); from != into {
		remove(&from.creatures, b)
		add(&into.creatures, b)
		if b.keeper != nil {
			remove(&from.tames, b)
			add(&into.tames, b)
		}
	}
	b.At = to
	w.crowd.Move(b.collider, to)
	w.keepBeast(b)
}

// despawn takes a creature out of the world, and whoever is on it off it.
func (w *World) despawn(b *beast) {
	for _, p := range w.online {
		if p.Mount == b.ID || p.drives == b {
			w.dismount(p)
		}
	}
	b.gone = true
	delete(w.creatures, b.ID)
	remove(&w.zoneAt(b.At).creatures, b)
	w.crowd.Remove(b.collider)
	w.leaveDen(b)
	w.listTame(b, nil)
	w.unsaved.gone = append(w.unsaved.gone, b.ID)
}

// takeAway despawns an animal, and leaves nothing of it but its saddle.
func (w *World) takeAway(b *beast) {
	w.despawn(b)
	if b.Taming.Saddled {
		w.dropSaddle(b)
	}
}

func (w *World) dropSaddle(b *beast) {
	w.scatter(b.saddle(), b.At, 0)
}

// saddle returns what comes off a saddled animal. It is nothing if a pack has since made the kind unfit to ride.
func (b *beast) saddle() entity.Stack {
	if b.kind.Rideable == nil {
		return entity.Stack{}
	}
	return entity.Stack{Item: b.kind.Rideable.Saddle, Count: 1}
}

// beastsNear returns the creatures that touch a disc, by rising ID. The slice
// is valid until the next call.
func (w *World) beastsNear(at physics.Vec, radius float64) []*beast {
	s := &w.scratch
	s.colliders = w.crowd.Overlap(physics.Circle(at, radius), physics.Creature, s.colliders[:0])
	s.beasts = s.beasts[:0]
	for _, collider := range s.colliders {
		s.beasts = append(s.beasts, w.creatures[entity.ID(collider.Owner)])
	}
	slices.SortFunc(s.beasts, byID)
	return s.beasts
}
