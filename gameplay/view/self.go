package view

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Self is what a player carries and is.
type Self struct {
	ID        entity.ID                      `cbor:"1,keyasint"`
	Admin     bool                           `cbor:"2,keyasint,omitempty"`
	Pack      [entity.PackSlots]entity.Stack `cbor:"3,keyasint"`
	Hand      int                            `cbor:"4,keyasint,omitempty"` // the chosen hotbar slot
	Sheathed  bool                           `cbor:"5,keyasint,omitempty"`
	MaxHealth float64                        `cbor:"6,keyasint"`
	Meals     []entity.Meal                  `cbor:"7,keyasint,omitempty"`
	// RestsUntil is when the tome can be read again.
	RestsUntil clock.WallTime `cbor:"8,keyasint,omitempty"`
	// Opened is the container, station or trader that the player has open,
	// and Contents are a container's slots.
	Opened   entity.ID      `cbor:"9,keyasint,omitempty"`
	Contents []entity.Stack `cbor:"10,keyasint,omitempty"`
	// Bed is the player's claimed bed, which stands at BedAt.
	Bed   entity.ID   `cbor:"11,keyasint,omitempty"`
	BedAt physics.Vec `cbor:"12,keyasint,omitzero"`
	// Bonds are the character's bonds in this world, sorted by kind.
	Bonds []entity.Bond `cbor:"13,keyasint,omitempty"`
	// Deep are those of them that are past the first rank.
	Deep  []entity.DeepBond `cbor:"14,keyasint,omitempty"`
	Bring entity.Bring      `cbor:"30,keyasint,omitempty"`
	// Gift is all that their bonds, gear, draughts, perks and rest lend them.
	Gift content.Gift `cbor:"15,keyasint,omitzero"`
	Condition
	Fall Fall `cbor:"19,keyasint,omitzero"`
	// Stock is what the chests hold that they can draw on, while they have a hammer in hand or a station open.
	Stock []entity.Stack `cbor:"20,keyasint,omitempty"`
	// TrustedBy are the players whose locks for friends let them by.
	TrustedBy []entity.ID `cbor:"21,keyasint,omitempty"`
}

// Held returns the item in hand, if any.
func (s *Self) Held() entity.Item {
	if s.Sheathed || s.Hand < 0 || s.Hand >= entity.HotbarSlots {
		return ""
	}
	return s.Pack[s.Hand].Item
}

// Equal reports whether two Selves say the same.
func (s *Self) Equal(o *Self) bool {
	return s.ID == o.ID && s.Admin == o.Admin && s.Hand == o.Hand && s.Sheathed == o.Sheathed &&
		s.MaxHealth == o.MaxHealth && s.RestsUntil == o.RestsUntil && s.Opened == o.Opened &&
		s.Bed == o.Bed && s.BedAt == o.BedAt && s.Pack == o.Pack && s.Bring == o.Bring &&
		s.Gift == o.Gift && s.Condition == o.Condition && s.Fall == o.Fall && slices.Equal(s.Stock, o.Stock) &&
		slices.Equal(s.Meals, o.Meals) && slices.Equal(s.Contents, o.Contents) && slices.Equal(s.Deep, o.Deep) &&
		slices.Equal(s.TrustedBy, o.TrustedBy) &&
		slices.EqualFunc(s.Bonds, o.Bonds, func(a, b entity.Bond) bool { return a.Kind == b.Kind && a.Rank == b.Rank })
}

// Condition is what has come over a player for a while. Each time is zero once it has passed.
type Condition struct {
	Ailments    entity.Ailments `cbor:"50,keyasint,omitzero"`
	RestedUntil clock.Tick      `cbor:"51,keyasint,omitempty"`
	WearyUntil  clock.Tick      `cbor:"52,keyasint,omitempty"`
}

// Fall is the state of a player who has no health left. The zero Fall is that of one who stands.
type Fall struct {
	// By is the creature or thing that felled them, or with none a Harm of the land.
	By   entity.Prefab `cbor:"1,keyasint,omitempty"`
	Harm entity.Harm   `cbor:"2,keyasint,omitempty"`
	// Dies is when they do, unless they are Downed and a friend helps them up.
	Dies   clock.Tick `cbor:"3,keyasint,omitempty"`
	Downed bool       `cbor:"4,keyasint,omitempty"`
}

// Fallen reports whether there is a fall.
func (f Fall) Fallen() bool { return f.Dies != 0 }

// Killer names what felled them.
func (f Fall) Killer() text.Message {
	if f.By != "" {
		return text.Name(f.By)
	}
	return text.Harm(f.Harm)
}
