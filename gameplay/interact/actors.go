package interact

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/text"
)

func (s Player) describeActor(h *Hover, a *entity.Actor) {
	h.Title = text.Called(a.Prefab, a.Name)
	switch kind := s.view.Content.Creature(a.Prefab); {
	case kind == nil:
	case kind.Vehicle():
		s.describeVehicle(h, a, kind)
	case kind.Tameable != nil:
		describeCare(s.view.Content, h, a)
		s.offerCare(h, a, kind)
	}
}

func (s Player) describeVehicle(h *Hover, a *entity.Actor, kind *content.CreatureKind) {
	switch action, why := vehicle.ActionFor(s.view.Content, a.Profile, s.me(), a.ID == s.mount()); action {
	case vehicle.GetOff:
		h.onUse(either(kind.Cart, "$offer_let_go", "$offer_go_ashore"))
	case vehicle.Pull:
		h.onUse("$offer_pull")
	case vehicle.TakeHelm:
		h.onUse("$offer_steer")
	case vehicle.TakeSeat:
		h.onUse("$offer_board")
	default:
		h.say(Plain, why)
	}
	h.onAltUse("$offer_cargo")
	if a.ID == s.mount() && a.Driver == 0 {
		h.offer(OnWheel, text.Say("$offer_go_ashore"), intent.Dismount{})
	}
}

var temperaments = [...]text.Key{
	entity.Steady: "$temperament_steady", entity.Rider: "$temperament_rider",
	entity.Ornery: "$temperament_ornery", entity.Pudgy: "$temperament_pudgy",
}

func describeCare(defs *content.Registry, h *Hover, a *entity.Actor) {
	switch care := a.Care; {
	case care.Tamed && care.Temperament > 0 && int(care.Temperament) < len(temperaments):
		state := either(care.Following, "$hover_tame_following", "$hover_tame_staying")
		h.say(Plain, text.Say(state, text.Verbatim(a.KeeperName), text.Say(temperaments[care.Temperament])))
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

// offerCare offers first what is in hand, then the usual thing, then the rest.
func (s Player) offerCare(h *Hover, a *entity.Actor, kind *content.CreatureKind) {
	held := s.view.Self.Held()
	command, _ := creature.CommandFor(a.Profile, s.me(), a.Act == entity.Downed)
	switch command {
	case creature.GetOff:
		h.offer(OnUse, text.Say("$offer_dismount"), intent.Dismount{})
	case creature.HelpUp:
		h.onUse("$offer_help_up")
	}
	s.offerItem(h, a, held, OnUse)
	if command == creature.Stay || command == creature.Follow {
		h.onUse(either(command == creature.Stay, "$offer_stay", "$offer_follow"))
	}
	s.offerDeed(h, a, OnAltUse, text.Say("$offer_ride"), intent.Tend{Action: intent.Ride})
	food, _ := s.pack().First(kind.Foods())
	brush := s.pack().FirstWith(s.view.Content, func(k *content.ItemKind) bool { return k.Brush })
	var saddle entity.Item
	if kind.Rideable != nil {
		saddle = kind.Rideable.Saddle
	}
	for _, item := range [...]entity.Item{food, brush, saddle} {
		if item != held {
			// A wild animal has no other use, so Use reaches into the pack for it.
			s.offerItem(h, a, item, OnUse)
		}
	}
	s.offerDeed(h, a, OnWheel, text.Say("$offer_unsaddle"), intent.Tend{Action: intent.Unsaddle})
	s.offerOwnership(h, a)
}

func (s Player) offerItem(h *Hover, a *entity.Actor, item entity.Item, press Press) {
	if s.Have(item) == 0 || !creature.MayApply(s.view.Content, a.Profile, s.me(), item, true).Empty() {
		return
	}
	apply, label := intent.Apply{Target: a.ID, Item: item}, text.Say("$offer_feed", text.Name(item))
	switch {
	case s.view.Content.Item(item).Brush:
		label = text.Say("$offer_brush")
	case s.view.Content.Item(item).Saddle:
		label = text.Say("$offer_saddle")
	case creature.Full(a.Care) && item != s.view.Self.Held():
		return
	case creature.Full(a.Care):
		apply.Force, press, label = true, OnAltUse, text.Say("$offer_overfeed", text.Name(item))
	}
	h.offer(press, label, apply)
}

// offerDeed offers a deed if the animal would have it, and returns the offer or nil.
func (s Player) offerDeed(h *Hover, a *entity.Actor, press Press, label text.Message, deed intent.Tend) *Offer {
	if !creature.MayTend(a.Profile, s.me(), deed.Action, a.Act == entity.Downed).Empty() {
		return nil
	}
	deed.Target = a.ID
	return h.offer(press, label, deed)
}

func (s Player) offerOwnership(h *Hover, a *entity.Actor) {
	if creature.May(s.me(), creature.Name, a.Profile).Empty() {
		h.prompt(OnWheel, "$offer_name", a.Name, text.MaxName)
	}
	for _, other := range s.view.Actors {
		if other.Prefab != entity.Player || !creature.MayInherit(entity.Presence{ID: s.me(), At: s.at()}, s.view.Content.BodyOf(&other)).Empty() {
			continue
		}
		if offer := s.offerDeed(h, a, OnWheel, text.Say("$offer_give", text.Verbatim(other.Name)), intent.Tend{Action: intent.GiveAway, To: other.ID}); offer != nil {
			offer.Question = text.Say("$question_give", h.Title, text.Verbatim(other.Name))
		}
	}
	if offer := s.offerDeed(h, a, OnWheel, text.Say("$offer_slaughter"), intent.Tend{Action: intent.Slaughter}); offer != nil {
		offer.Question = text.Say("$question_slaughter", h.Title)
	}
}
