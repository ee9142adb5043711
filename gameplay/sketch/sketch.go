// Package sketch holds one case of portal placement apart from any running
// world, where it can be edited, searched, drawn and written as a scenario.
// The checker, the lab and the overlay all work on sketches.
package sketch

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// Sketch is a caster, and the piece of a world round them.
type Sketch struct {
	Terrain *core.Terrain
	Things  []core.Thing
	Bodies  []core.Presence
	// Caster has the prefab and radius of the mount when riding.
	Caster core.Presence
	Facing float64
	// Home is the bed or stone among the Things that the door leads to, or
	// zero if that lies outside the sketch.
	Home  core.ID
	Rules townportal.Rules
}

// New returns a caster on foot who faces north, alone on the terrain.
func New(terrain *core.Terrain, at physics.Vec) *Sketch {
	return &Sketch{
		Terrain: terrain,
		Caster:  core.Presence{Prefab: content.Player, At: at, Radius: content.PlayerRadius},
		Facing:  physics.V(0, -1).Angle(),
		Rules:   townportal.Defaults(),
	}
}

// Put adds a thing, and returns the ID that it gives it.
func (s *Sketch) Put(thing core.Thing) core.ID {
	thing.ID = s.unusedID()
	s.Things = append(s.Things, thing)
	return thing.ID
}

// PutBody adds a player or creature.
func (s *Sketch) PutBody(prefab core.Prefab, at physics.Vec) {
	s.Bodies = append(s.Bodies, core.Presence{ID: s.unusedID(), Prefab: prefab, At: at, Radius: content.Radius(prefab)})
}

// Remove takes out a thing or body.
func (s *Sketch) Remove(id core.ID) {
	s.Things = slices.DeleteFunc(s.Things, func(t core.Thing) bool { return t.ID == id })
	s.Bodies = slices.DeleteFunc(s.Bodies, func(b core.Presence) bool { return b.ID == id })
}

// Thing returns the thing with an ID, or nil.
func (s *Sketch) Thing(id core.ID) *core.Thing {
	if i := slices.IndexFunc(s.Things, func(t core.Thing) bool { return t.ID == id }); i >= 0 {
		return &s.Things[i]
	}
	return nil
}

// Ride puts the caster on an animal, or on foot for content.Player.
func (s *Sketch) Ride(mount core.Prefab) {
	s.Caster.Prefab, s.Caster.Radius = mount, content.Radius(mount)
}

// Face turns the caster as near to an angle as a player's stick can, which is
// how a scenario will turn them.
func (s *Sketch) Face(angle float64) { s.Facing = steered(angle) }

func steered(angle float64) float64 { return core.Steer(physics.Heading(angle), 0, 0).Stick().Angle() }

// Free reports whether a shape overlaps nothing solid.
func (s *Sketch) Free(shape physics.Shape) bool {
	var colliders []physics.Collider
	for i := range s.Things {
		colliders = content.Colliders(colliders[:0], &s.Things[i])
		for _, c := range colliders {
			if c.Layer&physics.Solid != 0 && c.Shape.Overlaps(shape) {
				return false
			}
		}
	}
	return true
}

// Search runs the game's own search for the caster.
func (s *Sketch) Search() townportal.Trace {
	patch := navigate.Survey(s.Terrain, townportal.Area(s.Caster.At, s.Rules), s.Things, s.Bodies)
	return townportal.Search(townportal.Case{Patch: patch, Caster: s.Caster, Facing: s.Facing}, s.Rules)
}

func (s *Sketch) unusedID() core.ID {
	last := s.Caster.ID
	for i := range s.Things {
		last = max(last, s.Things[i].ID)
	}
	for _, body := range s.Bodies {
		last = max(last, body.ID)
	}
	return last + 1
}
