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
func (c *Case) Clone() *Case {
	clone := *c
	clone.Things, clone.Bodies = slices.Clone(c.Things), slices.Clone(c.Bodies)
	return &clone
}

// Props returns what cases are built from.
func (c *Case) Props() *content.PlacementProps { return &c.Content.Game.Placement }

// Put adds a thing, and returns the ID that it gives it.
func (c *Case) Put(thing entity.Thing) entity.ID {
	thing.ID = c.unusedID()
	c.Things = append(c.Things, thing)
	return thing.ID
}

// PutBody adds a player or creature.
func (c *Case) PutBody(prefab entity.Prefab, at physics.Vec) {
	c.Bodies = append(c.Bodies, entity.Presence{ID: c.unusedID(), Prefab: prefab, At: at, Radius: c.Content.Radius(prefab)})
}

// Remove takes out a thing or body.
func (c *Case) Remove(id entity.ID) {
	c.Things = slices.DeleteFunc(c.Things, func(t entity.Thing) bool { return t.ID == id })
	c.Bodies = slices.DeleteFunc(c.Bodies, func(b entity.Presence) bool { return b.ID == id })
}

// Thing returns the thing with an ID, or nil.
func (c *Case) Thing(id entity.ID) *entity.Thing {
	if i := slices.IndexFunc(c.Things, func(t entity.Thing) bool { return t.ID == id }); i >= 0 {
		return &c.Things[i]
	}
	return nil
}

// Ride puts the caster on an animal, or on foot for entity.Player.
func (c *Case) Ride(mount entity.Prefab) {
	c.Caster.Prefab, c.Caster.Radius = mount, c.Content.Radius(mount)
}

// Bring makes a party of one animal of each kind.
func (c *Case) Bring(kinds ...entity.Prefab) {
	c.Party = nil
	for _, kind := range kinds {
		c.Party = append(c.Party, entity.Presence{Prefab: kind, Radius: c.Content.Radius(kind)})
	}
}

// Face turns the caster as near to an angle as a player's stick can, which is
// how a scenario will turn them.
func (c *Case) Face(angle float64) { c.Facing = steered(angle) }

func steered(angle float64) float64 {
	return intent.Steer(physics.Heading(angle), 0, 0).Stick().Angle()
}

// Free reports whether a shape overlaps nothing solid.
func (c *Case) Free(shape physics.Shape) bool {
	var colliders []physics.Collider
	for i := range c.Things {
		colliders = c.Content.Colliders(colliders[:0], &c.Things[i])
		for _, collider := range colliders {
			if collider.Layer&physics.Solid != 0 && collider.Shape.Overlaps(shape) {
				return false
			}
		}
	}
	return true
}

// Search runs the game's own search for the caster.
func (c *Case) Search() townportal.Trace { return c.searchIn(townportal.Area(c.Caster.At, c.Rules)) }

func (c *Case) searchIn(area physics.Rect) townportal.Trace {
	patch := navigate.NewPatch(c.Content, c.Terrain, area, c.Things, c.Bodies)
	return townportal.Search(c.Content, townportal.Case{Patch: patch, Caster: c.Caster, Facing: c.Facing}, c.Rules)
}

func (c *Case) unusedID() entity.ID {
	last := c.Caster.ID
	for i := range c.Things {
		last = max(last, c.Things[i].ID)
	}
	for _, body := range c.Bodies {
		last = max(last, body.ID)
	}
	return last + 1
}
