package store

import (
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// A creature's open ground is a disc of dry land, in which its middle can go anywhere
// without a look at the terrain or the colliders. Most steps stay within one, and the
// land of thousands of creatures is too large for the processor's cache.
//
// It is a cache that changes no outcome, so it is not saved.

// openGroundRadii are tried in turn, in metres.
var openGroundRadii = [...]float64{2, 0.6}

// wellInland is a distance from the shore, in metres, that no open ground spans.
const wellInland = 8

// KnowsOpen reports whether a place is known to be dry, with room for the creature.
func (c *Creature) KnowsOpen(p physics.Vec) bool {
	return c.openGround.At.DistSq(p) < c.openGround.Radius*c.openGround.Radius
}

// FindOpenGround gives a creature new open ground once it nears the edge of the old.
func (s *Store) FindOpenGround(c *Creature) {
	const margin = 0.3
	if c.At.Dist(c.openGround.At) < c.openGround.Radius-margin {
		return
	}
	c.openGround = terrain.Area{}
	if s.Land.Terrain.At(c.At).Shore < wellInland*terrain.ShoreSteps {
		return
	}
	for _, radius := range openGroundRadii {
		if !s.Land.Space.Touches(physics.Circle(c.At, radius+c.Kind.Radius+margin), physics.Solid) {
			c.openGround = terrain.Area{At: c.At, Radius: radius}
			return
		}
	}
}

// forgetOpenGround follows whatever may make some ground solid or wet.
func (s *Store) forgetOpenGround(ground physics.Rect) {
	for id := range terrain.ZonesIn(ground.Grow(2*openGroundRadii[0] + WidestBody)) {
		for _, r := range s.zones[id].Creatures {
			r.c.openGround = terrain.Area{}
		}
	}
}
