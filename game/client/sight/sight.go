// Package sight asks the rule sets about one player's view: what they face,
// what it offers them, and what they could build, craft or buy. Screens, bots
// and scenarios all read it, so none of them holds a rule of its own.
package sight

import (
	"math"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/townportal"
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

// Distances, in metres.
const (
	// previewRange is how far off a portal or an animal shows its hover.
	previewRange = 7
	// pointerGrasp is how near the pointer must be to pick something.
	pointerGrasp = 0.7
)

// Target returns what Use would go to: what lies under the aim if that is a
// pointer, or else what the player faces. It is zero if there is nothing.
func (s Sight) Target(aim physics.Vec, pointed bool) core.ID {
	candidates := s.candidates()
	if pointed {
		underPointer := func(id core.ID, outline physics.Shape) float64 {
			// Things are drawn standing up, so the pointer is above their feet.
			gap := min(outline.Distance(aim), outline.Distance(aim.Add(physics.V(0, pointerGrasp))))
			if gap > pointerGrasp {
				return math.Inf(1)
			}
			return gap + s.shyness(id)/4
		}
		if id := s.best(candidates, underPointer); id != 0 {
			return id
		}
	}
	ahead := physics.Heading(s.view.Motion.Body.Facing)
	return s.best(candidates, func(id core.ID, outline physics.Shape) float64 {
		const turnCost, outOfReachCost = 1.2, 5
		gap, facing := outline.Distance(s.at()), ahead.Dot(outline.Center.Sub(s.at()).Unit())
		score := max(gap, 0) + turnCost*(1-facing) + s.shyness(id)
		if s.InReach(id) {
			return score
		}
		if t := s.view.Things[id]; t != nil && content.KindOf(t).Role.IsPortal() && facing > 0 {
			return score + outOfReachCost
		}
		return math.Inf(1)
	})
}

func (s Sight) best(candidates []core.ID, score func(core.ID, physics.Shape) float64) (best core.ID) {
	least := math.Inf(1)
	for _, id := range candidates {
		outline, _ := s.Outline(id)
		if value := score(id, outline); value < least {
			best, least = id, value
		}
	}
	return best
}

// candidates lists all that is near and has a hover, by rising ID.
func (s Sight) candidates() []core.ID {
	var ids []core.ID
	for _, t := range s.thingsTouching(physics.Circle(s.at(), previewRange)) {
		if s.hoverable(t) {
			ids = append(ids, t.ID)
		}
	}
	for _, a := range s.view.Actors {
		if kind := content.Creature(a.Prefab); kind != nil && (kind.Tameable() || kind.Vehicle()) && a.At.Dist(s.at()) <= previewRange {
			ids = append(ids, a.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

func (s Sight) hoverable(t *core.Thing) bool {
	switch kind := content.KindOf(t); kind.Role {
	case content.RoleScenery, content.RoleFloor, content.RoleWall:
		return false
	case content.RoleAltar:
		_, summoned := s.Boss()
		return !summoned
	case content.RoleResource:
		// Ordinary trees and rocks would drown out everything else.
		return !t.Spent && (t.Damage > 0 || content.Item(kind.Loot[0].Item).Heavy)
	default:
		return !t.Spent || kind.Remains
	}
}

// shyness is how much farther off a target counts as being, in metres, so that
// what is always at the player's side does not hide what they came for.
func (s Sight) shyness(id core.ID) float64 {
	if t := s.view.Things[id]; t != nil {
		if content.KindOf(t).Role == content.RoleResource {
			return 1
		}
		return 0
	}
	switch a := s.view.Actor(id); {
	case id == s.mount() || a.Driver == s.me():
		return 3 * content.Reach
	case a.Mount != 0:
		return 4 * content.Reach
	case a.Care.Ready:
		return -1 // it waits for the meal that tames it
	case a.Care.Following || a.Care.Hunger > 0 && !a.Care.Tamed:
		return content.Reach
	}
	return 0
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

// Case returns what the search for a door's spot would be given here and now.
func (s Sight) Case() townportal.Case {
	caster := core.Presence{ID: s.me(), Prefab: content.Player, At: s.at(), Radius: s.view.Motion.Ability.Radius}
	area, own := townportal.Area(s.at(), s.rules.Portal), s.ownDoor()
	var things []core.Thing
	for _, t := range s.thingsTouching(physics.Circle(s.at(), area.Max.Dist(s.at())+content.PortalDisc)) {
		if t.ID != own.ID {
			things = append(things, *t)
		}
	}
	var bodies []core.Presence
	for _, a := range s.view.Actors {
		switch {
		case a.ID == s.mount() && a.Driver == s.me():
			caster.Prefab = a.Prefab
		case a.ID != s.me() && a.ID != s.mount():
			bodies = append(bodies, core.Presence{ID: a.ID, Prefab: a.Prefab, At: a.At, Radius: content.Radius(a.Prefab)})
		}
	}
	return townportal.Case{Patch: navigate.Survey(s.view.Terrain, area, things, bodies), Caster: caster, Facing: s.view.Motion.Body.Facing}
}

func (s Sight) doorOf(caster core.ID) core.Door {
	doors := s.view.Globals.Doors
	if i := slices.IndexFunc(doors, func(door core.Door) bool { return door.Caster == caster }); i >= 0 {
		return doors[i]
	}
	return core.Door{}
}

func (s Sight) ownDoor() core.Door { return s.doorOf(s.me()) }
