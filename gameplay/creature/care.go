// Package creature holds the rules of animals: how care tames them, what they
// will put up with, and what they choose to do next.
package creature

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// A belly runs from 0, starving, to 1.
const (
	mealBelly   = 0.2
	hungryBelly = 0.5
	fullBelly   = 0.8
	// bellyLasts is how long a full belly takes to empty.
	bellyLasts = 30 * clock.Minute
	// foraging is how many times as long it takes at pasture.
	foraging = 3
)

// The obedience at which an animal allows things.
const (
	saddleFrom = 0.1
	followFrom = 0.3
	shedBelow  = 0.4
	rideFrom   = 0.5
)

// Distances, in metres.
const (
	// feederRange is how near its feeder must be for an animal to grow tamer.
	feederRange = 30
	TroughRange = 10
	// WhistleRange is how far a whistle carries.
	WhistleRange = 30
)

// Full reports whether one more meal would overfeed an animal.
func Full(care entity.Care) bool { return care.Hunger > fullBelly }

// Hungry reports whether an animal helps itself to food.
func Hungry(care entity.Care) bool { return care.Hunger < hungryBelly || care.Ready && !Full(care) }

// eats reports whether an item is food to a prefab.
func eats(defs *content.Registry, prefab entity.Prefab, item entity.Item) bool {
	kind := defs.Creature(prefab)
	return kind != nil && kind.Eats(item)
}

// MayApply says why a player cannot give an item to an animal, or nothing.
func MayApply(defs *content.Registry, animal entity.Profile, player entity.ID, item entity.Item, force bool) text.Message {
	switch kind := defs.Creature(animal.Prefab); {
	case kind == nil || kind.Tameable == nil:
		return text.Say("$msg_untameable", called(animal))
	case defs.Item(item).Brush:
		return mayBrush(animal, player)
	case defs.Item(item).Saddle:
		return maySaddle(defs, animal, player, item)
	case Harvests(kind, item):
		return mayHarvest(animal, player)
	case defs.Item(item).Panniers != nil:
		return mayFitPanniers(kind, animal, player)
	case !eats(defs, animal.Prefab, item):
		return text.Say("$msg_wont_eat", called(animal))
	case !Full(animal.Care):
		return May(player, Feed, animal)
	case !force:
		return text.Say("$msg_animal_full", called(animal))
	}
	return May(player, Overfeed, animal)
}

func mayBrush(animal entity.Profile, player entity.ID) text.Message {
	if animal.Care.Brushed {
		return text.Say("$msg_brushed_today", called(animal))
	}
	return May(player, Brush, animal)
}

func maySaddle(defs *content.Registry, animal entity.Profile, player entity.ID, saddle entity.Item) text.Message {
	switch why, rideable := May(player, Saddle, animal), defs.Creature(animal.Prefab).Rideable; {
	case rideable == nil || rideable.Saddle != saddle:
		return text.Say("$msg_not_rideable", called(animal))
	case !why.Empty():
		return why
	case animal.Care.Saddled:
		return text.Say("$msg_saddled_already", called(animal))
	case animal.Care.Obedience < saddleFrom:
		return text.Say("$msg_disobedient", called(animal))
	}
	return text.Message{}
}

var tendActions = map[intent.TendAction]Action{intent.Ride: Ride, intent.Unsaddle: Unsaddle, intent.GiveAway: GiveAway, intent.Slaughter: Slaughter}

// MayTend says why a player cannot do something with an animal, or nothing.
func MayTend(animal entity.Profile, player entity.ID, asked intent.TendAction, downed bool) text.Message {
	action, known := tendActions[asked]
	switch why := May(player, action, animal); {
	case !known:
		return text.Say("$msg_not_yours")
	case !why.Empty():
		return why
	case animal.Driver != 0 || animal.Mount != 0:
		return text.Say("$msg_occupied", called(animal))
	case (action == Ride || action == Unsaddle) && !animal.Care.Saddled:
		return text.Say("$msg_needs_saddle", called(animal))
	case action == Ride && animal.Care.Obedience < rideFrom:
		return text.Say("$msg_disobedient", called(animal))
	case action == Ride && downed:
		return text.Say("$msg_downed", called(animal))
	}
	return text.Message{}
}

// Wants says what an animal needs next from whoever is taming or keeping it.
func Wants(defs *content.Registry, animal entity.Profile) text.Message {
	foods := defs.Creature(animal.Prefab).Foods()
	switch care := animal.Care; {
	case care.Hunger == 0 && care.Tamed:
		return text.Say("$wants_starving", text.Names(foods))
	case care.Hunger == 0 || care.Tamed && Hungry(care):
		return text.Say("$wants_food", text.Names(foods))
	case care.Tamed:
		return text.Say("$wants_nothing")
	case care.Ready && Full(care):
		return text.Say("$wants_appetite")
	case care.Ready:
		return text.Say("$wants_last_meal")
	}
	return text.Say("$wants_company")
}
