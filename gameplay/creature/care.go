// Package creature holds the rules of animals: how care tames them, what they
// will put up with, and what they choose to do next.
package creature

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// A belly runs from 0, starving, to 1.
const (
	mealBelly   = 0.2
	hungryBelly = 0.5
	fullBelly   = 0.8
	// bellyLasts is how long a full belly takes to empty.
	bellyLasts = 30 * core.Minute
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
	// mateRange is how near two adults must keep to breed, and HerdRange how
	// far their kind is counted against mostInHerd.
	mateRange  = 5
	HerdRange  = 10
	mostInHerd = 6
)

// Full reports whether one more meal would overfeed an animal.
func Full(care core.Care) bool { return care.Hunger > fullBelly }

// Hungry reports whether an animal helps itself to food.
func Hungry(care core.Care) bool { return care.Hunger < hungryBelly || care.Ready && !Full(care) }

// eats reports whether an item is food to a prefab.
func eats(prefab core.Prefab, item core.Item) bool {
	kind := content.Creature(prefab)
	return kind != nil && slices.Contains(kind.Eats, item)
}

// MayApply says why a player cannot give an item to an animal, or nothing.
func MayApply(animal core.Profile, player core.ID, item core.Item, force bool) core.Text {
	switch kind := content.Creature(animal.Prefab); {
	case kind == nil || !kind.Tameable():
		return core.Say("$msg_untameable", called(animal))
	case item == content.Brush:
		return mayBrush(animal, player)
	case item == content.Saddle:
		return maySaddle(animal, player)
	case !eats(animal.Prefab, item):
		return core.Say("$msg_wont_eat", called(animal))
	case !Full(animal.Care):
		return May(player, Feed, animal)
	case !force:
		return core.Say("$msg_animal_full", called(animal))
	}
	return May(player, Overfeed, animal)
}

func mayBrush(animal core.Profile, player core.ID) core.Text {
	if animal.Care.Brushed {
		return core.Say("$msg_brushed_today", called(animal))
	}
	return May(player, Brush, animal)
}

func maySaddle(animal core.Profile, player core.ID) core.Text {
	switch barred := May(player, Saddle, animal); {
	case !content.Creature(animal.Prefab).Rideable:
		return core.Say("$msg_not_rideable", called(animal))
	case !barred.Empty():
		return barred
	case animal.Care.Saddled:
		return core.Say("$msg_saddled_already", called(animal))
	case animal.Care.Obedience < saddleFrom:
		return core.Say("$msg_disobedient", called(animal))
	}
	return core.Text{}
}

var deedActions = map[core.Deed]Action{core.Ride: Ride, core.Unsaddle: Unsaddle, core.GiveAway: GiveAway, core.Slaughter: Slaughter}

// MayTend says why a player cannot do a deed with an animal, or nothing.
func MayTend(animal core.Profile, player core.ID, deed core.Deed, downed bool) core.Text {
	action, known := deedActions[deed]
	switch barred := May(player, action, animal); {
	case !known:
		return core.Say("$msg_not_yours")
	case !barred.Empty():
		return barred
	case animal.Driver != 0 || animal.Mount != 0:
		return core.Say("$msg_occupied", called(animal))
	case (action == Ride || action == Unsaddle) && !animal.Care.Saddled:
		return core.Say("$msg_needs_saddle", called(animal))
	case action == Ride && animal.Care.Obedience < rideFrom:
		return core.Say("$msg_disobedient", called(animal))
	case action == Ride && downed:
		return core.Say("$msg_downed", called(animal))
	}
	return core.Text{}
}

// Wants says what an animal needs next from whoever is taming or keeping it.
func Wants(animal core.Profile) core.Text {
	var foods []string
	for _, food := range content.Creature(animal.Prefab).Eats {
		foods = append(foods, content.Name(food))
	}
	switch care := animal.Care; {
	case care.Hunger == 0 && care.Tamed:
		return core.Say("$wants_starving", content.List(foods))
	case care.Hunger == 0 || care.Tamed && Hungry(care):
		return core.Say("$wants_food", content.List(foods))
	case care.Tamed:
		return core.Say("$wants_nothing")
	case care.Ready && Full(care):
		return core.Say("$wants_appetite")
	case care.Ready:
		return core.Say("$wants_last_meal")
	}
	return core.Say("$wants_company")
}
