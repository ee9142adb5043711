package navigate

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// clearance is the room that a node leaves between the body and a solid where it can.
	clearance = 0.12
	// settled is how nearly a node must have its clearance.
	settled = clearance / 10
	// probeRadius is how far round the body a node looks for solids. Two
	// neighbours that see none need no test of the way between them.
	probeRadius = 0.75 * pathStep
	// nudges is how many times a node may be moved to find room.
	nudges = 3
)

// obstacles are the ground as one body meets it.
type obstacles struct {
	Options
	land    movement.Land
	avoided *physics.Space
	handles []physics.Handle
	near    []physics.Collider
}

// standingSpot is a place to stand, and the room that the body has there at least.
type standingSpot struct {
	at   physics.Vec
	room float64
}

func (c *obstacles) reset(land movement.Land, from physics.Vec, o Options) {
	c.land, c.Options = land, o
	for _, handle := range c.handles {
		c.avoided.Remove(handle)
	}
	c.handles = c.handles[:0]
	for _, shape := range o.Avoid {
		if c.avoided == nil {
			c.avoided = physics.NewSpace()
		}
		if shape.Distance(from) > 0 {
			c.handles = append(c.handles, c.avoided.Insert(physics.Collider{Shape: shape, Layer: physics.Static}))
		}
	}
}

// passable reports whether the body can go straight between two places.
func (c *obstacles) passable(from, to physics.Vec) bool {
	return !c.entersWater(from, to) && !c.collides(from, to)
}

// connected is passable for two neighbouring nodes.
func (c *obstacles) connected(a, b standingSpot) bool {
	return !c.entersWater(a.at, b.at) && (a.room+b.room > a.at.Dist(b.at) || !c.collides(a.at, b.at))
}

func (c *obstacles) entersWater(from, to physics.Vec) bool {
	return !c.Swim && EntersWater(c.land.Terrain, from, to)
}

func (c *obstacles) collides(from, to physics.Vec) bool {
	_, hit := c.land.Space.Sweep(from, c.Radius, to, physics.Solid)
	if !hit && len(c.handles) > 0 {
		_, hit = c.avoided.Sweep(from, c.Radius, to, physics.Solid)
	}
	return hit
}

// walled reports whether a wall hides the goal, other than one that it lies in.
func (c *obstacles) walled(from, goal physics.Vec) bool {
	hit, ok := c.land.Space.Raycast(from, goal, physics.Wall, 0)
	return ok && hit.Collider.Shape.Distance(goal) > 0
}

// stand finds a standing spot in the square round middle. Moving it away from solids
// lets a path thread gaps that the grid does not line up with.
func (c *obstacles) stand(middle physics.Vec) (spot standingSpot, free bool) {
	probe := physics.Circle(middle, c.Radius+probeRadius)
	c.near = c.land.Space.Overlap(probe, physics.Solid, c.near[:0])
	if len(c.handles) > 0 {
		c.near = c.avoided.Overlap(probe, physics.Solid, c.near)
	}
	slices.SortFunc(c.near, func(a, b physics.Collider) int {
		return cmp.Or(cmp.Compare(a.Shape.Center.X, b.Shape.Center.X), cmp.Compare(a.Shape.Center.Y, b.Shape.Center.Y))
	})
	at := middle
	room, push := c.pushOut(at)
	for n := 0; n < nudges && room < clearance-settled; n++ {
		at = middle.Add(at.Add(push).Sub(middle).Limit(probeRadius))
		room, push = c.pushOut(at)
	}
	return standingSpot{at, min(room, probeRadius-at.Dist(middle))}, room >= 0
}

// pushOut returns the room that the body has at a place, and the mean of the
// moves that would give it its clearance from each solid. One from which it has just that
// counts too, so that in a narrow gap the move is to the middle, and not from side to side.
func (c *obstacles) pushOut(at physics.Vec) (room float64, push physics.Vec) {
	room = probeRadius
	pressing := 0.0
	for i := range c.near {
		shape := &c.near[i].Shape
		gap := shape.Distance(at) - c.Radius
		room = min(room, gap)
		if gap < clearance+settled {
			push = push.Add(at.Sub(shape.Closest(at)).Unit().Scale(clearance - gap))
			pressing++
		}
	}
	return room, push.Scale(1 / max(pressing, 1))
}
