package interact

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

func (s *Situation) vehicleCandidates() []candidate {
	v := s.Creature
	list := []candidate{{OnUse, intent.Use{Target: v.ID}}, {OnAltUse, intent.Use{Target: v.ID, Alt: true}}}
	if s.Mount == v.ID && v.Driver == 0 {
		list = append(list, candidate{OnWheel, intent.Dismount{}}) // Use would take the helm
	}
	return list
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
		return offer(Pull, "$offer_pull").unless(when(driven, "$msg_occupied", text.Name(v.Prefab)))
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
