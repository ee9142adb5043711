package interact

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// Dismantling is the offer to take a piece, cart or boat in sight apart. It has a question
// wherever building the piece again would not bring everything back.
func (p Player) Dismantling(id entity.ID) Offer {
	o, site := Offer{Intent: intent.Dismantle{Target: id}}, p.buildContext()
	if t := p.view.Things[id]; t != nil {
		o.Label, o.Question = text.Say("$offer_dismantle", text.Name(t.Prefab)), p.dismantlingQuestion(t)
		return o.unless(site.MayDismantle(t))
	}
	if a := p.view.Actor(id); a != nil {
		o.Label, o.Question = text.Say("$offer_dismantle", text.Name(a.Prefab)), text.Say("$question_dismantle_holder", text.Name(a.Prefab))
		return o.unless(site.MayDismantleVehicle(p.view.Content.BodyOf(a), a.Driver != 0))
	}
	return o.unless(text.Say("$msg_too_far"))
}

func (p Player) dismantlingQuestion(t *entity.Thing) text.Message {
	name := text.Name(t.Prefab)
	switch kind := p.view.Content.KindOf(t); {
	case kind.BondStone:
		return when(!p.rules.Bond.Stones.RefundOnRemove, "$question_dismantle_stone", name)
	case kind.Container != nil:
		return text.Say("$question_dismantle_holder", name)
	case kind.Bed:
		return when(t.Owner != 0, "$question_dismantle_bed", text.Verbatim(t.Label))
	case kind.Pickable, t.Yields > 0:
		return text.Say("$question_dismantle_crop", name)
	}
	return when(t.Label != "", "$question_dismantle_named", name, text.Verbatim(t.Label))
}
