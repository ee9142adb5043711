package riding

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
)

// Pull hitches a cart to a player.
func Pull(s *store.Store, p *store.Player, cart *store.Creature) {
	bodies.Dismount(s, p)
	p.Drives, cart.Driver, cart.Hauler = cart, p, 0
}

// Hitch has an animal haul a cart, in place of any other.
func Hitch(s *store.Store, cart *store.Creature, hauler entity.ID) {
	for _, other := range s.Due() {
		if other.Hauler == hauler {
			other.Hauler = 0
		}
	}
	cart.Hauler = hauler
	s.CueOn(cue.Creak, cart)
}

// TowCarts rolls each hitched cart after its animal. One that is left behind, as by a trip, comes loose.
func TowCarts(s *store.Store, finder *navigate.Finder) {
	for _, cart := range s.Due() {
		if cart.Hauler == 0 || cart.Removed() {
			continue
		}
		hauler, alive := s.Creature(cart.Hauler)
		if !alive || !hauler.Allegiance().Tame {
			cart.Hauler = 0
			continue
		}
		if at, hitched := vehicle.Tow(s.Land, finder, cart.At, hauler.At(), hauler.Kind().Radius); hitched {
			s.MoveCreature(cart, at)
			cart.Facing = hauler.At().Sub(at).Angle()
		} else {
			cart.Hauler = 0
			s.Tell(hauler.Allegiance().Keeper, view.Refusal, text.Say("$msg_cart_loose"))
		}
	}
}
