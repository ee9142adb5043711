package interact

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
)

func (s Player) describeThing(h *Hover, t *entity.Thing) {
	h.Title = text.Name(t.Prefab)
	switch kind := s.view.Content.KindOf(t); {
	case kind.Loose:
		h.Title = text.Stack(t.Stack)
		h.onUse("$offer_pick_up")
	case kind.Pickable:
		describePickable(h, t, kind)
	case kind.Resource != nil:
		h.say(Bad, combat.MayHarvest(s.view.Content.WeaponOf(s.view.Self.Held()), kind.Resource))
		h.Gauges = []Gauge{{text.Say("$gauge_left"), 1 - t.Damage/kind.Health}}
	case kind.Trough, kind.Smelter != nil:
		h.Lines = []Line{{Text: text.About(t.Prefab)}}
		h.onUse("$offer_open")
	case kind.Grave:
		h.Title = text.Say("$hover_grave", text.Verbatim(t.Label))
		if t.Owner == s.me() {
			h.onUse("$offer_recover")
		}
	case kind.Container != nil:
		h.onUse("$offer_open")
	case kind.Station:
		h.onUse("$offer_craft")
	case kind.Trader != nil:
		h.onUse("$offer_trade")
	case kind.Bed:
		s.describeBed(h, t)
	case kind.Gate:
		h.onUse(either(t.Open, "$offer_close", "$offer_open"))
	case kind.TaggedPortal:
		s.describeWoodPortal(h, t)
	case kind.TownDoor, kind.ReturnField:
		s.describeTownPortal(h, t)
	case kind.StartingStone, kind.BondStone:
		s.describeStone(h, t)
	case kind.Altar != nil:
		offering := s.view.Content.Creature(kind.Altar.Summons).Boss.Offering
		h.onUse(kind.Altar.Offer, text.Count(offering.Count), text.Name(offering.Item))
	}
}

func either(first bool, a, b text.Key) text.Key {
	if first {
		return a
	}
	return b
}

func describePickable(h *Hover, t *entity.Thing, kind *content.ThingKind) {
	if t.Spent {
		h.say(Plain, text.Say("$msg_nothing_left"))
		return
	}
	h.onUse(either(kind.Remains, "$offer_search", "$offer_pick_up"))
}

func (s Player) describeBed(h *Hover, bed *entity.Thing) {
	if bed.Owner == 0 {
		h.onUse("$offer_claim")
		h.onAltUse("$offer_sleep")
		return
	}
	h.Title = text.Say("$hover_bed", text.Verbatim(bed.Label))
	if bed.Owner == s.me() {
		h.onUse("$offer_sleep")
	} else {
		h.onAltUse("$offer_sleep")
	}
}

func (s Player) describeWoodPortal(h *Hover, portal *entity.Thing) {
	switch {
	case travel.Blank(portal.Label):
		h.say(Plain, text.Say("$hover_untagged"))
	case portal.Lit:
		h.say(Plain, text.Say("$hover_linked", text.Verbatim(portal.Label)))
		s.previewTrip(h)
	default:
		h.say(Plain, text.Say("$hover_waiting", text.Verbatim(portal.Label)))
	}
	if travel.MayTag(s.view.Content, portal, "").Empty() {
		h.prompt(OnUse, "$offer_tag", portal.Label, text.MaxTag)
	}
}

func (s Player) describeTownPortal(h *Hover, end *entity.Thing) {
	h.Title = text.Say(either(s.view.Content.KindOf(end).ReturnField, "$hover_field", "$marker_town_portal"), text.Verbatim(end.Label))
	h.say(Magic, text.Say("$hover_time_left", text.Duration(s.view.Now.Until(s.doorOf(end.Owner).Ends))))
	if barred := s.rules.Portal.Admits(end, s.me()); !barred.Empty() {
		h.say(Bad, barred)
	} else {
		s.previewTrip(h)
	}
	if s.view.Content.KindOf(end).ReturnField {
		h.onUse(either(end.Owner == s.me(), "$offer_return_close", "$offer_return"))
	}
}

// previewTrip says whether the player would pass, who would come and who would stay.
func (s Player) previewTrip(h *Hover) {
	h.say(Bad, travel.Sealed(s.keys(), s.view.Globals.BossAwake))
	if refused := travel.RefusedItems(s.view.Content, s.keys(), s.pack()); len(refused) > 0 {
		h.say(Bad, text.Say("$hover_contraband", text.Names(refused)))
	} else if s.pack().CountHeavy(s.view.Content) > 0 {
		h.say(Good, text.Say("$hover_cargo_passes"))
	}
	for _, companion := range travel.Gather(s.view.Content, s.me(), s.at(), s.view.Actors, s.rules.Bond.Gate(s.bonds())) {
		if companion.Stays.Empty() {
			h.say(Good, text.Say("$hover_comes", text.Called(companion.Prefab, companion.Name)))
		}
		h.say(Bad, companion.Stays)
	}
}

func (s Player) describeStone(h *Hover, stone *entity.Thing) {
	if stone.Model == "" {
		h.onUse("$offer_mark_elder")
	}
	if shrine, silent := s.rules.Bond.Shrine(s.view.Content, stone, s.keys()); silent.Empty() {
		s.describeShrine(h, shrine)
	} else {
		h.say(Plain, silent)
	}
	if held := s.bonds(); len(held) > 0 {
		h.say(Magic, text.Say("$hover_bonds", text.Names(held)))
	} else {
		h.say(Plain, text.Say("$hover_no_bonds"))
	}
}

func (s Player) describeShrine(h *Hover, shrine bond.Shrine) {
	if shrine.Sacrifice {
		h.say(Plain, text.Say("$hover_takes_animal"))
	}
	offering := s.rules.Bond.Candidates(shrine, s.me(), s.bonds(), s.view.Actors)
	if len(offering) == 0 {
		h.say(Plain, shrine.Wants(s.bonds()))
		return
	}
	var kinds bond.Set
	var names []text.Message
	for _, animal := range offering {
		kinds = append(kinds, animal.Prefab)
		if shrine.Sacrifice {
			h.Sacrifices, names = append(h.Sacrifices, animal.ID), append(names, text.Called(animal.Prefab, animal.Name))
		}
	}
	offer := h.offer(OnAltUse, text.Say("$offer_bond", text.Names(kinds)), intent.Use{Target: h.Target, Alt: true, Sacrifices: h.Sacrifices})
	if shrine.Sacrifice {
		offer.Question = text.Say("$question_bond", text.List(names...))
		h.say(Bad, text.Say("$hover_would_die", text.List(names...)))
	}
}
