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
	switch kind := content.KindOf(t); kind.Role {
	case content.RoleLoose:
		h.Title = text.Stack(t.Stack)
		h.onUse("$offer_pick_up")
	case content.RolePickable:
		describePickable(h, t, kind)
	case content.RoleResource:
		h.say(Bad, combat.MayHarvest(content.WeaponOf(s.view.Self.Held()), kind))
		h.Gauges = []Gauge{{text.Say("$gauge_left"), 1 - t.Damage/kind.Health}}
	case content.RoleContainer:
		h.onUse("$offer_open")
	case content.RoleTrough, content.RoleSmelter:
		h.Lines = []Line{{Text: text.About(t.Prefab)}}
		h.onUse("$offer_open")
	case content.RoleGrave:
		h.Title = text.Say("$hover_grave", text.Verbatim(t.Label))
		if t.Owner == s.me() {
			h.onUse("$offer_recover")
		}
	case content.RoleStation:
		h.onUse("$offer_craft")
	case content.RoleTrader:
		h.onUse("$offer_trade")
	case content.RoleBed:
		s.describeBed(h, t)
	case content.RoleGate:
		h.onUse(either(t.Open, "$offer_close", "$offer_open"))
	case content.RoleWoodPortal:
		s.describeWoodPortal(h, t)
	case content.RoleTownDoor, content.RoleField:
		s.describeTownPortal(h, t)
	case content.RoleVegvisir, content.RoleBondStone:
		s.describeStone(h, t)
	case content.RoleAltar:
		h.onUse("$offer_summon", text.Count(content.SeedsToSummon))
	}
}

func either(first bool, a, b text.Key) text.Key {
	if first {
		return a
	}
	return b
}

func describePickable(h *Hover, t *entity.Thing, kind content.ThingKind) {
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
	if travel.MayTag(portal, "").Empty() {
		h.prompt(OnUse, "$offer_tag", portal.Label, text.MaxTag)
	}
}

func (s Player) describeTownPortal(h *Hover, end *entity.Thing) {
	h.Title = text.Say(either(end.Prefab == content.Field, "$hover_field", "$marker_town_portal"), text.Verbatim(end.Label))
	h.say(Magic, text.Say("$hover_time_left", text.Duration(s.view.Now.Until(s.doorOf(end.Owner).Ends))))
	if barred := s.rules.Portal.Admits(end, s.me()); !barred.Empty() {
		h.say(Bad, barred)
	} else {
		s.previewTrip(h)
	}
	if end.Prefab == content.Field {
		h.onUse(either(end.Owner == s.me(), "$offer_return_close", "$offer_return"))
	}
}

// previewTrip says whether the player would pass, who would come and who would stay.
func (s Player) previewTrip(h *Hover) {
	h.say(Bad, travel.Sealed(s.keys(), s.view.Globals.BossAwake))
	if refused := travel.Contraband(s.keys(), s.pack()); len(refused) > 0 {
		h.say(Bad, text.Say("$hover_contraband", text.Names(refused)))
	} else if s.pack().Metal() > 0 {
		h.say(Good, text.Say("$hover_cargo_passes"))
	}
	for _, companion := range travel.Gather(s.me(), s.at(), s.view.Actors, s.rules.Bond.Gate(s.bonds())) {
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
	if shrine, silent := s.rules.Bond.Shrine(stone, s.keys()); silent.Empty() {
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
	offering := s.rules.Bond.Offering(shrine, s.me(), s.bonds(), s.view.Actors)
	if len(offering) == 0 {
		h.say(Plain, shrine.Wants(s.bonds()))
		return
	}
	var kinds bond.Set
	var names []text.Message
	for _, animal := range offering {
		kinds = append(kinds, animal.Prefab)
		if shrine.Sacrifice {
			h.Doomed, names = append(h.Doomed, animal.ID), append(names, text.Called(animal.Prefab, animal.Name))
		}
	}
	offer := h.offer(OnAltUse, text.Say("$offer_bond", text.Names(kinds)), intent.Use{Target: h.Target, Alt: true, Doomed: h.Doomed})
	if shrine.Sacrifice {
		offer.Question = text.Say("$question_bond", text.List(names...))
		h.say(Bad, text.Say("$hover_would_die", text.List(names...)))
	}
}
