// Package view holds all that one player is told of a world.
package view

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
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
	Pings     []Ping // the last of each player
}

// Fellow returns the roster's entry for a player, or nil if they are not on.
func (v *View) Fellow(id entity.ID) *RosterEntry {
	if i := slices.IndexFunc(v.Roster, func(entry RosterEntry) bool { return entry.ID == id }); i >= 0 {
		return &v.Roster[i]
	}
	return nil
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

// RosterEntry is a player who is online.
type RosterEntry struct {
	ID         entity.ID   `cbor:"1,keyasint"`
	Name       string      `cbor:"2,keyasint"`
	At         physics.Vec `cbor:"3,keyasint"`
	PingMillis int         `cbor:"4,keyasint,omitempty"`
	Admin      bool        `cbor:"5,keyasint,omitempty"`
	Health     uint8       `cbor:"6,keyasint,omitempty"` // 255 is unhurt
}
