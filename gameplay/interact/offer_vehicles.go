package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

func (s *Situation) vehicleCandidates() []candidate {
	v := s.Creature
	list := []candidate{{OnUse, intent.Use{Target: v.ID}}, {OnAltUse, intent.Use{Target: v.ID, Alt: true}}}
	if s.Mount == v.ID && v.Driver == 0 {
		list = append(list, candidate{OnWheel, intent.Dismount{}}) // Use would take the helm
	}
	if v.Hauler != 0 {
		return append(list, candidate{OnWheel, intent.Tend{Target: v.ID, Action: intent.Unhitch}})
	}
	for _, a := range s.Near(v.At, creature.HitchRange) {
		if s.Content.Creature(v.Prefab).Cart && creature.MayHitch(s.Content, a.Profile, s.Player, a.At.Dist(v.At)).Empty() {
			list = slices.Insert(list, 0, candidate{OnWheel, intent.Tend{Target: v.ID, Action: intent.Hitch, To: a.ID}})
		}
	}
	return list
}

// tendCart hitches a cart to an animal, or unhitches it.
func (s *Situation) tendCart(tend intent.Tend) Offer {
	cart := s.Creature
	switch tend.Action {
	case intent.Unhitch:
		return offer(Unhitch, "$offer_unhitch").unless(s.mayTakeCart())
	case intent.Hitch:
		animal := s.actorNear(cart.At, creature.HitchRange, tend.To)
		return offer(Hitch, "$offer_hitch", text.Called(animal.Prefab, animal.Name)).
			unless(s.mayTakeCart(), creature.MayHitch(s.Content, animal.Profile, s.Player, animal.At.Dist(cart.At)))
	default:
		return Offer{Refusal: text.Say("$msg_untameable", text.Name(cart.Prefab))}
	}
}

// mayTakeCart refuses a cart that somebody pulls, or that another's animal hauls.
func (s *Situation) mayTakeCart() text.Message {
	cart := s.Creature
	hauler := s.actorNear(cart.At, 2*creature.HitchRange, cart.Hauler)
	return when(cart.Driver != 0 || hauler.Keeper != 0 && hauler.Keeper != s.Player, "$msg_occupied", text.Name(cart.Prefab))
}

// useVehicle is what Use does with a cart or boat. A passenger takes the helm if
// it is free, and otherwise goes ashore.
func (s *Situation) useVehicle(use intent.Use, kind *content.CreatureKind) Offer {
	v := s.Creature
	switch driven := v.Driver != 0; {
	case use.Alt:
		return offer(OpenContainer, "$offer_cargo")
	case v.Driver == s.Player, driven && s.Mount == v.ID:
		return Offer{Action: Dismount, Label: dismountLabel(kind)}
	case kind.Cart:
		return offer(Pull, "$offer_pull").unless(s.mayTakeCart())
	case driven:
		full := s.passengers(kind) >= kind.Boat.Seats || kind.Boat.Bears < content.PlayerRadius
		return offer(TakeSeat, "$offer_board").unless(when(full, "$msg_boat_full"))
	}
	return offer(TakeHelm, "$offer_steer")
}

// passengers counts the players and animals in a boat's seats.
func (s *Situation) passengers(kind *content.CreatureKind) (count int) {
	boat := s.Creature
	for _, a := range s.Near(boat.At, 2*kind.Radius) {
		if a.Mount == boat.ID && a.ID != boat.Driver {
			count++
		}
	}
	return count
}

func dismountLabel(from *content.CreatureKind) text.Message {
	if from != nil && from.Vehicle() {
		return text.Say(either(from.Cart, "$offer_let_go", "$offer_go_ashore"))
	}
	return text.Say("$offer_dismount")
}
