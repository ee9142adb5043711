package terrain

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/physics"
)

// DungeonID names a kind of dungeon, as a pack defines it.
type DungeonID string

// Dungeon is the floors under one entrance. It has them from the day that it is first entered.
type Dungeon struct {
	Kind     DungeonID   `cbor:"1,keyasint"`
	Entrance physics.Vec `cbor:"2,keyasint"`
	// Floors go downward, and never change.
	Floors []Floor `cbor:"3,keyasint"`
	// Visited is when somebody last took any of its stairs.
	Visited clock.WorldTime `cbor:"4,keyasint,omitempty"`
}

// Floor is one layer of a dungeon, and the places of its stairs. The lowest has none Down.
type Floor struct {
	Layer Layer       `cbor:"1,keyasint"`
	Up    physics.Vec `cbor:"2,keyasint"`
	Down  physics.Vec `cbor:"3,keyasint,omitzero"`
}

// Depth returns the floor that a place is on, from 1, or 0 if it is outside the dungeon.
func (d *Dungeon) Depth(p physics.Vec) int {
	layer := LayerOf(p)
	return 1 + slices.IndexFunc(d.Floors, func(f Floor) bool { return f.Layer == layer })
}

// Dungeons are those of one world.
type Dungeons []Dungeon

// Locate returns the dungeon that a place is in and its depth there, or nil and 0.
func (ds Dungeons) Locate(p physics.Vec) (in *Dungeon, depth int) {
	for i := range ds {
		if depth = ds[i].Depth(p); depth > 0 {
			return &ds[i], depth
		}
	}
	return nil, 0
}

// Under returns the dungeon whose entrance stands at a place, or nil.
func (ds Dungeons) Under(entrance physics.Vec) *Dungeon {
	if i := slices.IndexFunc(ds, func(d Dungeon) bool { return d.Entrance == entrance }); i >= 0 {
		return &ds[i]
	}
	return nil
}

// Toward returns where on one place's layer the way to another leads: to the other itself,
// or to the stairs that come first. It is false for a floor that is in no dungeon, and
// from below ground for whatever is outside that dungeon.
func (ds Dungeons) Toward(from, to physics.Vec) (physics.Vec, bool) {
	if SameLayer(from, to) {
		return to, true
	}
	there, depth := ds.Locate(to)
	switch {
	case there == nil:
		return physics.Vec{}, false
	case LayerOf(from) == Surface:
		return there.Entrance, true
	}
	switch own := there.Depth(from); {
	case own == 0:
		return physics.Vec{}, false
	case own < depth:
		return there.Floors[own-1].Down, true
	default:
		return there.Floors[own-1].Up, true
	}
}
