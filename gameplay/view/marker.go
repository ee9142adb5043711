package view

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// MarkerKind decides a marker's shape on the map.
type MarkerKind uint8

// The kinds of marker.
const (
	MarkPin MarkerKind = iota
	MarkTownPortal
	MarkWoodPortal
	MarkBed
	MarkGrave
	MarkTame
	MarkPlayer
	MarkTrader
	MarkBoss
	MarkTemple
	MarkGame // that a tame has tracked
	MarkWaystone
	MarkStairs
	MarkPing
)

// Marker is a labelled place on the map.
type Marker struct {
	Kind  MarkerKind  `cbor:"1,keyasint,omitempty"`
	At    physics.Vec `cbor:"2,keyasint"`
	Label string      `cbor:"3,keyasint,omitempty"`
	// Icon is the item that a player has chosen as the picture of a pin, if they have.
	Icon entity.Item `cbor:"4,keyasint,omitempty"`
}

// NearestPin returns the nearest marker of a player's own making within so many
// metres of a place. Those of graves and of altars are not theirs to take off.
func NearestPin(markers []Marker, at physics.Vec, within float64) (nearest Marker, found bool) {
	for _, marker := range markers {
		if gap := marker.At.Dist(at); marker.Kind == MarkPin && gap < within {
			nearest, within, found = marker, gap, true
		}
	}
	return nearest, found
}

// Ping is a place that a player has pointed out.
type Ping struct {
	By   entity.ID
	At   physics.Vec
	Made clock.Tick
}
