package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// animalCandidates gives Use to what is urgent, then to what is in hand, then to
// an order. A wild animal takes no order, so Use reaches into the pack for it.
func (s *Situation) animalCandidates(kind *content.CreatureKind) (list []candidate) {
	a := s.Creature
	add := func(press Press, asked intent.Intent) { list = append(list, candidate{press, asked}) }
	use, urgent := intent.Use{Target: a.ID}, a.Driver == s.Player || s.downed()
	if a.Driver == s.Player {
		add(OnUse, intent.Dismount{})
	} else if urgent {
		add(OnUse, use)
	}
	if s.Held != "" {
		add(OnUse, intent.Apply{Target: a.ID, Item: s.Held})
	}
	if kind.Eats(s.Held) && creature.Full(a.Care) {
		add(OnAltUse, intent.Apply{Target: a.ID, Item: s.Held, Force: true})
	}
	if !urgent {
		add(OnUse, use)
	}
	add(OnAltUse, intent.Tend{Target: a.ID, Action: intent.Ride})
	for _, item := range s.itemsFor(kind) {
		add(OnUse, intent.Apply{Target: a.ID, Item: item})
	}
	add(OnWheel, intent.Tend{Target: a.ID, Action: intent.Unsaddle})
	if a.Panniers != "" {
		add(OnAltUse, intent.Tend{Target: a.ID, Action: intent.OpenPanniers})
		add(OnWheel, intent.Tend{Target: a.ID, Action: intent.RemovePanniers})
	}
	add(OnWheel, intent.Label{Target: a.ID})
	for _, other := range s.Near(s.At, creature.GivingRange) {
		if other.Prefab == entity.Player && s.mayReceive(&other).Empty() {
			add(OnWheel, intent.Tend{Target: a.ID, Action: intent.GiveAway, To: other.ID})
		}
	}
	add(OnWheel, intent.Tend{Target: a.ID, Action: intent.Slaughter})
	return list
}

// itemsFor lists a food, a brush, a saddle and panniers from the pack, but for the one in hand.
func (s *Situation) itemsFor(kind *content.CreatureKind) []entity.Item {
	food, _ := s.Pack.First(kind.Foods())
	items := []entity.Item{food, s.Pack.FirstWith(s.Content, func(k *content.ItemKind) bool { return k.Brush })}
	if kind.Rideable != nil {
		items = append(items, kind.Rideable.Saddle)
	}
	if kind.PackAnimal {
		items = append(items, s.Pack.FirstWith(s.Content, func(k *content.ItemKind) bool { return k.Panniers != nil }))
	}
	return slices.DeleteFunc(items, func(item entity.Item) bool { return item == s.Held || s.Pack.Count(item) == 0 })
}

func (s *Situation) resolveCreature(asked intent.Intent, kind *content.CreatureKind) Offer {
	a := s.Creature
	switch asked := asked.(type) {
	case intent.Use:
		if kind.Vehicle() {
			return s.useVehicle(asked, kind)
		}
		return s.useAnimal(kind)
	case intent.Apply:
		return s.applyItem(asked)
	case intent.Tend:
		return s.tend(asked)
	case intent.Label:
		o := offer(Rename, "$offer_name").unless(creature.MayName(a.Profile, s.Player, asked.Text))
		o.Prompt = &Prompt{a.Name, text.MaxName}
		return o
	}
	return Offer{}
}

func (s *Situation) downed() bool { return s.Creature.Act == entity.Downed }

// useAnimal is what Use does with an animal.
func (s *Situation) useAnimal(kind *content.CreatureKind) Offer {
	a := s.Creature
	switch barred := creature.May(s.Player, creature.Order, a.Profile); {
	case a.Driver == s.Player:
		return Offer{Action: Dismount, Label: dismountLabel(kind)}
	case s.downed():
		return offer(HelpUp, "$offer_help_up").unless(barred)
	case a.Care.Following():
		return offer(Stay, "$offer_stay").unless(barred)
	default:
		return offer(Follow, "$offer_follow").unless(barred)
	}
}

func (s *Situation) applyItem(apply intent.Apply) Offer {
	name := text.Name(apply.Item)
	o := offer(Feed, either(apply.Force, "$offer_overfeed", "$offer_feed"), name)
	switch item := s.Content.Item(apply.Item); {
	case item.Brush:
		o = offer(Brush, "$offer_brush")
	case item.Saddle:
		o = offer(Saddle, "$offer_saddle")
	case item.Panniers != nil:
		o = offer(FitPanniers, "$offer_fit", name)
	}
	return o.unless(
		when(s.Pack.Count(apply.Item) == 0, "$msg_need_item", name),
		creature.MayApply(s.Content, s.Creature.Profile, s.Player, apply.Item, apply.Force),
	)
}

func (s *Situation) tend(tend intent.Tend) Offer {
	a := s.Creature
	name, barred := text.Called(a.Prefab, a.Name), creature.MayTend(a.Profile, s.Player, tend.Action, s.downed())
	var o Offer
	switch tend.Action {
	case intent.Ride:
		o = offer(Ride, "$offer_ride")
	case intent.Unsaddle:
		o = offer(Unsaddle, "$offer_unsaddle")
	case intent.OpenPanniers:
		return offer(OpenContainer, "$offer_open_panniers").unless(creature.MayUsePanniers(a.Profile, s.Player))
	case intent.RemovePanniers:
		return offer(RemovePanniers, "$offer_remove_panniers").unless(creature.MayUsePanniers(a.Profile, s.Player))
	case intent.Slaughter:
		o = offer(Slaughter, "$offer_slaughter")
		o.Question = text.Say("$question_slaughter", name)
	case intent.GiveAway:
		receiver := s.playerNear(tend.To)
		o = offer(GiveAway, "$offer_give", text.Verbatim(receiver.Name))
		o.Question = text.Say("$question_give", name, text.Verbatim(receiver.Name))
		return o.unless(barred, s.mayReceive(&receiver))
	}
	return o.unless(barred)
}

// playerNear returns a player who may be near enough to be given a tame, or else the zero Actor.
func (s *Situation) playerNear(id entity.ID) entity.Actor {
	for _, a := range s.Near(s.At, creature.GivingRange) {
		if a.ID == id && a.Prefab == entity.Player {
			return a
		}
	}
	return entity.Actor{}
}

func (s *Situation) mayReceive(receiver *entity.Actor) text.Message {
	return creature.MayGive(entity.Presence{ID: s.Player, At: s.At}, s.Content.BodyOf(receiver))
}
