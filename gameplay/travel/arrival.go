package travel

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// How far from its destination a landing is made, in metres.
const (
	nearThing = 3  // where there is room, by a bed, stone or portal
	nearOwner = 5  // where there is room, by an animal's owner
	farthest  = 10 // when there is none
)

const (
	// Spots are tried on rings round the destination, this far apart.
	ringSpacing = 0.2
	spotSpacing = 0.3
	// frontArc is how far to either side of Landing.Front is still in front.
	frontArc = math.Pi / 3
	// fieldSpacing is the least distance between two return fields that have room.
	fieldSpacing = 1
)

// Arrive returns where a traveller is set down: on free, dry ground, outside
// every opening, and on the destination's side of any wall. Where there is
// room it is within 3 m of the destination, or 5 m of an owner, and apart from
// bodies and return fields. A body too big for the room lands on the nearest
// ground that fits it. Arrive fails only if no ground within 10 m does.
//
// [StepOff], [Escape] and [ReachableGrave] say how their landings differ.
func Arrive(defs *content.Registry, p navigate.Patch, l Landing) (physics.Vec, bool) {
	a := newLandingArea(defs, &p, l)
	if l.escapes() {
		return a.wayOut()
	}
	for _, body := range p.Bodies {
		a.keepApart(body.At, body.Radius)
	}
	for i := range p.Things {
		if thing := &p.Things[i]; defs.KindOf(thing).ReturnField {
			a.keepApart(thing.At, defs.Outline(thing).Radius)
		}
	}
	if l.Front != (physics.Vec{}) {
		if spot, ok := a.nearestIdeal(frontArc); ok {
			return spot, true
		}
	}
	return a.bestSpot()
}

const fieldPrefab entity.Prefab = "TownPortal_Field"

// FieldSpot returns where a new return field stands: as [Arrive] would set it
// down, but 1 m from other fields while there is room, and whoever stands
// there. Its own size is used for l.Radius. With no ground at all it is l.At.
func FieldSpot(defs *content.Registry, p navigate.Patch, l Landing) physics.Vec {
	kind, _ := defs.Thing(fieldPrefab)
	l.Radius = kind.Radius
	a := newLandingArea(defs, &p, l)
	for i := range p.Things {
		if thing := &p.Things[i]; defs.KindOf(thing).ReturnField {
			a.keepApart(thing.At, fieldSpacing-l.Radius)
		}
	}
	if spot, ok := a.bestSpot(); ok {
		return spot
	}
	return l.At
}

// grade says how good a spot is that the body only just fits. Lower is better.
type grade uint8

const (
	uncrowded    grade = iota // near, in the same room, and apart from others
	crowded                   // near, and in the same room
	penned                    // near, with no wall between, but no way to walk there
	farOff                    // in the same room
	roundACorner              // a player could walk there
	outside
	unfit
)

// bestSpot returns the nearest ideal spot, or else the nearest of the best grade.
func (a *landingArea) bestSpot() (spot physics.Vec, ok bool) {
	if spot, ok = a.nearestIdeal(math.Pi); ok {
		return spot, true
	}
	// A big body is not led a long way round, past nearer ground outside.
	enough := farOff
	if a.Radius > 2*content.PlayerRadius {
		enough = outside
	}
	best := unfit
	for at := range a.spots(a.reach(), math.Pi) {
		if best == uncrowded || best <= enough && at.Dist(a.At) > a.near() {
			break
		}
		if at, fits := a.pushClear(at); fits {
			if g := a.grade(at); g < best {
				spot, best = at, g
			}
		}
	}
	if a.kind == byStep {
		return spot, best <= crowded
	}
	return spot, best != unfit
}

func (a *landingArea) grade(at physics.Vec) grade {
	near, walkable := at.Dist(a.At) <= a.near(), a.walkable(at)
	sameRoom := walkable && a.inSight(at)
	switch {
	case near && sameRoom && a.apart(at):
		return uncrowded
	case near && sameRoom:
		return crowded
	case near && a.straight(at, wallLayer):
		return penned
	case sameRoom:
		return farOff
	case walkable:
		return roundACorner
	default:
		return outside
	}
}

func (a *landingArea) nearestIdeal(arc float64) (physics.Vec, bool) {
	for at := range a.spots(a.near(), arc) {
		if a.ideal(at) {
			return at, true
		}
	}
	return physics.Vec{}, false
}
