package townportal

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// minDistance is the nearest to its caster that a door opens, in metres.
const minDistance = 1.8

const (
	// The search tries spots on rings round the caster, this far apart.
	ringSpacing = 0.2
	spotSpacing = 0.3
	// finest is the room to spare with which a pocket between spots is sure to be found.
	finest = 0.004
	// rounding is how far a disc may sink into something and still only touch it.
	rounding = 1e-9
	// sightRadius is half the width of the straight way that must be free of walls
	// for a spot to be in sight, so that a chink between two of them is no window.
	sightRadius = 0.25
)

// Search finds where a door opens: on the nearest clear spot, to within 0.2 m,
// that lies between 1.8 m and the search radius, and that the caster
// can walk to without leaving that radius or swimming. A caster who is afloat
// may swim. Among equally near spots the one ahead wins.
//
// A spot is clear when the disc of a portal there touches nothing solid, no
// water, no body and no other portal's disc. One behind a wall is not beside
// the caster, and is taken only if there is no other.
//
// The same case always gives the same trace, at a cost linear in the area.
func Search(defs *content.Registry, c Case, r Rules) Trace {
	s := search{Trace: Trace{Case: c, Radius: r.SearchRadius, YawOffset: r.YawOffset}, hazards: hazardsOf(defs, &c.Patch)}
	s.walkable = s.flood(defs, c.Patch.Wet(c.Caster.At))
	for distance := range s.rings() {
		s.judgeRing(distance)
		if !s.Found {
			s.At, s.Found = s.firstOnRing(anywhere)
			s.BehindWall = s.Found
		}
		if !s.Found {
			continue
		}
		if at, found := s.firstOnRing(inSight); found {
			s.At, s.BehindWall = at, false
			break
		}
	}
	if s.Found {
		s.Yaw = frameYaw(c.Caster.At.Sub(s.At), r.YawOffset)
	} else {
		s.Cause = s.findCause(defs)
	}
	return s.Trace
}

type search struct {
	Trace
	hazards  *hazards
	walkable *navigate.Region
	// promising are the spots of the last ring that were clear or only just failed.
	promising []candidate
}

// candidate is a spot on a ring, with the ground round it as far as the next ring.
type candidate struct {
	spot    physics.Vec
	verdict Verdict
	around  sector
}

// scope is where a clear spot is looked for.
type scope uint8

const (
	anywhere scope = iota
	inSight
)

// sector is the ground between two distances from the caster and two angles.
type sector struct{ near, far, from, to float64 }

// span returns a bound on how far the sector reaches from its middle.
func (s sector) span() float64 { return physics.V(s.far-s.near, s.far*(s.to-s.from)).Len() / 2 }

func (s *search) middle(of sector) physics.Vec {
	return s.Case.spot((of.near+of.far)/2, (of.from+of.to)/2)
}

func (s *search) flood(defs *content.Registry, swims bool) *navigate.Region {
	caster := s.Case.Caster
	return navigate.Flood(defs, &s.Case.Patch, navigate.Walker{From: caster.At, Radius: caster.Radius, Range: s.Radius, Swims: swims})
}

// judgeRing gives every spot on a ring its verdict.
func (s *search) judgeRing(distance float64) {
	angles, apart := navigate.Ring(distance, spotSpacing, s.Case.Facing)
	far := min(distance+ringSpacing, s.Radius)
	reach := physics.V(far-distance, far*apart/2).Len()
	s.promising = s.promising[:0]
	for angle := range angles {
		spot := s.Case.spot(distance, angle)
		room, walkable := s.hazards.roomAt(spot), s.walkable.Has(spot)
		verdict := room.verdict(walkable)
		if verdict == SpotClear && s.hidden(spot, 0) {
			verdict = SpotBehindWall
		}
		s.Verdicts = append(s.Verdicts, verdict)
		if walkable && room.least() >= -reach {
			s.promising = append(s.promising, candidate{spot, verdict, sector{distance, far, angle - float64(apart/2), angle + float64(apart/2)}})
		}
	}
}

// firstOnRing returns the clear spot of the last ring that is most nearly ahead.
// If there is none, it looks closer at the ground from there to the next ring.
func (s *search) firstOnRing(where scope) (physics.Vec, bool) {
	for _, c := range s.promising {
		if c.verdict == SpotClear || c.verdict == SpotBehindWall && where == anywhere {
			return c.spot, true
		}
	}
	for _, c := range s.promising {
		s.hazards.gather(s.middle(c.around), content.PortalDisc+float64(c.around.span()))
		if spot, found := s.findPocket(c.around, where); found {
			return spot, true
		}
	}
	return physics.Vec{}, false
}

// hidden reports whether walls hide from the caster all the ground within span of a spot.
func (s *search) hidden(spot physics.Vec, span float64) bool {
	return span < sightRadius && s.hazards.wallBetween(s.Case.Caster.At, spot, sightRadius-span)
}

// findPocket quarters a sector until it finds a clear spot. A step gains no
// more room than its length, so a sector whose middle lacks more than its
// span holds none.
func (s *search) findPocket(in sector, where scope) (physics.Vec, bool) {
	spot, span := s.middle(in), float64(in.span())
	spare := s.hazards.roomAmongGathered(spot).least()
	if spare >= -rounding && (where == anywhere || !s.hidden(spot, 0)) {
		return spot, s.walkable.Has(spot)
	}
	if spare < -span || span < finest || where == inSight && s.hidden(spot, span) {
		return physics.Vec{}, false
	}
	distance, angle := (in.near+in.far)/2, (in.from+in.to)/2
	for _, part := range [...]sector{
		{in.near, distance, in.from, angle}, {in.near, distance, angle, in.to},
		{distance, in.far, in.from, angle}, {distance, in.far, angle, in.to},
	} {
		if spot, ok := s.findPocket(part, where); ok {
			return spot, true
		}
	}
	return physics.Vec{}, false
}

// findCause names the easiest thing to be rid of that would let the door open.
func (s *search) findCause(defs *content.Registry) Cause {
	if slices.Contains(s.Verdicts, SpotOccupied) {
		return Crowd
	}
	if s.hazards.wet {
		swimmable := s.flood(defs, true)
		for spot, verdict := range s.Candidates() {
			if verdict != SpotSolid && swimmable.Has(spot) {
				return Water
			}
		}
	}
	return Walls
}

// frameYaw turns a frame's front as near to toCaster as it goes without being
// edge-on to the camera, and then by offset degrees. A tie goes to the front
// that the camera sees.
func frameYaw(toCaster physics.Vec, offset float64) float64 {
	best, bestFit := 0.0, math.Inf(-1)
	for _, degrees := range [...]float64{0, 45, 315, 135, 225, 180} {
		if fit := physics.Heading(degrees * math.Pi / 180).Perp().Dot(toCaster); fit > bestFit+rounding {
			best, bestFit = degrees, fit
		}
	}
	return math.Mod(math.Mod(best+offset, 360)+360, 360) * math.Pi / 180
}
