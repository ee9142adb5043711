package store

import (
	"iter"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// WidestBody is the most radius of any creature or portal's disc, in metres.
const WidestBody = 2

// AnyLayer is the mask that every collider is in.
const AnyLayer = ^physics.Layer(0)

// ThingsTouching appends to an empty dst the things whose colliders touch a shape, by ID.
func (s *Store) ThingsTouching(shape physics.Shape, mask physics.Layer, dst []*Thing) []*Thing {
	for collider := range s.Land.Space.Overlapping(shape, mask) {
		dst = append(dst, s.things[entity.ID(collider.Owner)])
	}
	slices.SortFunc(dst, byID)
	return slices.Compact(dst)
}

// FirstThing returns the oldest thing that touches a shape and passes a test, or nil.
func (s *Store) FirstThing(shape physics.Shape, mask physics.Layer, test func(*Thing) bool) (first *Thing) {
	for collider := range s.Land.Space.Overlapping(shape, mask) {
		if t := s.things[entity.ID(collider.Owner)]; (first == nil || t.ID() < first.ID()) && test(t) {
			first = t
		}
	}
	return first
}

// creaturesTouching yields the creatures that touch a disc, zone by zone.
func (s *Store) creaturesTouching(at physics.Vec, radius float64) iter.Seq[CreatureRef] {
	return func(yield func(CreatureRef) bool) {
		for id := range terrain.ZonesIn(physics.Around(at, radius+WidestBody)) {
			residents := s.zones[id].Creatures
			for i := range residents {
				if residents[i].Touches(at, radius) && !yield(residents[i].CreatureRef) {
					return
				}
			}
		}
	}
}

// CreaturesNear appends to an empty dst the creatures that touch a disc, by ID.
func (s *Store) CreaturesNear(at physics.Vec, radius float64, dst []CreatureRef) []CreatureRef {
	for c := range s.creaturesTouching(at, radius) {
		dst = append(dst, c)
	}
	slices.SortFunc(dst, byID)
	return dst
}

// AnyCreatureNear reports whether a creature that touches a disc passes a test.
func (s *Store) AnyCreatureNear(at physics.Vec, radius float64, test func(CreatureRef) bool) bool {
	for c := range s.creaturesTouching(at, radius) {
		if test(c) {
			return true
		}
	}
	return false
}

// ActorsNear returns the players and creatures that touch a disc, in the form
// that rule sets take from host and client alike.
func (s *Store) ActorsNear(at physics.Vec, radius float64) []entity.Actor {
	var actors []entity.Actor
	for _, p := range s.online {
		if p.Body.At.Dist(at) <= radius+p.Radius() {
			actors = append(actors, s.PlayerActor(p))
		}
	}
	for _, r := range s.CreaturesNear(at, radius, nil) {
		actors = append(actors, s.Actor(r))
	}
	return actors
}

// Reaches reports whether a player can use a thing, creature or player from where they are.
func (s *Store) Reaches(p *Player, target entity.ID) bool {
	var outline physics.Shape
	if t := s.things[target]; t != nil {
		outline = s.Content.Outline(&t.record.Thing)
	} else if c := s.creatures[target]; c != nil {
		outline = c.Outline()
	} else if other := s.OnlinePlayer(target); other != nil {
		outline = physics.Circle(other.Body.At, content.PlayerRadius)
	} else {
		return false
	}
	return movement.InReach(s.Land.Space, p.Body.At, p.Radius(), target, outline)
}

// ThingsInReach returns the things that a player can use, by ID.
func (s *Store) ThingsInReach(p *Player, mask physics.Layer) []*Thing {
	around := s.ThingsTouching(physics.Circle(p.Body.At, content.Reach+p.Radius()), mask, nil)
	return slices.DeleteFunc(around, func(t *Thing) bool { return !s.Reaches(p, t.ID()) })
}

// Watched reports whether a player is within a distance of a place, which is at most Sight.
func (s *Store) Watched(at physics.Vec, within float64) bool {
	return slices.ContainsFunc(s.ZoneAt(at).Watchers, func(p *Player) bool { return p.Body.At.DistSq(at) < within*within })
}
