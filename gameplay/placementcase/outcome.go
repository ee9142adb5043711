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
	// ByWays are their arrivals at stairs, and on both sides of wood portals, within the search radius.
	ByWays []Arrival
}

// Arrival is a landing, and where it is made.
type Arrival struct {
	Landing travel.Landing
	Spot    physics.Vec
	// Landed is false if no ground fits, and Spot then means nothing.
	Landed bool
	// AtHome is set on the caster's arrival at the far end of the door.
	AtHome bool
	// Party are the arrivals of the animals that come along.
	Party []Arrival
}

// Follow works out the ends and arrivals that a search in the case leads to.
func (c *Case) Follow(trace townportal.Trace) Outcome {
	o := Outcome{Trace: trace}
	if trace.Found {
		door := trace.Door()
		door.ID = c.unusedID()
		o.Ends = []entity.Thing{door}
		o = c.withHomeEnd(o)
		o.Arrivals = slices.Insert(o.Arrivals, 0, c.landWithParty(travel.To(c.Content, &door, c.Caster.Radius), o.Ends))
	}
	for i := range c.Things {
		if way := &c.Things[i]; way.At.Dist(c.Caster.At) <= trace.Radius {
			for _, landing := range c.landingsAt(way) {
				landing.Radius = c.Caster.Radius
				o.ByWays = append(o.ByWays, c.Land(landing, o.Ends))
			}
		}
	}
	return o
}

// landingsAt returns how a traveller comes out of a thing, if it is stairs or a wood portal.
func (c *Case) landingsAt(way *entity.Thing) []travel.Landing {
	switch kind := c.Content.KindOf(way); {
	case kind.Stairs != nil:
		return []travel.Landing{travel.To(c.Content, way, 0)}
	case kind.Portal() && !kind.TownDoor && !kind.Waystone:
		return []travel.Landing{travel.Beyond(way, way.Front().Angle()), travel.Beyond(way, way.Front().Scale(-1).Angle())}
	}
	return nil
}

// HomeEnd works out the home end alone.
func (c *Case) HomeEnd() Outcome { return c.withHomeEnd(Outcome{}) }

func (c *Case) withHomeEnd(o Outcome) Outcome {
	home := c.Thing(c.Home)
	if home == nil {
		return o
	}
	landing := travel.To(c.Content, home, c.Caster.Radius)
	spot := travel.FieldSpot(c.Content, c.patchAround(home.At, o.Ends), landing)
	o.Ends = append(o.Ends, entity.Thing{ID: c.unusedID() + 1, Prefab: townportal.FieldPrefab, At: spot})
	arrival := c.landWithParty(landing.Toward(spot), o.Ends)
	arrival.AtHome = true
	o.Arrivals = append(o.Arrivals, arrival)
	return o
}

// landWithParty sets the caster down, and then each animal by them, as a trip does.
func (c *Case) landWithParty(l travel.Landing, ends []entity.Thing) Arrival {
	there := c.Clone()
	for _, animal := range c.Party {
		if animal.ID != 0 {
			there.Remove(animal.ID)
		}
	}
	owner := there.Land(l, ends)
	if !owner.Landed {
		return owner
	}
	there.PutBody(c.Caster.Prefab, owner.Spot)
	for _, animal := range c.Party {
		arrival := there.Land(travel.Landing{At: owner.Spot, Radius: animal.Radius}, ends)
		owner.Party = append(owner.Party, arrival)
		if arrival.Landed {
			there.PutBody(animal.Prefab, arrival.Spot)
		}
	}
	return owner
}

// Land sets a body down by the game's own rule, with the ends of a portal standing.
func (c *Case) Land(l travel.Landing, ends []entity.Thing) Arrival {
	spot, landed := travel.Arrive(c.Content, c.patchAround(l.At, ends), l)
	return Arrival{Landing: l, Spot: spot, Landed: landed}
}

func (c *Case) patchAround(at physics.Vec, ends []entity.Thing) navigate.Patch {
	return navigate.NewPatch(c.Content, c.Terrain, travel.Area(at), slices.Concat(c.Things, ends), c.Bodies)
}
