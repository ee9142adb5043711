// Package view holds all that one player is told of a world.
package view

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// View is all that one player knows of a world. The client keeps it; screens
// and bots only read it.
type View struct {
	Content   *content.Registry
	WorldName string
	Now       clock.WallTime // the host's clock, as of the last snapshot
	Tick      clock.Tick
	Time      clock.WorldTime
	Terrain   *terrain.Terrain
	Overview  *terrain.Overview
	Things    map[entity.ID]*entity.Thing // those in nearby zones
	Space     *physics.Space              // their colliders
	Actors    []entity.Actor              // those nearby, the player included, by rising ID
	Motion    entity.Motion               // the player's own, as predicted
	Self      Self
	Journal   Journal
	Globals   Globals
	Roster    []RosterEntry
}

// Actor returns the actor with an ID, or nil if none is near.
func (v *View) Actor(id entity.ID) *entity.Actor {
	for i := range v.Actors {
		if v.Actors[i].ID == id {
			return &v.Actors[i]
		}
	}
	return nil
}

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
		slices.Equal(s.Meals, o.Meals) && slices.Equal(s.Contents, o.Contents) && slices.Equal(s.Deep, o.Deep) &&
		slices.EqualFunc(s.Bonds, o.Bonds, func(a, b entity.Bond) bool { return a.Kind == b.Kind && a.Rank == b.Rank })
}

// Globals is what every player is told, wherever they are.
type Globals struct {
	Keys      worldkey.Set       `cbor:"1,keyasint,omitempty"`
	Doors     []Door             `cbor:"2,keyasint,omitempty"`
	Portals   []Marker           `cbor:"3,keyasint,omitempty"` // the wood portals that have a tag
	Landmarks []terrain.Landmark `cbor:"4,keyasint,omitempty"`
	BossAwake bool               `cbor:"5,keyasint,omitempty"`
	NoBuild   []terrain.Area     `cbor:"16,keyasint,omitempty"`
	Dungeons  terrain.Dungeons   `cbor:"17,keyasint,omitempty"` // those that have been entered
}

// Door is an open town portal and its return field.
type Door struct {
	Caster  entity.ID      `cbor:"1,keyasint"`
	Name    string         `cbor:"2,keyasint"` // the caster's
	ID      entity.ID      `cbor:"3,keyasint"`
	At      physics.Vec    `cbor:"4,keyasint"`
	Yaw     float64        `cbor:"5,keyasint"`
	Field   entity.ID      `cbor:"6,keyasint"`
	FieldAt physics.Vec    `cbor:"7,keyasint"`
	Ends    clock.WallTime `cbor:"8,keyasint"`
	// Home is the bed or starting stone that the door was opened to.
	Home   entity.ID   `cbor:"9,keyasint"`
	HomeAt physics.Vec `cbor:"10,keyasint"`
}

// RosterEntry is a player who is online.
type RosterEntry struct {
	ID         entity.ID   `cbor:"1,keyasint"`
	Name       string      `cbor:"2,keyasint"`
	At         physics.Vec `cbor:"3,keyasint"`
	PingMillis int         `cbor:"4,keyasint,omitempty"`
	Admin      bool        `cbor:"5,keyasint,omitempty"`
}
