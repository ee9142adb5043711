// Package sight asks the rule sets about one player's view: what they face,
// what it offers them, and what they could build, craft or buy. Screens, bots
// and scenarios all read it, so none of them holds a rule of its own.
package sight

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// Sight answers questions about a view. It holds no state of its own.
type Sight struct {
	view  *core.View
	rules *rules.Set
}

// Of returns the sight of a view under the host's rules.
func Of(view *core.View, set *rules.Set) Sight { return Sight{view, set} }

func (s Sight) me() core.ID           { return s.view.Self.ID }
func (s Sight) at() physics.Vec       { return s.view.Motion.Body.At }
func (s Sight) pack() inventory.Slots { return s.view.Self.Pack[:] }
func (s Sight) keys() core.WorldKeys  { return s.view.Globals.Keys }

// mount returns the animal or boat that carries the player, or zero.
func (s Sight) mount() core.ID {
	if self := s.view.Actor(s.me()); self != nil {
		return self.Mount
	}
	return 0
}

// Have returns how many of an item the player carries.
func (s Sight) Have(item core.Item) int { return s.pack().Count(item) }

// Blocked reports whether portals refuse an item in this world.
func (s Sight) Blocked(item core.Item) bool { return travel.Refuses(s.keys(), item) }

// Bonds returns the kinds that the player has bonded with here, sorted.
func (s Sight) Bonds() []core.Prefab { return s.bonds() }

func (s Sight) bonds() bond.Set { return bond.Kinds(s.view.Self.Bonds) }

// Outline returns the ground that a thing or actor in sight covers.
func (s Sight) Outline(id core.ID) (physics.Shape, bool) {
	if t := s.view.Things[id]; t != nil {
		return content.Outline(t), true
	}
	if a := s.view.Actor(id); a != nil {
		return physics.Circle(a.At, content.Radius(a.Prefab)), true
	}
	return physics.Shape{}, false
}

// InReach reports whether the player can use a thing or actor from here.
func (s Sight) InReach(id core.ID) bool {
	outline, ok := s.Outline(id)
	return ok && movement.InReach(s.view.Space, s.at(), s.view.Motion.Ability.Radius, id, outline)
}

func (s Sight) thingsTouching(shape physics.Shape) []*core.Thing {
	var found []*core.Thing
	for _, collider := range s.view.Space.Overlap(shape, ^physics.Layer(0), nil) {
		if t := s.view.Things[core.ID(collider.Owner)]; t != nil && !slices.Contains(found, t) {
			found = append(found, t)
		}
	}
	return found
}

// Boss returns the Elder, if he is in sight.
func (s Sight) Boss() (core.Actor, bool) {
	for _, a := range s.view.Actors {
		if kind := content.Creature(a.Prefab); kind != nil && kind.Nature == content.Boss {
			return a, true
		}
	}
	return core.Actor{}, false
}
