// Package placementcase holds one case of portal placement apart from any running
// world, where it can be edited, searched, drawn and written as a scenario.
// The checker, the lab and the overlay all work on cases.
package placementcase

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// Case is a caster, and the piece of a world round them.
type Case struct {
	Content *content.Registry
	Terrain *terrain.Terrain
	Things  []entity.Thing
	Bodies  []entity.Presence
	// Caster has the prefab and radius of the mount when riding.
	Caster entity.Presence
	Facing float64
	// Home is the bed or stone among the Things that the door leads to, or
	// zero if that lies outside the case.
	Home  entity.ID
	Rules townportal.Rules
	// Party are the animals that come along on foot. Any that are also among the Bodies have the same ID.
	Party []entity.Presence
}

// New returns a caster on foot who faces north, alone on the terrain.
func New(defs *content.Registry, terrain *terrain.Terrain, at physics.Vec) *Case {
	return &Case{
		Content: defs, Terrain: terrain,
		Caster: entity.Presence{Prefab: entity.Player, At: at, Radius: content.PlayerRadius},
		Facing: physics.V(0, -1).Angle(),
		Rules:  townportal.Defaults(),
	}
}

// Clone returns a copy that can be edited apart.
func (s *Case) Clone() *Case {
	clone := *s
	clone.Things, clone.Bodies = slices.Clone(s.Things), slices.Clone(s.Bodies)
	return &clone
}

// Props returns what cases are built from.
func (s *Case) Props() *content.PlacementProps { return &s.Content.Game.Placement }

// Put adds a thing, and returns the ID that it gives it.
func (s *Case) Put(thing entity.Thing) entity.ID {
	thing.ID = s.unusedID()
	s.Things = append(s.Things, thing)
	return thing.ID
}

// PutBody adds a player or creature.
func (s *Case) PutBody(prefab entity.Prefab, at physics.Vec) {
	s.Bodies = append(s.Bodies, entity.Presence{ID: s.unusedID(), Prefab: prefab, At: at, Radius: s.Content.Radius(prefab)})
}

// Remove takes out a thing or body.
func (s *Case) Remove(id entity.ID) {
	s.Things = slices.DeleteFunc(s.Things, func(t entity.Thing) bool { return t.ID == id })
	s.Bodies = slices.DeleteFunc(s.Bodies, func(b entity.Presence) bool { return b.ID == id })
}

// Thing returns the thing with an ID, or nil.
func (s *Case) Thing(id entity.ID) *entity.Thing {
	if i := slices.IndexFunc(s.Things, func(t entity.Thing) bool { return t.ID == id }); i >= 0 {
		return &s.Things[i]
	}
	return nil
}

// Ride puts the caster on an animal, or on foot for content.Player.
func (s *Case) Ride(mount entity.Prefab) {
	s.Caster.Prefab, s.Caster.Radius = mount, s.Content.Radius(mount)
}

// Bring makes a party of one animal of each kind.
func (s *Case) Bring(kinds ...entity.Prefab) {
	s.Party = nil
	for _, kind := range kinds {
		s.Party = append(s.Party, entity.Presence{Prefab: kind, Radius: s.Content.Radius(kind)})
	}
}

// Face turns the caster as near to an angle as a player's stick can, which is
// how a scenario will turn them.
func (s *Case) Face(angle float64) { s.Facing = steered(angle) }

func steered(angle float64) float64 {
	return intent.Steer(physics.Heading(angle), 0, 0).Stick().Angle()
}

// Free reports whether a shape overlaps nothing solid.
func (s *Case) Free(shape physics.Shape) bool {
	var colliders []physics.Collider
	for i := range s.Things {
		colliders = s.Content.Colliders(colliders[:0], &s.Things[i])
		for _, c := range colliders {
			if c.Layer&physics.Solid != 0 && c.Shape.Overlaps(shape) {
				return false
			}
		}
	}
	return true
}

// Search runs the game's own search for the caster.
func (s *Case) Search() townportal.Trace { return s.searchIn(townportal.Area(s.Caster.At, s.Rules)) }

func (s *Case) searchIn(area physics.Rect) townportal.Trace {
	patch := navigate.NewPatch(s.Content, s.Terrain, area, s.Things, s.Bodies)
	return townportal.Search(s.Content, townportal.Case{Patch: patch, Caster: s.Caster, Facing: s.Facing}, s.Rules)
}

func (s *Case) unusedID() entity.ID {
	last := s.Caster.ID
	for i := range s.Things {
		last = max(last, s.Things[i].ID)
	}
	for _, body := range s.Bodies {
		last = max(last, body.ID)
	}
	return last + 1
}
