package creature

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// BellRange is how far a bell is heard, in metres. A tame belongs to the bell that
// was nearest when it got its order.
const BellRange = 40

// MayOrder says why a player cannot give an animal an order, or nothing. An order
// carries as far as a whistle: gap is from the player to the animal. bell is set
// if one stands within BellRange of the animal.
func MayOrder(defs *content.Registry, animal entity.Profile, player entity.ID, order entity.Order, gap float64, bell bool) text.Message {
	switch why, kind := May(player, Order, animal), defs.Creature(animal.Prefab); {
	case !why.Empty():
		return why
	case order > entity.Work:
		return text.Say("$msg_no_such_order")
	case gap > WhistleRange:
		return text.Say("$msg_out_of_earshot", called(animal))
	case order.Pastured() && (animal.Driver != 0 || animal.Mount != 0):
		return text.Say("$msg_occupied", called(animal))
	case order == entity.Guard && !kind.Fights():
		return text.Say("$msg_cannot_guard", called(animal))
	case order == entity.Work && kind.Adult != "":
		return text.Say("$msg_too_young_to_work", called(animal))
	case order.NeedsBell() && !bell:
		return text.Say("$msg_needs_bell", called(animal), text.Count(BellRange))
	}
	return text.Message{}
}

// orderTexts are the texts of each order: the word that gives it, the word for an
// animal that has it, and the answers for one animal and for several.
var orderTexts = [...]struct{ give, state, one, several text.Key }{
	entity.Stay:   {"$offer_stay", "$order_staying", "$msg_stays", "$msg_many_stay"},
	entity.Follow: {"$offer_follow", "$order_following", "$msg_follows", "$msg_many_follow"},
	entity.Roam:   {"$offer_roam", "$order_roaming", "$msg_roams", "$msg_many_roam"},
	entity.Guard:  {"$offer_guard", "$order_guarding", "$msg_guards", "$msg_many_guard"},
	entity.Work:   {"$offer_work", "$order_working", "$msg_works", "$msg_many_work"},
}

// OrderLabel returns the word that gives an order, such as "Roam".
func OrderLabel(order entity.Order) text.Message {
	return text.Say(orderTexts[min(order, entity.Work)].give)
}

// OrderState returns the word for an animal that has an order, such as "roaming".
func OrderState(order entity.Order) text.Message {
	return text.Say(orderTexts[min(order, entity.Work)].state)
}

// Obeyed tells an owner that some animals, of which one is named, took an order.
func Obeyed(order entity.Order, count int, name text.Message) text.Message {
	if count == 1 {
		return text.Say(orderTexts[order].one, name)
	}
	return text.Say(orderTexts[order].several, text.Count(count))
}

// Upgrade brings a state that the first release saved up to date.
func (k *TamingState) Upgrade() {
	if k.Followed {
		k.Order, k.Followed = entity.Follow, false
	}
}
