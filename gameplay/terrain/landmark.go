package terrain

import (
	"slices"

	"hearthbond/physics"
)

// SiteID names a kind of site, as a pack defines it.
type SiteID string

// Landmark is a site that the map can show.
type Landmark struct {
	Site SiteID      `cbor:"1,keyasint"`
	At   physics.Vec `cbor:"2,keyasint"`
}

// Area is a disc of ground.
type Area struct {
	At     physics.Vec `cbor:"1,keyasint"`
	Radius float64     `cbor:"2,keyasint"`
}

// Within reports whether a place lies inside any of some areas.
func Within(areas []Area, p physics.Vec) bool {
	return slices.ContainsFunc(areas, func(area Area) bool { return area.At.Dist(p) < area.Radius })
}
