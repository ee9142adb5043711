package placement

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// The rules' own figures, in metres. They are stated again here so that a slip
// in the game's code does not move the mark that it is held to.
const (
	leastDistance = 1.8
	tolerance     = 0.25
	nearThing     = 3
	nearOwner     = 5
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
	wrongRefusal  rule = "wrong-refusal"
	wrongYaw      rule = "wrong-yaw"
	noArrival     rule = "no-arrival"
	arrivalSolid  rule = "arrival-not-free"
	arrivalWet    rule = "arrival-not-dry"
	arrivalBounce rule = "arrival-in-opening"
	arrivalAstray rule = "arrival-astray"
)

type violation struct {
	Rule   rule   `json:"rule"`
	Detail string `json:"detail"`
}

// verdict is what brute force makes of one case.
type verdict struct {
	// nearest is the distance to the nearest clear spot, or zero if there is none.
	nearest    float64
	arrivals   int
	violations []violation
}

func (v *verdict) require(holds bool, broken rule, format string, args ...any) {
	if !holds {
		v.violations = append(v.violations, violation{broken, fmt.Sprintf(format, args...)})
	}
}

// judge holds an outcome against brute force. It also lands the return field's
// size, and a lox by its owner, at each end.
func judge(s *placementcase.Case, o placementcase.Outcome) verdict {
	var v verdict
	v.judgeDoor(s, &o.Trace)
	g := groundOf(s, o.Ends)
	for _, arrival := range o.Arrivals {
		v.judgeArrival(g, arrival)
		if arrival.Landed {
			v.judgeArrival(g, s.Land(travel.Landing{At: arrival.Spot, Radius: s.Content.Radius("Lox")}, o.Ends))
		}
	}
	for i, end := range o.Ends {
		if end.Prefab == townportal.FieldPrefab {
			field := placementcase.Arrival{Landing: o.Arrivals[i].Landing, Spot: end.At, Landed: true}
			field.Landing.Radius = s.Content.Outline(&end).Radius
			v.judgeArrival(g, field)
		}
	}
	return v
}

func (v *verdict) judgeDoor(s *placementcase.Case, t *townportal.Trace) {
	g := groundOf(s, nil)
	grid := g.survey(s.Caster, s.Rules.SearchRadius)
	best, exists := grid.nearestClear(leastDistance, spare)
	if exists {
		v.nearest = best.Dist(s.Caster.At)
	}
	if !t.Found {
		v.require(!exists, wrongRefusal, "%s is clear", place(best))
		return
	}

	const disc = content.PortalDisc - rounding
	distance := t.At.Dist(s.Caster.At)
	touched := func(shape physics.Shape) bool { return shape.Distance(t.At) < disc }
	gap := g.toSolid(t.At, physics.Solid, 0)
	v.require(gap >= disc, touchesSolid, "the door is %.3f m from something solid", gap)
	v.require(s.Terrain.Dry(t.At, disc), touchesWater, "the door's disc is not dry")
	v.require(!slices.ContainsFunc(g.crowd, touched) && distance >= disc+s.Caster.Radius,
		touchesCrowd, "the door's disc touches a body or another portal's disc")
	v.require(distance >= leastDistance-rounding && distance <= s.Rules.SearchRadius+rounding,
		outOfRange, "the door is %.3f m from the caster", distance)
	v.require(grid.walk(-bruteSlack)[grid.index(t.At)], outOfReach, "the caster cannot walk to the door")
	v.require(!exists || distance <= v.nearest+tolerance,
		notNearest, "the door is %.3f m away, and %s is clear at %.3f m", distance, place(best), v.nearest)
	v.judgeYaw(t.Yaw-s.Rules.YawOffset*math.Pi/180, s.Caster.At.Sub(t.At))
}

func (v *verdict) judgeYaw(yaw float64, toCaster physics.Vec) {
	front, best, snapped := physics.Heading(yaw).Perp(), math.Inf(-1), false
	for _, way := range [...]physics.Vec{{Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		best = max(best, way.Unit().Dot(toCaster))
		snapped = snapped || way.Unit().Dist(front) < rounding
	}
	v.require(snapped && front.Dot(toCaster) >= best-rounding, wrongYaw, "before the offset, the frame faces %s", place(front))
}

func (v *verdict) judgeArrival(g *ground, a placementcase.Arrival) {
	v.arrivals++
	l, limit := a.Landing, float64(nearThing)
	if l.Of == 0 {
		limit = nearOwner
	}
	what := fmt.Sprintf("a body of radius %v bound for %s", l.Radius, place(l.At))
	if !a.Landed {
		v.require(!g.hasRoom(l, limit), noArrival, "%s lands nowhere", what)
		return
	}
	what += " lands at " + place(a.Spot)
	v.require(g.toSolid(a.Spot, physics.Solid, 0) >= l.Radius-rounding, arrivalSolid, "%s", what)
	v.require(g.terrain.Dry(a.Spot, l.Radius-rounding), arrivalWet, "%s", what)
	v.require(!g.inOpening(a.Spot, l.Radius), arrivalBounce, "%s", what)
	astray := a.Spot.Dist(l.At) > limit+rounding || g.narrowest(l, a.Spot, physics.Wall) < -rounding
	v.require(!astray || !g.hasRoom(l, limit), arrivalAstray, "%s, though there is room nearer and on its side of the walls", what)
}

func (g *ground) inOpening(at physics.Vec, radius float64) bool {
	return slices.ContainsFunc(g.portals, func(portal entity.Thing) bool { return travel.InOpening(&portal, at, radius) })
}

// narrowest returns the least distance to a solid on the straight way from a
// destination to a spot.
func (g *ground) narrowest(l travel.Landing, spot physics.Vec, layers physics.Layer) float64 {
	least, steps := math.Inf(1), math.Ceil(spot.Dist(l.At)/bruteStep)+1
	for step := 0.0; step <= steps; step++ {
		least = min(least, g.toSolid(l.At.Lerp(spot, step/steps), layers, l.Of))
	}
	return least
}

// hasRoom reports whether a body fits with ease within limit of its
// destination, at the end of a straight walk from there.
func (g *ground) hasRoom(l travel.Landing, limit float64) bool {
	const ease, step = 0.3, 0.1
	for y := -limit; y <= limit; y += step {
		for x := -limit; x <= limit; x += step {
			at := l.At.Add(physics.V(x, y))
			fits := at.Dist(l.At) <= limit-ease && g.terrain.Dry(at, l.Radius+ease) && g.toSolid(at, physics.Solid, 0) >= l.Radius+ease
			if fits && !g.nearPortal(at, l.Radius) && g.narrowest(l, at, physics.Solid) >= content.PlayerRadius+bruteStep {
				return true
			}
		}
	}
	return false
}

func (g *ground) nearPortal(at physics.Vec, radius float64) bool {
	return slices.ContainsFunc(g.portals, func(portal entity.Thing) bool { return g.defs.Outline(&portal).Distance(at) < radius+0.3 })
}

func place(at physics.Vec) string { return fmt.Sprintf("%.2f,%.2f", at.X, at.Y) }
