// Package interact asks the rule sets about one player's view: what they face,
// what it offers them, and what they could build, craft or buy. Screens, bots
// and scenarios all read it, so none of them holds a rule of its own.
package interact

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Player answers questions about a view. It holds no state of its own.
type Player struct {
	view  *view.View
	rules *rules.Set
}

// Of returns the player whose view this is, under the host's rules.
func Of(view *view.View, set *rules.Set) Player { return Player{view, set} }

func (s Player) me() entity.ID         { return s.view.Self.ID }
func (s Player) at() physics.Vec       { return s.view.Motion.Body.At }
func (s Player) pack() inventory.Slots { return s.view.Self.Pack[:] }
func (s Player) keys() worldkey.Set    { return s.view.Globals.Keys }

// mount returns the animal or boat that carries the player, or zero.
func (s Player) mount() entity.ID {
	if self := s.view.Actor(s.me()); self != nil {
		return self.Mount
	}
	return 0
}

// Have returns how many of an item the player carries.
func (s Player) Have(item entity.Item) int { return s.pack().Count(item) }

// Blocked reports whether portals refuse an item in this world.
func (s Player) Blocked(item entity.Item) bool { return travel.Refuses(s.view.Content, s.keys(), item) }

// Bonds returns the kinds that the player has bonded with here, sorted.
func (s Player) Bonds() []entity.Prefab { return s.bonds() }

func (s Player) bonds() bond.Set { return bond.Kinds(s.view.Self.Bonds) }

// Outline returns the ground that a thing or actor in sight covers.
func (s Player) Outline(id entity.ID) (physics.Shape, bool) {
	if t := s.view.Things[id]; t != nil {
		return s.view.Content.Outline(t), true
	}
	if a := s.view.Actor(id); a != nil {
		return physics.Circle(a.At, s.view.Content.Radius(a.Prefab)), true
	}
	return physics.Shape{}, false
}

// InReach reports whether the player can use a thing or actor from here.
func (s Player) InReach(id entity.ID) bool {
	outline, ok := s.Outline(id)
	return ok && movement.InReach(s.view.Space, s.at(), s.view.Motion.Ability.Radius, id, outline)
}

func (s Player) thingsTouching(shape physics.Shape) []*entity.Thing {
	var found []*entity.Thing
	for _, collider := range s.view.Space.Overlap(shape, ^physics.Layer(0), nil) {
		if t := s.view.Things[entity.ID(collider.Owner)]; t != nil && !slices.Contains(found, t) {
			found = append(found, t)
		}
	}
	return found
}

// Boss returns the Elder, if he is in sight.
func (s Player) Boss() (entity.Actor, bool) {
	for _, a := range s.view.Actors {
		if kind := s.view.Content.Creature(a.Prefab); kind != nil && kind.Boss != nil {
			return a, true
		}
	}
	return entity.Actor{}, false
}
