package travel

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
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

// Landing is a destination, and the body that is to be set down at it.
type Landing struct {
	At physics.Vec
	// Of is the bed, stone or portal that stands At. It is zero for an animal,
	// whose destination is the place where its owner arrived.
	Of core.ID
	// Front is the side to prefer, or zero for none.
	Front  physics.Vec
	Radius float64
}

// Area returns the ground to survey for a landing.
func Area(at physics.Vec) physics.Rect { return physics.Around(at, farthest+2) }

// Arrive returns where a traveller is set down: on free, dry ground, outside
// every opening, and on the destination's side of any wall. Where there is
// room it is within 3 m of the destination, or 5 m of an owner, and apart from
// bodies and return fields. A body too big for the room lands on the nearest
// ground that fits it. Arrive fails only if no ground within 10 m does.
func Arrive(p navigate.Patch, l Landing) (physics.Vec, bool) {
	s := newSite(&p, l)
	for _, body := range p.Bodies {
		s.keepApart(body.At, body.Radius)
	}
	for i := range p.Things {
		if thing := &p.Things[i]; thing.Prefab == content.Field {
			s.keepApart(thing.At, content.Outline(thing).Radius)
		}
	}
	if l.Front != (physics.Vec{}) {
		if spot, ok := s.nearest(s.near(), frontArc, s.ideal); ok {
			return spot, true
		}
	}
	return s.land()
}

// FieldSpot returns where a new return field stands: as [Arrive] would set it
// down, but 1 m from other fields while there is room, and whoever stands
// there. Its own size is used for l.Radius. With no ground at all it is l.At.
func FieldSpot(p navigate.Patch, l Landing) physics.Vec {
	kind, _ := content.Thing(content.Field)
	l.Radius = kind.Radius
	s := newSite(&p, l)
	for i := range p.Things {
		if thing := &p.Things[i]; thing.Prefab == content.Field {
			s.keepApart(thing.At, fieldSpacing-l.Radius)
		}
	}
	if spot, ok := s.land(); ok {
		return spot
	}
	return l.At
}

// land lowers its demands one by one until a spot meets them.
func (s *site) land() (physics.Vec, bool) {
	near, roundCorners := s.near(), float64(farthest)
	if s.Radius > 2*content.PlayerRadius {
		// A long way round would only lead a big body past nearer ground outside.
		roundCorners = near
	}
	for _, try := range [...]struct {
		within float64
		test   spotTest
	}{
		{near, s.ideal},
		{near, s.squeezed(func(at physics.Vec) bool { return s.apart(at) && s.sameRoom(at) })},
		{near, s.squeezed(s.sameRoom)},
		{near, s.squeezed(s.unwalled)},
		{roundCorners, s.squeezed(s.sameRoom)},
		{roundCorners, s.squeezed(s.walkable)},
		{farthest, s.squeezed(func(physics.Vec) bool { return true })},
	} {
		if spot, ok := s.nearest(try.within, math.Pi, try.test); ok {
			return spot, true
		}
	}
	return physics.Vec{}, false
}

func (s *site) near() float64 {
	if s.Of == 0 {
		return nearOwner
	}
	return nearThing
}

// spotTest returns the spot to use at or close by a place, if there is one.
type spotTest func(at physics.Vec) (physics.Vec, bool)

// nearest returns the first spot that passes a test, going outward, and on
// each ring from the front to arc on either side of it.
func (s *site) nearest(within, arc float64, test spotTest) (physics.Vec, bool) {
	const rounding = 1e-6
	front := math.Pi / 2 // south, where the camera sees it
	if s.Front != (physics.Vec{}) {
		front = s.Front.Angle()
	}
	for ring := 0.0; ring*ringSpacing <= within+rounding; ring++ {
		distance := min(ring*ringSpacing, within-rounding)
		angles, _ := navigate.Ring(distance, spotSpacing, front)
		for angle := range angles {
			if math.Abs(angle-front) > arc+rounding {
				break
			}
			spot, ok := test(s.At.Add(physics.Heading(angle).Scale(distance)))
			if ok && spot.Dist(s.At) <= within {
				return spot, true
			}
		}
	}
	return physics.Vec{}, false
}
