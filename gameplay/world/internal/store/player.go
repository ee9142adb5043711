package store

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/worldsave"
)

// Player is a character who may be changed in this step. Their Caster, which is
// indexed, changes by [Store.SetCaster].
type Player struct {
	worldsave.PlayerRecord
	Session
	// Tames lists the animals that they own, by ID. The store keeps it.
	Tames []CreatureRef
	// PendingBonds are made, but not yet on disk.
	PendingBonds []worldsave.PendingBond
	// LastSearch is the search behind their last door or refusal.
	LastSearch townportal.Trace
	// Epoch rises each time that the host puts them somewhere.
	Epoch             uint16
	Published         Published
	unsaved, unhashed bool
	hash              uint64
}

// Session is the part of a player that ends when they leave.
type Session struct {
	worldsave.Session
	// Drives is the animal, boat or cart that moves with them.
	Drives *Creature
	// TowFinder finds the way of a cart that they pull.
	TowFinder navigate.Finder
	SleepsIn  *Thing

	online bool
}

// Published is what a player's client is given, and the revisions by which the
// host knows that it changed.
type Published struct {
	Self            view.Self
	SelfRevision    uint64
	Tames           []view.TameNote
	TamesRevision   uint64
	JournalRevision uint64
	Profile         entity.Profile
	ProfileRevision uint32
	Bonds           []entity.Bond
	// TamesStale is set when the notes on tames must not wait for their turn.
	TamesStale bool
	// StockStale is the same for what their chests hold.
	StockStale bool
}

// Ref returns a read-only handle, which may be kept.
func (p *Player) Ref() PlayerRef { return PlayerRef{p} }

// Slots returns the slots of their pack.
func (p *Player) Slots() inventory.Slots { return p.Pack[:] }

// Held returns the item in their hand, if any.
func (p *Player) Held() entity.Item {
	if p.Sheathed {
		return ""
	}
	return p.Pack[p.Hand].Item
}

// Radius returns their size, with whatever carries them.
func (p *Player) Radius() float64 { return p.Ability.Radius }

// Presence returns the room that they take up.
func (p *Player) Presence() entity.Presence {
	return entity.Presence{ID: p.ID, Prefab: entity.Player, At: p.Body.At, Radius: p.Radius()}
}

// OnFoot returns the room that they take up without whatever carries them.
func (p *Player) OnFoot() entity.Presence {
	return entity.Presence{ID: p.ID, Prefab: entity.Player, At: p.Body.At, Radius: content.PlayerRadius}
}

// Skilled reports whether they have learnt husbandry.
func (p *Player) Skilled() bool { return slices.Contains(p.Journal.Skills, entity.Husbandry) }

// PlayerRef is a read-only handle on a character, who need not be online.
// [Store.EditPlayer] opens them for changes.
type PlayerRef struct{ p *Player }

// ID returns the player's ID.
func (r PlayerRef) ID() entity.ID { return r.p.ID }

// Name returns the name under which they last played.
func (r PlayerRef) Name() string { return r.p.Name }

// Caster returns the record of their town portal.
func (r PlayerRef) Caster() townportal.Caster { return r.p.Caster }

// Bonds returns their receipts, which must not be changed.
func (r PlayerRef) Bonds() bond.Set { return r.p.Bonds }

// Deep returns those of their bonds that are past the first rank, which must not be changed.
func (r PlayerRef) Deep() bond.Deep { return r.p.Deep }

// Motion returns the state of their body.
func (r PlayerRef) Motion() entity.Motion {
	return entity.Motion{Body: r.p.Body, Ability: r.p.Ability, Health: r.p.Health, Epoch: r.p.Epoch}
}

// Published returns what their client is given. None of that is saved.
func (r PlayerRef) Published() *Published { return &r.p.Published }

// HasPendingBonds reports whether a bond of theirs waits for a save.
func (r PlayerRef) HasPendingBonds() bool { return len(r.p.PendingBonds) > 0 }

// TameCount returns how many tames they own.
func (r PlayerRef) TameCount() int { return len(r.p.Tames) }

// IsTrustedBy reports whether another player trusts them.
func (r PlayerRef) IsTrustedBy(other entity.ID) bool { return slices.Contains(r.p.TrustedBy, other) }

// Record returns a copy of their whole record.
func (r PlayerRef) Record() worldsave.PlayerRecord {
	record := r.p.PlayerRecord
	record.Meals, record.Bonds, record.Hidden = slices.Clone(record.Meals), slices.Clone(record.Bonds), slices.Clone(record.Hidden)
	record.Journal, record.Deep = record.Journal.Clone(), slices.Clone(record.Deep)
	record.TrustedBy = slices.Clone(record.TrustedBy)
	return record
}
