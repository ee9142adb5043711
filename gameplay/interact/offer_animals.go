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
	if a.Care.Yields > 0 && kind.Produces != nil && kind.Produces.Tool != s.Held && s.Pack.Count(kind.Produces.Tool) > 0 {
		add(OnUse, intent.Apply{Target: a.ID, Item: kind.Produces.Tool})
	}
	pet := intent.Tend{Target: a.ID, Action: intent.Pet}
	if a.Care.Order.Pastured() { // a press that was meant for an egg takes no hen from her work
		add(OnUse, pet)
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
	if !a.Care.Order.Pastured() {
		add(OnAltUse, pet)
	}
	for _, order := range entity.Orders() {
		if order.Pastured() && order != a.Care.Order {
			add(OnWheel, intent.Order{Animals: []entity.ID{a.ID}, Order: order})
		}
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
		return s.applyItem(asked, kind)
	case intent.Order:
		return Offer{Action: Pasture, Label: creature.OrderLabel(asked.Order)}.
			unless(creature.MayOrder(s.Content, a.Profile, s.Player, asked.Order, a.At.Dist(s.At), a.Care.Tamed && s.BellNear(a.At)))
	case intent.Tend:
		if kind.Cart {
			return s.tendCart(asked)
		}
		return s.tend(asked)
	case intent.Deepen:
		return Offer{Refusal: text.Say("$msg_deepen_needs")}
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

func (s *Situation) applyItem(apply intent.Apply, kind *content.CreatureKind) Offer {
	name := text.Name(apply.Item)
	o := offer(Feed, either(apply.Force, "$offer_overfeed", "$offer_feed"), name)
	switch item := s.Content.Item(apply.Item); {
	case item.Brush:
		o = offer(Brush, "$offer_brush")
	case item.Saddle:
		o = offer(Saddle, "$offer_saddle")
	case creature.Harvests(kind, apply.Item):
		o = offer(Harvest, "$offer_collect", text.Stack(kind.Produces.Yields(int(s.Creature.Care.Yields))))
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
	case intent.Pet:
		return offer(Pet, "$offer_pet").unless(creature.MayPet(a, s.Player))
	case intent.OpenPanniers:
		return offer(OpenContainer, "$offer_open_panniers").unless(creature.MayUsePanniers(a.Profile, s.Player))
	case intent.RemovePanniers:
		return offer(RemovePanniers, "$offer_remove_panniers").unless(creature.MayUsePanniers(a.Profile, s.Player))
	case intent.Slaughter:
		o = offer(Slaughter, "$offer_slaughter")
		o.Question = text.Say("$question_slaughter", name)
	case intent.GiveAway:
		receiver := s.actorNear(s.At, creature.GivingRange, tend.To)
		o = offer(GiveAway, "$offer_give", text.Verbatim(receiver.Name))
		o.Question = text.Say("$question_give", name, text.Verbatim(receiver.Name))
		return o.unless(barred, s.mayReceive(&receiver))
	}
	return o.unless(barred)
}

func (s *Situation) mayReceive(receiver *entity.Actor) text.Message {
	if receiver.Prefab != entity.Player {
		return text.Say("$msg_nobody_there")
	}
	return creature.MayGive(entity.Presence{ID: s.Player, At: s.At}, s.Content.BodyOf(receiver))
}
