package placement

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// The rules' own figures, in metres. They are stated again here so that a slip
// in the game's code does not move the mark that it is held to.
const (
	minDistance = 1.8
	tolerance   = 0.25
	sightRadius = 0.25
	nearThing   = 3
	nearOwner   = 5
)

const (
	// spare is the least room to spare with which a spot must be found.
	spare = 0.005
	// rounding is the error that is put down to floating point.
	rounding = 1e-6
)

// rule names one promise that a placement can break.
type rule string

const (
	touchesSolid  rule = "touches-solid"
	touchesWater  rule = "touches-water"
	touchesCrowd  rule = "touches-crowd"
	outOfRange    rule = "out-of-range"
	outOfReach    rule = "out-of-reach"
	notNearest    rule = "not-nearest"
	behindWall    rule = "behind-wall"
	wrongRefusal  rule = "wrong-refusal"
	wrongYaw      rule = "wrong-yaw"
	noArrival     rule = "no-arrival"
	arrivalSolid  rule = "arrival-not-free"
	arrivalWet    rule = "arrival-not-dry"
	arrivalBounce rule = "arrival-in-opening"
	arrivalAstray rule = "arrival-astray"
	arrivalCutOff rule = "arrival-cut-off"
)

type violation struct {
	Rule   rule   `json:"rule"`
	Detail string `json:"detail"`
}

// findings are what brute force makes of one case.
type findings struct {
	// nearest is the distance to the nearest clear spot, or zero if there is none.
	// It is of those in sight, if the door is.
	nearest    float64
	arrivals   int
	violations []violation
}

func (f *findings) require(holds bool, broken rule, format string, args ...any) {
	if !holds {
		f.violations = append(f.violations, violation{broken, fmt.Sprintf(format, args...)})
	}
}

// verify holds an outcome against brute force. It also lands the return field's
// size, and the largest tame by its owner: at each end, at stairs and wood portals, and called to a caster below ground.
func verify(c *placementcase.Case, o placementcase.Outcome) findings {
	var f findings
	f.verifyDoor(c, &o.Trace)
	g := geometryOf(c, o.Ends)
	tameBy := func(owner physics.Vec) {
		f.verifyArrival(g, c.Land(travel.Landing{At: owner, Radius: largestTame(c.Content)}, o.Ends))
	}
	for _, arrival := range slices.Concat(o.Arrivals, o.ByWays) {
		f.verifyArrival(g, arrival)
		if arrival.Landed {
			tameBy(arrival.Spot)
		}
		for _, animal := range arrival.Party {
			f.verifyArrival(g, animal)
		}
	}
	if c.Underground() {
		tameBy(c.Caster.At)
	}
	for i, end := range o.Ends {
		if c.Content.KindOf(&end).ReturnField {
			field := placementcase.Arrival{Landing: o.Arrivals[i].Landing, Spot: end.At, Landed: true}
			field.Landing.Radius = c.Content.Outline(&end).Radius
			f.verifyArrival(g, field)
		}
	}
	return f
}

// largestTame returns the radius of the largest creature that can follow a player.
func largestTame(defs *content.Registry) (radius float64) {
	for _, prefab := range defs.Creatures() {
		if kind := defs.Creature(prefab); kind.Tameable != nil {
			radius = max(radius, kind.Radius)
		}
	}
	return radius
}

