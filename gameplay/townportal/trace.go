package townportal

import (
	"iter"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Case is all that decides where a door opens, but for the settings.
type Case struct {
	// Patch covers [Area], and leaves out the caster and the caster's old door.
	Patch navigate.Patch `cbor:"1,keyasint"`
	// Caster has the mount's radius when riding.
	Caster entity.Presence `cbor:"2,keyasint"`
	Facing float64         `cbor:"3,keyasint"`
}

// Area returns the ground that a search from at looks at.
func Area(at physics.Vec, r Rules) physics.Rect {
	return physics.Around(at, r.SearchRadius+content.PortalDisc+spotSpacing)
}

// Verdict is what a search made of one spot. The first of these that is true
// of a spot is its verdict.
type Verdict uint8

// The verdicts.
const (
	SpotSolid       Verdict = iota // its disc touches something solid
	SpotWet                        // its disc touches water
	SpotUnreachable                // the caster cannot walk there
	SpotOccupied                   // its disc touches a body or another portal's disc
	SpotBehindWall                 // it is clear, but out of the caster's sight
	SpotClear
)

// Cause is why a door has nowhere to open.
type Cause uint8

// The causes. A door that opens has none.
const (
	NoCause Cause = iota
	Water         // it would open if the water were land
	Walls         // solid things leave no room, or no way to it
	Crowd         // it would open but for bodies and other portals
)

// Text says to a caster what kept the door from opening.
func (c Cause) Text() text.Message {
	switch c {
	case Water:
		return text.Say("$msg_cause_water")
	case Crowd:
		return text.Say("$msg_cause_crowd")
	default:
		return text.Say("$msg_cause_walls")
	}
}

// Trace is the outcome of a search, with what it takes to show or repeat it.
type Trace struct {
	Case Case `cbor:"1,keyasint"`
	// Radius and YawOffset are the settings that held, in metres and degrees.
	Radius    float64 `cbor:"2,keyasint"`
	YawOffset float64 `cbor:"3,keyasint,omitempty"`
	// Found is set if the door opens, At that spot and with that Yaw.
	Found bool        `cbor:"4,keyasint,omitempty"`
	At    physics.Vec `cbor:"5,keyasint,omitzero"`
	Yaw   float64     `cbor:"6,keyasint,omitempty"`
	Cause Cause       `cbor:"7,keyasint,omitempty"`
	// BehindWall is set if the door opens out of the caster's sight, for want of another spot.
	BehindWall bool `cbor:"10,keyasint,omitempty"`
	// Verdicts are in the order of [Trace.Candidates].
	Verdicts []Verdict `cbor:"8,keyasint,omitempty"`
	// Home is no part of the search. A host adds it, because a client does not
	// know ground that far away.
	Home Home `cbor:"9,keyasint,omitzero"`
}

// Home is the far end of a caster's door.
type Home struct {
	// ID is the bed or starting stone among the Patch's things.
	ID entity.ID `cbor:"1,keyasint"`
	// Patch leaves out the caster and the caster's own return field.
	Patch navigate.Patch `cbor:"2,keyasint"`
}

// Searched reports whether the trace is of a search. One that is not, for a
// player who has yet to read the tome, has only its Home.
func (t *Trace) Searched() bool { return t.Case.Caster.Radius > 0 }

// Candidates yields each spot that the search judged, nearest first. The door
// may stand between them, in a pocket that a closer look found.
func (t *Trace) Candidates() iter.Seq2[physics.Vec, Verdict] {
	return func(yield func(physics.Vec, Verdict) bool) {
		verdicts := t.Verdicts
		for distance := range t.rings() {
			angles, _ := navigate.Ring(distance, spotSpacing, t.Case.Facing)
			for angle := range angles {
				if len(verdicts) == 0 || !yield(t.Case.spot(distance, angle), verdicts[0]) {
					return
				}
				verdicts = verdicts[1:]
			}
		}
	}
}

// Door returns the frame as it would stand. It means nothing unless t.Found.
func (t *Trace) Door() entity.Thing {
	return entity.Thing{Prefab: DoorPrefab, At: t.At, Yaw: t.Yaw}
}

// rings yields the distances at which the search tries spots.
func (t *Trace) rings() iter.Seq[float64] {
	return func(yield func(float64) bool) {
		nearest := max(minDistance, t.Case.Caster.Radius+content.PortalDisc)
		for ring := 0.0; nearest+float64(ring*ringSpacing) <= t.Radius+rounding; ring++ {
			if !yield(min(nearest+float64(ring*ringSpacing), t.Radius)) {
				return
			}
		}
	}
}

func (c *Case) spot(distance, angle float64) physics.Vec {
	return c.Caster.At.Add(physics.Heading(angle).Scale(distance))
}
