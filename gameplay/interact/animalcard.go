package interact

import (
	"time"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// DescribeAnimal says what a keeper needs to know of an animal that can be tamed: whose and
// what it is, what it wants, how its taming or its courtship stands, and what it has to give.
// One that is down wants only help.
func DescribeAnimal(defs *content.Registry, a entity.Profile, down bool) []Line {
	var h Hover
	kind, care := defs.Creature(a.Prefab), a.Care
	switch {
	case down:
		h.say(Plain, text.Say("$hover_tame_down", text.Verbatim(a.KeeperName), Temperament(care)))
		h.say(Bad, text.Say("$hover_down"))
		return h.Lines
	case care.Tamed:
		h.say(Plain, text.Say("$hover_tame", text.Verbatim(a.KeeperName), Temperament(care), creature.OrderState(care.Order)))
	case a.Keeper != 0:
		h.say(Plain, text.Say("$hover_being_tamed", text.Verbatim(a.KeeperName)))
	default:
		h.say(Plain, text.Say("$hover_wild"))
	}
	h.say(Plain, Looks(defs, a))
	h.say(toneIf(care.Hunger == 0 && a.Keeper != 0, Bad, Good), creature.Wants(defs, a))
	if a.Keeper != 0 && !care.Tamed && !care.Ready {
		left := time.Duration(float64(kind.Tameable.Takes.Duration()) * (1 - care.Domestication))
		h.say(toneIf(care.Stall == entity.NoStall, Plain, Bad), text.Say(oneOf(stalls, care.Stall), text.Duration(left)))
	}
	if care.Mating != entity.Barren {
		h.say(toneIf(care.Mating == entity.Courting, Good, Plain), text.Say(oneOf(matings, care.Mating), text.Count(int(care.BirthIn))))
	}
	if care.Brushed {
		h.say(Plain, text.Say("$hover_brushed"))
	}
	if produces := kind.Produces; produces != nil && care.Yields > 0 {
		goods := text.Stack(produces.Yields(int(care.Yields)))
		h.say(Good, text.Say(either(produces.Tool != "", "$hover_yield_by_tool", "$hover_yield_held"), goods, text.Name(produces.Tool)))
	}
	return h.Lines
}

var (
	temperaments = []text.Key{
		entity.NoTemperament: "$hover_wild", entity.Steady: "$temperament_steady", entity.Rider: "$temperament_rider",
		entity.Ornery: "$temperament_ornery", entity.Pudgy: "$temperament_pudgy",
	}
	stalls = []text.Key{
		entity.NoStall: "$taming_left", entity.StalledByHunger: "$taming_hungry", entity.StalledByAlarm: "$taming_alarmed", entity.StalledAlone: "$taming_alone",
	}
	matings = []text.Key{
		entity.Courting: "$mating_courting", entity.MatingForbidden: "$mating_forbidden", entity.TooHungryToMate: "$mating_hungry",
		entity.NoMate: "$mating_alone", entity.MateOutOfReach: "$mating_parted", entity.HerdFull: "$mating_crowded",
	}
)

// oneOf returns the text of a value. One that a host should never have sent gets the last.
func oneOf[T ~uint8](keys []text.Key, value T) text.Key { return keys[min(int(value), len(keys)-1)] }

func toneIf(first bool, a, b Tone) Tone {
	if first {
		return a
	}
	return b
}

// Temperament returns the word for a tame's temperament.
func Temperament(care entity.Care) text.Message {
	return text.Say(oneOf(temperaments, care.Temperament))
}

// Looks names an animal's coat and its stars, as far as it has either.
func Looks(defs *content.Registry, a entity.Profile) text.Message {
	coat, stars := defs.Coats(a.Prefab).Find(a.Coat), text.Say("$hover_stars", text.Count(int(a.Stars)))
	switch {
	case coat.ID != "" && a.Stars > 0:
		return text.Say("$hover_coat_and_stars", coat.Name(), stars)
	case coat.ID != "":
		return text.Say("$hover_coat", coat.Name())
	case a.Stars > 0:
		return stars
	}
	return text.Message{}
}

// CareGauges returns the hunger, obedience and domestication of an animal that can be tamed.
func CareGauges(defs *content.Registry, a entity.Profile) []Gauge {
	hunger := text.Key("$gauge_hunger_empty")
	if creature.Full(a.Care) {
		hunger = "$gauge_hunger_full"
	} else if a.Care.Hunger > 0 {
		hunger = "$gauge_hunger_fed"
	}
	return []Gauge{
		{Label: text.Say(hunger), Value: a.Care.Hunger, Meals: defs.Creature(a.Prefab).Foods()[0]},
		{Label: text.Say("$gauge_obedience"), Value: a.Care.Obedience},
		{Label: text.Say("$gauge_domestication"), Value: a.Care.Domestication},
	}
}
