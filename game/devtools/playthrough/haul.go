package playthrough

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
)

func (p *player) vehicle(prefab entity.Prefab) *depot {
	return p.depotWhere(func(d *depot) bool { return d.prefab == prefab })
}

func (p *player) cargo(d *depot) int { return d.holds.CountHeavy(p.view.Content) }

// loadInto puts all the pack's metal into a cart or boat.
func (p *player) loadInto(d *depot) {
	for _, stack := range p.view.Self.Pack {
		if p.view.Content.Item(stack.Item).Heavy && p.has(stack.Item) {
			p.deposit(d, stack.Item, p.pack().Count(stack.Item))
		}
	}
}

// unload takes from a cart or boat as much metal as the player can walk with, and what else fits.
func (p *player) unload(d *depot) {
	for _, stack := range slices.Clone(d.holds) {
		if room := content.MostToWalk - p.load(); room > 0 && p.view.Content.Item(stack.Item).Heavy {
			p.withdraw(d, stack.Item, room)
			p.deliveries = append(p.deliveries, d.prefab)
		}
	}
	for _, stack := range slices.Clone(d.holds) {
		if stack.Count > 0 && !p.view.Content.Item(stack.Item).Heavy && freeSlots(p.pack()) > spareSlots {
			p.withdraw(d, stack.Item, stack.Count)
		}
	}
}

// cartHere returns the player's cart, if it stands on the land that they are on or under.
func (p *player) cartHere() *depot {
	if cart := p.vehicle(p.plan.Vehicles.Cart); cart != nil && p.landAt(cart.At) == p.landAt(p.at()) {
		return cart
	}
	return nil
}

// setDown leaves the pack's metal, and what crowds it, in the cart if that has come along, overseas in the boat, and otherwise at home.
func (p *player) setDown() {
	const roomy = 8
	var hold *depot
	switch cart, boat := p.cartHere(), p.mooredBoat(p.at()); {
	case cart != nil && cart.At.Dist(p.home.at) > 2*campRadius:
		hold = cart
	case boat != nil && p.landAt(p.at()) != p.landAt(p.home.at):
		hold = boat
	default:
		p.travel(p.home.at)
		p.unpack()
		return
	}
	p.loadInto(hold)
	for _, stack := range p.view.Self.Pack {
		if stack.Count > 0 && !p.isKit(stack.Item) && freeSlots(p.pack()) < roomy && freeSlots(hold.holds) > 2 {
			p.deposit(hold, stack.Item, stack.Count)
		}
	}
}

// haulHome brings home the metal that lies in the boats on this coast and in the cart. More than one load goes by cart.
func (p *player) haulHome() {
	cart := p.cartHere()
	for _, d := range slices.Clone(p.depots) {
		if p.view.Content.Creature(d.prefab) == nil || p.landAt(d.At) != p.landAt(p.home.at) || !p.worldMap.ashore(p.above(d.At)) {
			continue
		}
		if d != cart && d != p.panniers && cart != nil && p.cargo(d) > content.MostToWalk {
			p.pull(cart, d.At)
			p.until(func() bool { return p.cargo(d) == 0 || freeSlots(cart.holds) < 2 }, func() {
				p.unload(d)
				p.loadInto(cart)
			})
			p.emptyAtHome(cart)
		}
		p.emptyAtHome(d)
	}
}

func (p *player) emptyAtHome(d *depot) {
	if d == p.cartHere() && p.cargo(d) > 0 {
		p.pull(d, p.home.at)
	}
	p.until(func() bool { return p.cargo(d) == 0 }, func() {
		p.unload(d)
		p.travel(p.home.at)
		p.unpack()
	})
}

// hauled tests whether the player is home with metal that came by one of some vehicles, or had held its ore before play began.
func (p *player) hauled(ore entity.Item, by ...entity.Prefab) func() bool {
	before := p.hasHeld(ore)
	return func() bool {
		return before || p.at().Dist(p.home.at) < campRadius &&
			slices.ContainsFunc(p.deliveries, func(prefab entity.Prefab) bool { return slices.Contains(by, prefab) })
	}
}

// haul brings home the metal that the player has out, or else a load of an ore.
func (p *player) haul(ore entity.Item) {
	if !slices.ContainsFunc(p.depots, func(d *depot) bool { return p.view.Content.Creature(d.prefab) != nil && p.cargo(d) > 0 }) && p.load() == 0 {
		p.gather([]entity.Stack{{Item: ore, Count: p.stock(ore) + fullLoad + 1}})
	}
	if p.panniersAtHand() {
		p.loadInto(p.panniers)
	}
	p.comeHome()
}

// pull brings a cart near a place, and leaves it there.
func (p *player) pull(v *depot, to physics.Vec) {
	if v.At.Dist(to) <= 2*nearby {
		return
	}
	if p.travel(v.At); p.ok() {
		p.pulling = v
	}
	p.travel(to)
	p.unhitch()
}

func (p *player) cartLoose() bool {
	if p.pulling == nil {
		return false
	}
	a := p.view.Actor(p.pulling.ID)
	if a != nil {
		p.pulling.At = a.At
	}
	return a == nil || a.Driver != p.view.Self.ID
}

// hitch takes hold of the cart that the player means to be pulling.
func (p *player) hitch() {
	if p.cartLoose() {
		p.try(func() error { return p.bot.TakeOffer(p.pulling.Target, interact.Pull) })
		p.expect(!p.cartLoose(), "pull the cart")
	}
}

func (p *player) unhitch() {
	if p.pulling != nil && !p.cartLoose() {
		p.do(intent.Dismount{})
	}
	p.pulling = nil
}
