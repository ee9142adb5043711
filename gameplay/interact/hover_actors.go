package interact

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

func (p Player) describeActor(h *Hover, a *entity.Actor, offers []Offer) {
	h.Title = text.Called(a.Prefab, a.Name)
	h.explain(offers, Pull, TakeSeat)
	if kind := p.view.Content.Creature(a.Prefab); kind != nil && kind.Tameable != nil {
		describeCare(p.view.Content, h, a)
	}
}

var temperaments = [...]text.Key{
	entity.Steady: "$temperament_steady", entity.Rider: "$temperament_rider",
	entity.Ornery: "$temperament_ornery", entity.Pudgy: "$temperament_pudgy",
}

func describeCare(defs *content.Registry, h *Hover, a *entity.Actor) {
	switch care := a.Care; {
	case care.Tamed && care.Temperament > 0 && int(care.Temperament) < len(temperaments):
		h.say(Plain, text.Say("$hover_tame", text.Verbatim(a.KeeperName), text.Say(temperaments[care.Temperament]), creature.OrderState(care.Order)))
	case a.Keeper != 0:
		h.say(Plain, text.Say("$hover_being_tamed", text.Verbatim(a.KeeperName)))
	default:
		h.say(Plain, text.Say("$hover_wild"))
	}
	tone := Good
	if a.Care.Hunger == 0 && a.Keeper != 0 {
		tone = Bad
	}
	h.say(tone, creature.Wants(defs, a.Profile))
	h.Gauges = []Gauge{
		{text.Say(hungerLabel(a.Care)), a.Care.Hunger},
		{text.Say("$gauge_obedience"), a.Care.Obedience},
		{text.Say("$gauge_domestication"), a.Care.Domestication},
	}
}

// hungerLabel labels the hunger gauge, which rises with each meal.
func hungerLabel(care entity.Care) text.Key {
	switch {
	case creature.Full(care):
		return "$gauge_hunger_full"
	case care.Hunger > 0:
		return "$gauge_hunger_fed"
	}
	return "$gauge_hunger_empty"
}
