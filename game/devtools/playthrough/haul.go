package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

const (
	cart  entity.Prefab = "Cart"
	raft  entity.Prefab = "Raft"
	karve entity.Prefab = "Karve"
)

// vehicle is a cart or boat of the hero's, where they last left it.
type vehicle struct {
	bot.Target
	prefab entity.Prefab
	// cargo counts the metal in it.
	cargo int
}

func (h *hero) addVehicle(prefab entity.Prefab, built bot.Target) {
	if h.well() {
		h.vehicles = append(h.vehicles, &vehicle{Target: built, prefab: prefab})
	}
}

func (h *hero) vehicle(prefab entity.Prefab) *vehicle {
	if i := slices.IndexFunc(h.vehicles, func(v *vehicle) bool { return v.prefab == prefab }); i >= 0 {
		return h.vehicles[i]
	}
	return nil
}

func (h *hero) owns(prefab entity.Prefab) bool { return h.vehicle(prefab) != nil }

// stow puts all the pack's metal into a container, and returns how much that was.
func (h *hero) stow(container bot.Target) int {
	before := h.pack().CountHeavy(h.view.Content)
	for _, stack := range h.view.Self.Pack {
		if h.view.Content.Item(stack.Item).Heavy {
			h.put(container, stack.Item)
		}
	}
	return before - h.pack().CountHeavy(h.view.Content)
}

func (h *hero) load(v *vehicle) { v.cargo += h.stow(v.Target) }

func (h *hero) unload(v *vehicle) {
	if v.cargo == 0 {
		return
	}
	if h.take(v.Target); h.well() {
		v.cargo, h.carriedBy = 0, v.prefab
	}
}

// deliver smelts ore at home, and counts that to the vehicle that it last came out of.
func (h *hero) deliver(ore entity.Item) {
	h.travel(h.home.at)
	if h.well() && h.has(ore) {
		h.deliveries = append(h.deliveries, h.carriedBy)
		h.smelt(ore)
	}
}

func (h *hero) delivered(by ...entity.Prefab) func() bool {
	return func() bool {
		return slices.ContainsFunc(h.deliveries, func(prefab entity.Prefab) bool { return slices.Contains(by, prefab) })
	}
}

// cartHome takes the cart from vein to vein until it holds enough, and then home.
func (h *hero) cartHome(ore entity.Item, count int) {
	if !h.owns(cart) {
		h.addVehicle(cart, h.build(&h.home, cart))
	}
	if !h.well() {
		return
	}
	v := h.vehicle(cart)
	h.until(func() bool { return v.cargo >= count }, func() {
		vein := h.source(ore)
		h.pull(v, vein.at)
		h.harvest(vein)
		h.load(v)
	})
	h.pull(v, h.home.at)
	h.unload(v)
	h.deliver(ore)
}

// pull brings a cart near a place, and leaves it there.
func (h *hero) pull(v *vehicle, to physics.Vec) {
	if h.travel(v.At); h.well() {
		h.pulling = v
	}
	h.travel(to)
	h.letGo()
}

func (h *hero) cartLoose() bool {
	if h.pulling == nil {
		return false
	}
	a := h.view.Actor(h.pulling.ID)
	if a != nil {
		h.pulling.At = a.At
	}
	return a == nil || a.Driver != h.view.Self.ID
}

// rehitch takes hold of the cart that the hero means to be pulling.
func (h *hero) rehitch() {
	if h.cartLoose() {
		h.try(func() error { return h.pilot.DoAt(h.pulling.Target, intent.Use{Target: h.pulling.ID}) })
		h.expect(!h.cartLoose(), "pull the cart")
	}
}

func (h *hero) letGo() {
	if h.pulling != nil && !h.cartLoose() {
		h.do(intent.Dismount{})
	}
	h.pulling = nil
}
