package placementcase

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// Outcome is all that follows from reading the tome.
type Outcome struct {
	Trace townportal.Trace
	// Ends are the door and the return field, as far as they lie in the case.
	Ends []entity.Thing
	// Arrivals are the caster's own: by the door, and then at home.
	Arrivals []Arrival
	// ByStairs are their arrivals at any stairs within the search radius.
	ByStairs []Arrival
}

// Arrival is a landing, and where it is made.
type Arrival struct {
	Landing travel.Landing
	Spot    physics.Vec
	// Landed is false if no ground fits, and Spot then means nothing.
	Landed bool
}

// Follow works out the ends and arrivals that a search in the case leads to.
func (s *Case) Follow(trace townportal.Trace) Outcome {
	o := Outcome{Trace: trace}
	if trace.Found {
		door := trace.Door()
		door.ID = s.unusedID()
		o.Ends = []entity.Thing{door}
		o.Arrivals = []Arrival{s.Land(travel.To(s.Content, &door, s.Caster.Radius), o.Ends)}
		o = s.withHomeEnd(o)
	}
	for i := range s.Things {
		if stairs := &s.Things[i]; s.Content.KindOf(stairs).Stairs != nil && stairs.At.Dist(s.Caster.At) <= trace.Radius {
			o.ByStairs = append(o.ByStairs, s.Land(travel.To(s.Content, stairs, s.Caster.Radius), o.Ends))
		}
	}
	return o
}

// HomeEnd works out the home end alone.
func (s *Case) HomeEnd() Outcome { return s.withHomeEnd(Outcome{}) }

func (s *Case) withHomeEnd(o Outcome) Outcome {
	home := s.Thing(s.Home)
	if home == nil {
		return o
	}
	landing := travel.To(s.Content, home, s.Caster.Radius)
	spot := travel.FieldSpot(s.Content, s.patchAround(home.At, o.Ends), landing)
	o.Ends = append(o.Ends, entity.Thing{ID: s.unusedID() + 1, Prefab: townportal.FieldPrefab, At: spot})
	o.Arrivals = append(o.Arrivals, s.Land(landing.Toward(spot), o.Ends))
	return o
}

// Land sets a body down by the game's own rule, with the ends of a portal standing.
func (s *Case) Land(l travel.Landing, ends []entity.Thing) Arrival {
	spot, landed := travel.Arrive(s.Content, s.patchAround(l.At, ends), l)
	return Arrival{Landing: l, Spot: spot, Landed: landed}
}

func (s *Case) patchAround(at physics.Vec, ends []entity.Thing) navigate.Patch {
	return navigate.NewPatch(s.Content, s.Terrain, travel.Area(at), slices.Concat(s.Things, ends), s.Bodies)
}
