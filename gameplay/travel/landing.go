package travel

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

// stepRange is how far a player steps from a boat or a mount, in metres.
const stepRange = 4

// Landing is a destination, and the body that is to be set down at it.
type Landing struct {
	At physics.Vec
	// Of is the bed, stone or portal that stands At. It is zero where the
	// destination is a bare place, such as the one where an animal's owner arrived.
	Of entity.ID
	// Front is the side to prefer, or zero for none.
	Front  physics.Vec
	Radius float64

	kind landingKind
	// crossesWater lets an escape end on other land than it began on.
	crossesWater bool
}

// landingKind is how a body comes to its spot, and so which spots it can come to.
type landingKind uint8

const (
	byTrip landingKind = iota
	inPlace
	byStep
	byEscape
	asGrave
)

// To returns a thing as a destination: beside a bed, and in front of anything else.
func To(defs *content.Registry, destination *entity.Thing, radius float64) Landing {
	l := Landing{At: destination.At, Of: destination.ID, Front: destination.Front(), Radius: radius}
	if defs.KindOf(destination).Bed {
		l.Front = physics.Heading(destination.Yaw)
	}
	return l
}

// Beyond returns the side of a portal that a traveller with a heading comes
// out on. Walking on leads away from it, and not straight back in.
func Beyond(portal *entity.Thing, heading float64) Landing {
	side := portal.Front()
	if side.Dot(physics.Heading(heading)) < 0 {
		side = side.Scale(-1)
	}
	return Landing{At: portal.At, Of: portal.ID, Front: side}
}

// Here returns the landing of a body that has a place of its own, such as a
// returning player or a newborn. It moves only if that place is taken or wet.
func Here(at physics.Vec, radius float64) Landing {
	return Landing{At: at, Radius: radius, kind: inPlace}
}

// StepOff returns the landing of a body that leaves a boat or a mount. It
// reaches 4 m, or a little more if it is big, and never past a wall.
func StepOff(from physics.Vec, radius float64) Landing {
	return Landing{At: from, Radius: radius, kind: byStep}
}

// Toward returns the landing with its Front on the side of a place, such as
// the return field that the traveller will want to find.
func (l Landing) Toward(place physics.Vec) Landing {
	l.Front = place.Sub(l.At).Unit()
	return l
}

// Stays reports whether the body keeps its own place, so that there is nothing to search for.
func (l Landing) Stays(land movement.Land) bool {
	return l.kind == inPlace && !land.Terrain.At(l.At).Wet() &&
		!land.Space.Touches(physics.Circle(l.At, l.Radius-narrowClearance), physics.Solid)
}

// Area returns the ground to copy into a patch for the landing.
func (l Landing) Area() physics.Rect {
	if l.escapes() {
		return physics.Around(l.At, OpenCountry+2)
	}
	return Area(l.At)
}

// Area returns the ground to copy into a patch for a trip that ends at a place.
func Area(at physics.Vec) physics.Rect { return physics.Around(at, farthest+2) }

func (l Landing) escapes() bool { return l.kind == byEscape || l.kind == asGrave }

// reach is how far from the destination the body may end up.
func (l Landing) reach() float64 {
	switch l.kind {
	case byStep:
		return stepRange + l.Radius - content.PlayerRadius
	case byEscape:
		return EscapeRange
	case asGrave:
		return OpenCountry
	default:
		return farthest
	}
}