func (f *findings) verifyDoor(c *placementcase.Case, t *townportal.Trace) {
	g := geometryOf(c, nil)
	points := g.sample(c.Caster, c.Rules.SearchRadius)
	spots := points.clearSpots(minDistance, spare)
	if !t.Found {
		if len(spots) > 0 {
			f.nearest = spots[0].Dist(c.Caster.At)
			f.require(false, wrongRefusal, "%s is clear", formatPoint(spots[0]))
		}
		return
	}

	const disc = content.PortalDisc - rounding
	distance := t.At.Dist(c.Caster.At)
	touched := func(shape physics.Shape) bool { return shape.Distance(t.At) < disc }
	gap := g.toSolid(t.At, physics.Solid, 0)
	f.require(gap >= disc, touchesSolid, "the door is %.3f m from something solid", gap)
	f.require(!slices.ContainsFunc(g.stairs, touched), touchesSolid, "the door's disc touches stairs")
	f.require(c.Terrain.Dry(t.At, disc), touchesWater, "the door's disc is not dry")
	f.require(!slices.ContainsFunc(g.crowd, touched) && distance >= disc+c.Caster.Radius,
		touchesCrowd, "the door's disc touches a body or another portal's disc")
	f.require(distance >= minDistance-rounding && distance <= c.Rules.SearchRadius+rounding,
		outOfRange, "the door is %.3f m from the caster", distance)
	f.require(points.walk(-bruteSlack)[points.index(t.At)], outOfReach, "the caster cannot walk to the door")
	f.verifyNearest(g.wallsNear(c.Caster.At, c.Rules.SearchRadius+sightRadius), c.Caster.At, t.At, spots)
	f.verifyYaw(t.Yaw-c.Rules.YawOffset*math.Pi/180, c.Caster.At.Sub(t.At))
}

// verifyNearest holds a door against the clear spots in the caster's sight, or
// against all of them if the door is behind a wall.
func (f *findings) verifyNearest(walls []physics.Shape, caster, door physics.Vec, spots []physics.Vec) {
	best := slices.IndexFunc(spots, func(spot physics.Vec) bool { return keepsOff(walls, caster, spot, sightRadius+spare) })
	if !keepsOff(walls, caster, door, sightRadius-rounding) && len(spots) > 0 {
		f.require(best < 0, behindWall, "the door is behind a wall, and %s is clear and in sight", formatPoint(spots[max(best, 0)]))
		best = 0
	}
	if best >= 0 {
		f.nearest = spots[best].Dist(caster)
		f.require(door.Dist(caster) <= f.nearest+tolerance,
			notNearest, "the door is %.3f m away, and %s is clear at %.3f m", door.Dist(caster), formatPoint(spots[best]), f.nearest)
	}
}

func (f *findings) verifyYaw(yaw float64, toCaster physics.Vec) {
	front, best, snapped := physics.Heading(yaw).Perp(), math.Inf(-1), false
	for _, way := range [...]physics.Vec{{Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		best = max(best, way.Unit().Dot(toCaster))
		snapped = snapped || way.Unit().Dist(front) < rounding
	}
	f.require(snapped && front.Dot(toCaster) >= best-rounding, wrongYaw, "before the offset, the frame faces %s", formatPoint(front))
}

func (f *findings) verifyArrival(g *geometry, a placementcase.Arrival) {
	f.arrivals++
	l, limit := a.Landing, float64(nearThing)
	if l.Of == 0 {
		limit = nearOwner
	}
	what := fmt.Sprintf("a body of radius %v bound for %s", l.Radius, formatPoint(l.At))
	if !a.Landed {
		f.require(!g.hasRoom(l, limit), noArrival, "%s lands nowhere", what)
		return
	}
	what += " lands at " + formatPoint(a.Spot)
	f.require(g.toSolid(a.Spot, physics.Solid, 0) >= l.Radius-rounding, arrivalSolid, "%s", what)
	f.require(g.terrain.Dry(a.Spot, l.Radius-rounding), arrivalWet, "%s", what)
	f.require(!g.inOpening(a.Spot, l.Radius), arrivalBounce, "%s", what)
	hidden := g.narrowest(l, a.Spot, physics.Wall) < -rounding
	// On the surface a body may have to land outside a hut. Below ground, beyond a wall may be behind a lock.
	if hidden && terrain.LayerOf(l.At) != terrain.Surface {
		f.require(g.joins(l.At, a.Spot), arrivalCutOff, "%s, and rock or a lock lies between", what)
	}
	astray := hidden || a.Spot.Dist(l.At) > limit+rounding
	f.require(!astray || !g.hasRoom(l, limit), arrivalAstray, "%s, though there is room nearer and on its side of the walls", what)
}

func formatPoint(at physics.Vec) string { return fmt.Sprintf("%.2f,%.2f", at.X, at.Y) }
