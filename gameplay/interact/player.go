// Package interact asks the rule sets about one player's view: what they face,
// what it offers them, and what they could build, craft or buy. Screens, bots
// and scenarios all read it, so none of them holds a rule of its own. The host asks
// the same [Situation] before it does anything with a target.
package interact

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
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

func (p Player) me() entity.ID         { return p.view.Self.ID }
func (p Player) at() physics.Vec       { return p.view.Motion.Body.At }
func (p Player) pack() inventory.Slots { return p.view.Self.Pack[:] }
func (p Player) keys() worldkey.Set    { return p.view.Globals.Keys }

// mount returns the animal or boat that carries the player, or zero.
func (p Player) mount() entity.ID {
	if self := p.view.Actor(p.me()); self != nil {
		return self.Mount
	}
	return 0
}

// Have returns how many of an item the player carries.
func (p Player) Have(item entity.Item) int { return p.pack().Count(item) }

// Supply returns how many of an item the player has to craft and build with, nearby chests included.
func (p Player) Supply(item entity.Item) int { return p.supply().Count(item) }

func (p Player) supply() inventory.Slots { return slices.Concat(p.pack(), p.view.Self.Stock) }

// Kit returns what the player wears, and the shield and light that they use.
func (p Player) Kit() entity.Kit {
	if self := p.view.Actor(p.me()); self != nil {
		return self.Kit
	}
	return entity.Kit{}
}

// PortalsRefuse reports whether portals refuse an item in this world.
func (p Player) PortalsRefuse(item entity.Item) bool {
	return travel.Refuses(p.view.Content, p.keys(), item)
}

// Bonds returns the kinds that the player has bonded with here, sorted.
func (p Player) Bonds() bond.Set { return bond.Kinds(p.view.Self.Bonds) }

// Rank returns the rank of the player's bond with a kind, or zero.
func (p Player) Rank(kind entity.Prefab) entity.Rank {
	return bond.Deep(p.view.Self.Deep).Rank(p.Bonds(), kind)
}

// Gift returns all that is lent to the player.
func (p Player) Gift() content.Gift { return p.view.Self.Gift }

// Outline returns the ground that a thing or actor in sight covers.
func (p Player) Outline(id entity.ID) (physics.Shape, bool) {
	if t := p.view.Things[id]; t != nil {
		return p.view.Content.Outline(t), true
	}
	if a := p.view.Actor(id); a != nil {
		return physics.Circle(a.At, p.view.Content.Radius(a.Prefab)), true
	}
	return physics.Shape{}, false
}

// InReach reports whether the player can use a thing or actor from here.
func (p Player) InReach(id entity.ID) bool {
	outline, ok := p.Outline(id)
	return ok && movement.InReach(p.view.Space, p.at(), p.view.Motion.Ability.Radius, id, outline)
}

func (p Player) thingsTouching(shape physics.Shape) []*entity.Thing {
	var found []*entity.Thing
	for _, collider := range p.view.Space.Overlap(shape, ^physics.Layer(0), nil) {
		if t := p.view.Things[entity.ID(collider.Owner)]; t != nil && !slices.Contains(found, t) {
			found = append(found, t)
		}
	}
	return found
}

// Boss returns a boss that is in sight, if one is.
func (p Player) Boss() (entity.Actor, bool) {
	for _, a := range p.view.Actors {
		if kind := p.view.Content.Creature(a.Prefab); kind != nil && kind.Boss != nil {
			return a, true
		}
	}
	return entity.Actor{}, false
}

// Threatened reports whether the player is fighting a champion, or a foe that cannot be tamed is close by, with no wall between.
func (p Player) Threatened() bool {
	const near = 12
	_, champion := p.Champion()
	return champion || slices.ContainsFunc(p.view.Actors, func(a entity.Actor) bool {
		kind := p.view.Content.Creature(a.Prefab)
		return kind != nil && kind.Nature == content.Hostile && kind.Tameable == nil && a.Act != entity.Lurking && a.At.Dist(p.at()) < near &&
			!p.walledOff(a.At)
	})
}

func (p Player) walledOff(at physics.Vec) bool {
	_, blocked := p.view.Space.Raycast(p.at(), at, physics.Wall, 0)
	return blocked
}

// Champion returns the champion that the player is fighting, if there is one: the nearest that is a boss or is hurt.
func (p Player) Champion() (found entity.Actor, ok bool) {
	for _, a := range p.view.Actors {
		kind, gap := p.view.Content.Creature(a.Prefab), a.At.Dist(p.at())
		if kind != nil && kind.Champion != nil && (kind.Boss != nil || a.Health < 1 && gap <= combat.PartyRange) && (!ok || gap < found.At.Dist(p.at())) {
			found, ok = a, true
		}
	}
	return found, ok
}
