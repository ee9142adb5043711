package simulate

import (
	"cmp"
	"maps"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
)

func (p *player) underground() bool { return terrain.LayerOf(p.at()) != terrain.Surface }

// headForStairs makes for an entrance, and asks those near to come too.
func (p *player) headForStairs() {
	entrance := p.nearestKnown(func(_ *entity.Thing, k *content.ThingKind) bool { return k.Stairs != nil && k.Stairs.Dungeon != "" })
	for _, other := range p.players {
		if other == p || other.playing() && other.at().Dist(p.at()) < errandRange && p.chance(0.5) {
			other.walkTo(entrance)
		}
	}
}

// delve does the next thing on a floor: as a rule what leads down, and else a lock, a hoard, a trap or the way up.
func (p *player) delve() {
	to := func(weight int, wanted func(*entity.Thing, *content.ThingKind) bool) option {
		return option{weight, func() { p.walkTo(p.nearestKnown(wanted)) }}
	}
	p.oneOf(
		option{12, func() { p.walkTo(p.wayDown()) }},
		to(3, func(t *entity.Thing, k *content.ThingKind) bool { return k.Lock != nil && !t.Open }),
		to(1, func(_ *entity.Thing, k *content.ThingKind) bool { return k.Guarded > 0 || k.Grave }),
		to(2, func(_ *entity.Thing, k *content.ThingKind) bool { return k.Container != nil && p.chance(0.3) }),
		to(1, func(t *entity.Thing, k *content.ThingKind) bool { return k.Trap != nil && !t.Spent }),
		option{3, p.climb},
		option{1, p.sayStuck},
	)
}

// climb makes for the stairs up, or on the surface waits.
func (p *player) climb() {
	if !p.underground() {
		p.rest(clock.Second)
		return
	}
	p.walkTo(p.nearestKnown(func(_ *entity.Thing, k *content.ThingKind) bool { return k.Stairs != nil && k.Stairs.Up }))
}

// wayDown returns the key, then its gate, and then the stairs down or the hoard.
func (p *player) wayDown() entity.ID {
	return cmp.Or(
		p.nearestKnown(func(t *entity.Thing, k *content.ThingKind) bool { return k.Key && !t.Spent }),
		p.nearestKnown(func(t *entity.Thing, k *content.ThingKind) bool { return k.Lock != nil && t.Lit && !t.Open }),
		p.nearestKnown(func(_ *entity.Thing, k *content.ThingKind) bool { return k.Stairs != nil && !k.Stairs.Up }),
		p.nearestKnown(func(_ *entity.Thing, k *content.ThingKind) bool { return k.Guarded > 0 }),
	)
}

// nearestKnown returns the nearest thing on the player's layer that passes a test, or zero.
func (p *player) nearestKnown(wanted func(*entity.Thing, *content.ThingKind) bool) (nearest entity.ID) {
	things := p.view().Things
	for _, id := range slices.Sorted(maps.Keys(things)) {
		if t := things[id]; terrain.SameLayer(t.At, p.at()) && wanted(t, p.Content.KindOf(t)) &&
			(nearest == 0 || t.At.DistSq(p.at()) < things[nearest].At.DistSq(p.at())) {
			nearest = id
		}
	}
	return nearest
}

// walkTo finds the way to a thing, round whatever lies between, to use it. The player's animals are called along.
func (p *player) walkTo(target entity.ID) {
	const budget = 20000 // nodes, which is a whole floor
	outline, seen := p.query().Outline(target)
	if !seen {
		return
	}
	if p.chance(0.6) {
		p.client.Do(intent.Order{Animals: p.ownTamesNear(), Order: entity.Follow})
	}
	v := p.view()
	way := navigate.Options{Radius: v.Motion.Ability.Radius, Within: 1, Budget: budget, Swim: p.chance(0.2)}
	path, _, _ := p.finder.Find(movement.Land{Terrain: v.Terrain, Space: v.Space}, p.at(), outline.Center, way, nil)
	p.errand = errand{target: target, to: outline.Center, path: path, uses: true, until: p.tally.ticks + p.ticks(40*clock.Second)}
	if p.chance(0.8) {
		p.errand.buttons = intent.Run
	}
}

func (p *player) ownTamesNear() []entity.ID {
	return slices.DeleteFunc(p.actorsNear(), func(id entity.ID) bool { return p.view().Actor(id).Keeper != p.view().Self.ID })
}

// use takes up the first offer on a target, allowed or not.
func (p *player) use(target entity.ID) {
	p.reached.target(p.view(), target)
	if offers := p.query().Offers(target); len(offers) > 0 {
		p.takeUp(offers[0])
	}
	if p.chance(0.3) {
		p.hurry()
	}
}

// fetchCarrier goes to a cart, or to an animal of the player's own that can be ridden, to take it on the stairs.
func (p *player) fetchCarrier() {
	carriers := slices.DeleteFunc(p.actorsNear(), func(id entity.ID) bool {
		a := p.view().Actor(id)
		kind := p.Content.Creature(a.Prefab)
		return kind == nil || !kind.Cart && (kind.Rideable == nil || a.Keeper != p.view().Self.ID)
	})
	p.errand.target, p.errand.fetches = pick(p.random, carriers), true
}

// takeCharge saddles and mounts an animal, or pulls or hitches a cart, and sets off.
func (p *player) takeCharge(carrier entity.ID) {
	offers := slices.DeleteFunc(p.query().Offers(carrier), func(o interact.Offer) bool {
		return !o.Allowed() || !slices.Contains([]interact.Action{interact.Saddle, interact.Ride, interact.Pull, interact.Hitch}, o.Action)
	})
	if len(offers) > 0 {
		offer := pick(p.random, offers)
		p.takeUp(offer)
		if offer.Action == interact.Saddle {
			p.client.Do(intent.Tend{Target: carrier, Action: intent.Ride})
		}
	}
	if p.underground() {
		p.delve()
	} else {
		p.headForStairs()
	}
}
