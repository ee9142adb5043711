package combat

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// knockBack is the speed, in m/s, that a blow gives a body of a player's size.
const knockBack = 5

// Blow is damage that arrives from somewhere.
type Blow struct {
	By     entity.ID   `cbor:"1,keyasint"`
	From   physics.Vec `cbor:"2,keyasint"`
	Damage float64     `cbor:"3,keyasint"`
	Harm   entity.Harm `cbor:"4,keyasint,omitempty"`
	// KnockBack and Staggers are as in [content.Manner].
	KnockBack float64 `cbor:"5,keyasint,omitempty"`
	Staggers  bool    `cbor:"6,keyasint,omitempty"`
	// Raid is set on a raider's blow that is still to land, since the raider may be gone by then.
	Raid bool `cbor:"7,keyasint,omitempty"`
}

// BlowOf returns the blow of a weapon, made stronger by a share.
func BlowOf(by entity.Presence, weapon content.Weapon, might float64) Blow {
	return Blow{By: by.ID, From: by.At, Damage: weapon.Damage * (1 + might), Harm: weapon.Harm, KnockBack: weapon.KnockBack, Staggers: weapon.Staggers}
}

// Warded returns the blow as it gets through some wards. One of cold, poison or fire
// meets that ward as well as the one against blows.
func (b Blow) Warded(wards content.Wards) Blow {
	b.Damage *= 1 - wards.Blow
	if b.Harm != entity.Blow {
		b.Damage *= 1 - wards.Against(b.Harm)
	}
	return b
}

// Push returns the knock-back of the blow on a body. Big bodies hardly feel it.
func (b Blow) Push(at physics.Vec, radius float64) physics.Vec {
	mass := max(radius/content.PlayerRadius, 1)
	return at.Sub(b.From).Unit().Scale(knockBack * (1 + b.KnockBack) / (mass * mass))
}
