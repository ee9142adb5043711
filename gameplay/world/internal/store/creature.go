package store

import (
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Creature is a creature, cart or boat that may be changed in this step. Its place
// and prefab, which are indexed, change by [Store.MoveCreature] and [Store.SetPrefab].
type Creature struct {
	Kind *content.CreatureKind
	// Driver rides, steers or pulls it.
	Driver *Player
	// Random draws from RandomState. It is held by value, since a pointer would cost each thought a read of cold memory.
	Random rand.Rand
	// ProfileRevision rises whenever Published changes.
	ProfileRevision uint32
	// Untouched is set while its published profile has only what it was born with. It spares
	// a step from reading the taming state of thousands of wild animals.
	Untouched bool
	// ProfileStale is set, within the last phase of a step, on one whose Published is yet to be changed.
	ProfileStale      bool
	unsaved, edited   bool
	unhashed, removed bool
	// place is where it last was among its zone's residents, and dueAt the last tick for which it was listed as due.
	place      int32
	dueAt      clock.Tick
	hash       uint64
	openGround terrain.Area
	worldsave.CreatureRecord

	// Published is the profile that clients are given.
	Published entity.Profile
	// owner is the player whose list of tames it is on.
	owner *Player
}

// Ref returns a read-only handle, which may be kept.
func (c *Creature) Ref() CreatureRef { return CreatureRef{c} }

// Removed reports whether it has left the world.
func (c *Creature) Removed() bool { return c.removed }

// Outline returns the ground that it covers.
func (c *Creature) Outline() physics.Shape { return physics.Circle(c.At, c.Kind.Radius) }

// Presence returns the room that it takes up.
func (c *Creature) Presence() entity.Presence {
	return entity.Presence{ID: c.ID, Prefab: c.Prefab, At: c.At, Radius: c.Kind.Radius}
}

// Called returns its name, or else that of its kind.
func (c *Creature) Called() text.Message { return text.Called(c.Prefab, c.Name) }

// Traits returns what its temperament and stars make of it.
func (c *Creature) Traits() creature.Traits {
	if c.Untouched {
		return creature.TraitsOf(entity.NoTemperament).With(c.Stars)
	}
	return creature.TraitsOf(c.Taming.Temperament).With(c.Stars)
}

// MaxHealth returns its health when unhurt.
func (c *Creature) MaxHealth() float64 { return float64(c.Kind.Health * c.Traits().Health) }

// Free reports whether it is alive and moves by its own will.
func (c *Creature) Free() bool {
	return !c.removed && !c.Kind.Vehicle() && c.Driver == nil && c.Aboard == 0
}

// BusyAt reports whether it stands still, in some act, at a tick.
func (c *Creature) BusyAt(now clock.Tick) bool { return now < c.BusyUntil }

// DownedAt reports whether it lies downed at a tick.
func (c *Creature) DownedAt(now clock.Tick) bool { return c.Busy == entity.Downed && c.BusyAt(now) }

// HealthShare returns the share of its health that it has left.
func (c *Creature) HealthShare() float64 { return 1 - c.Damage/c.MaxHealth() }

// Occupy has it stand still, in an act, until a tick.
func (c *Creature) Occupy(act entity.Act, until clock.Tick) { c.Busy, c.BusyUntil = act, until }

// Allegiance returns the side that it is on.
func (c *Creature) Allegiance() creature.Allegiance {
	return creature.Allegiance{ID: c.ID, Nature: c.Kind.Nature, Keeper: c.Taming.Keeper, Tame: c.Taming.Tame(), Foe: c.Mind.Foe}
}

// Saddle returns the saddle that its kind wears, if it can be ridden.
func (c *Creature) Saddle() entity.Stack {
	if c.Kind.Rideable == nil {
		return entity.Stack{}
	}
	return entity.Stack{Item: c.Kind.Rideable.Saddle, Count: 1, State: c.SaddleState}
}

// CreatureRef is a read-only handle on a creature, cart or boat. [Store.Edit] opens it for changes.
type CreatureRef struct{ c *Creature }

// ID returns the creature's ID.
func (r CreatureRef) ID() entity.ID { return r.c.ID }

// At returns its place.
func (r CreatureRef) At() physics.Vec { return r.c.At }

// Kind returns its definition.
func (r CreatureRef) Kind() *content.CreatureKind { return r.c.Kind }

// Presence is [Creature.Presence].
func (r CreatureRef) Presence() entity.Presence { return r.c.Presence() }

// Outline is [Creature.Outline].
func (r CreatureRef) Outline() physics.Shape { return r.c.Outline() }

// Allegiance is [Creature.Allegiance].
func (r CreatureRef) Allegiance() creature.Allegiance { return r.c.Allegiance() }

// Free is [Creature.Free].
func (r CreatureRef) Free() bool { return r.c.Free() }

// Raids reports whether it came with a raid.
func (r CreatureRef) Raids() bool { return r.c.Raids }

// Removed is [Creature.Removed].
func (r CreatureRef) Removed() bool { return r.c.removed }

// DownedAt is [Creature.DownedAt].
func (r CreatureRef) DownedAt(now clock.Tick) bool { return r.c.DownedAt(now) }

// Health returns the health that it has left.
func (r CreatureRef) Health() float64 { return r.c.MaxHealth() - r.c.Damage }

// Care returns exactly how it stands with people at a time of day.
func (r CreatureRef) Care(now clock.WorldTime) entity.Care { return r.c.Taming.Care(now) }

// Saddle is [Creature.Saddle].
func (r CreatureRef) Saddle() entity.Stack { return r.c.Saddle() }

// Heredity returns an animal's genes, and whom it has them from.
func (r CreatureRef) Heredity() (entity.Genes, entity.Pedigree) { return r.c.Genes, r.c.Pedigree }

// Bell returns the bell that a tame at pasture keeps round, or zero.
func (r CreatureRef) Bell() entity.ID { return r.c.Taming.Bell }

// Strays reports whether a tame roams too far from a place, and has not been called back to it.
func (r CreatureRef) Strays(from physics.Vec, now clock.Tick) bool {
	gap := r.c.At.Dist(from)
	return r.c.Taming.Order == entity.Roam && now >= r.c.Mind.CalledUntil && gap > creature.StrayRange && gap < 2*creature.RoamRange
}

// Seat returns the boat that it is aboard, or zero, and its place there.
func (r CreatureRef) Seat() (boat entity.ID, seat int) { return r.c.Aboard, r.c.Seat }

// Published returns the profile that clients are given.
func (r CreatureRef) Published() entity.Profile { return r.c.Published }

// ProfileRevision rises whenever Published changes.
func (r CreatureRef) ProfileRevision() uint32 { return r.c.ProfileRevision }

// Record returns a copy of its whole record, as it is saved.
func (r CreatureRef) Record() worldsave.CreatureRecord {
	record := r.c.CreatureRecord
	record.Path, record.Cargo, record.Hidden = slices.Clone(record.Path), slices.Clone(record.Cargo), slices.Clone(record.Hidden)
	record.Taming, record.Tameness = r.c.Taming.Snapshot()
	return record
}
