package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/physics"
)

// vehicle is a cart or boat of the player's, where they last left it.
type vehicle struct {
	bot.Target
	prefab entity.Prefab
	// cargo counts the metal in it.
	cargo int
}

func (p *player) addVehicle(prefab entity.Prefab, built bot.Target) {
	if p.ok() {
		p.vehicles = append(p.vehicles, &vehicle{Target: built, prefab: prefab})
	}
}

func (p *player) vehicle(prefab entity.Prefab) *vehicle {
	if i := slices.IndexFunc(p.vehicles, func(v *vehicle) bool { return v.prefab == prefab }); i >= 0 {
		return p.vehicles[i]
	}
	return nil
}

func (p *player) owns(prefab entity.Prefab) bool { return p.vehicle(prefab) != nil }

// putMetal puts all the pack's metal into a container, and returns how much that was.
func (p *player) putMetal(container bot.Target) int {
	before := p.pack().CountHeavy(p.view.Content)
	for _, stack := range p.view.Self.Pack {
		if p.view.Content.Item(stack.Item).Heavy {
			p.put(container, stack.Item)
		}
	}
	return before - p.pack().CountHeavy(p.view.Content)
}

func (p *player) load(v *vehicle) { v.cargo += p.putMetal(v.Target) }

func (p *player) unload(v *vehicle) {
	if v.cargo == 0 {
		return
	}
	if p.take(v.Target); p.ok() {
		v.cargo, p.carriedBy = 0, v.prefab
	}
}

// deliver smelts ore at home, and counts that to the vehicle that it last came out of.
func (p *player) deliver(ore entity.Item) {
	p.travel(p.home.at)
	if p.ok() && p.has(ore) {
		p.deliveries = append(p.deliveries, p.carriedBy)
		p.smelt(ore)
	}
}

func (p *player) delivered(by ...entity.Prefab) func() bool {
	return func() bool {
		return slices.ContainsFunc(p.deliveries, func(prefab entity.Prefab) bool { return slices.Contains(by, prefab) })
	}
}

// haulByCart takes the cart from vein to vein until it holds enough ore, and then home.
func (p *player) haulByCart() {
	cart, ore := p.plan.Vehicles.Cart, p.plan.Ore.ByCart
	p.get(p.plan.Ore.Pickaxe, 1)
	p.ensurePiece(&p.home, p.plan.Camp.Smelter)
	if !p.owns(cart) {
		p.addVehicle(cart, p.build(&p.home, cart))
	}
	if !p.ok() {
		return
	}
	v := p.vehicle(cart)
	p.until(func() bool { return v.cargo >= ore.Count }, func() {
		vein := p.sourceOf(ore.Item)
		p.pull(v, vein.at)
		p.harvest(vein)
		p.load(v)
	})
	p.pull(v, p.home.at)
	p.unload(v)
	p.deliver(ore.Item)
}

// haulByBoat brings home the ore that was mined overseas.
func (p *player) haulByBoat() {
	p.makeBase(&p.home)
	p.deliver(p.plan.Ore.ByBoat.Item)
}

// pull brings a cart near a place, and leaves it there.
func (p *player) pull(v *vehicle, to physics.Vec) {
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
