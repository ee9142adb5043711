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
)

// Search finds where a door opens: on the nearest clear spot, to within 0.2 m,
// that lies between 1.8 m and the search radius, and that the caster
// can walk to without leaving that radius or swimming. A caster who is afloat
// may swim. Among equally near spots the one ahead wins.
//
// A spot is clear when the disc of a portal there touches nothing solid, no
// water, no body and no other portal's disc.
//
// The same case always gives the same trace, at a cost linear in the area.
func Search(defs *content.Registry, c Case, r Rules) Trace {
	s := search{Trace: Trace{Case: c, Radius: r.SearchRadius, YawOffset: r.YawOffset}, hazards: hazardsOf(defs, &c.Patch)}
	s.walkable = s.flood(defs, c.Patch.Wet(c.Caster.At))
	for distance := range s.rings() {
		if s.At, s.Found = s.tryRing(distance); s.Found {
			s.Yaw = frameYaw(c.Caster.At.Sub(s.At), r.YawOffset)
			return s.Trace
		}
	}
	s.Cause = s.findCause(defs)
	return s.Trace
}

type search struct {
	Trace
	hazards    *hazards
	walkable   *navigate.Region
	nearMisses []sector
}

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

// tryRing judges every spot on a ring. If none is clear, it looks closer at
// the ground from there to the next ring, wherever a spot only just failed.
func (s *search) tryRing(distance float64) (best physics.Vec, found bool) {
	angles, apart := navigate.Ring(distance, spotSpacing, s.Case.Facing)
	far := min(distance+ringSpacing, s.Radius)
	reach := physics.V(far-distance, far*apart/2).Len()
	s.nearMisses = s.nearMisses[:0]
	for angle := range angles {
		spot := s.Case.spot(distance, angle)
		room := s.hazards.roomAt(spot)
		verdict := room.verdict(s.walkable.Has(spot))
		s.Verdicts = append(s.Verdicts, verdict)
		switch {
		case found:
		case verdict == SpotClear:
			best, found = spot, true
		case room.least() >= -reach && s.walkable.Has(spot):
			s.nearMisses = append(s.nearMisses, sector{distance, far, angle - float64(apart/2), angle + float64(apart/2)})
		}
	}
	for i := 0; !found && i < len(s.nearMisses); i++ {
		miss := s.nearMisses[i]
		s.hazards.gather(s.middle(miss), content.PortalDisc+float64(miss.span()))
		best, found = s.findPocket(miss)
	}
	return best, found
}

// findPocket quarters a sector until it finds a clear spot. A step gains no
// more room than its length, so a sector whose middle lacks more than its
// span holds none.
func (s *search) findPocket(in sector) (physics.Vec, bool) {
	spot, span := s.middle(in), in.span()
	spare := s.hazards.roomAmongGathered(spot).least()
	if spare >= -rounding {
		return spot, s.walkable.Has(spot)
	}
	if spare < -span || span < finest {
		return physics.Vec{}, false
	}
	distance, angle := (in.near+in.far)/2, (in.from+in.to)/2
	for _, part := range [...]sector{
		{in.near, distance, in.from, angle}, {in.near, distance, angle, in.to},
		{distance, in.far, in.from, angle}, {distance, in.far, angle, in.to},
	} {
		if spot, ok := s.findPocket(part); ok {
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
