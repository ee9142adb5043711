package interact

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
)

func (p Player) describeThing(h *Hover, t *entity.Thing, offers []Offer) {
	h.Title = text.Name(t.Prefab)
	h.explain(offers, PickUp, Gather, Sleep, Summon, Collect, OpenContainer, TakeStairs, TakeKey, Unlock, Reap, OpenMenu, ToggleGate)
	p.describeLock(h, t)
	kind := p.view.Content.KindOf(t)
	if named(kind, t) && t.Label != "" {
		h.Title = text.Verbatim(t.Label)
	}
	switch {
	case kind.Station && p.workshop().Level(t) > 1:
		h.say(Good, text.Say("$hover_level", text.Number(p.workshop().Level(t))))
	case kind.Waystone:
		h.say(Magic, when(t.Owner != 0, "$hover_private"))
		p.previewTrip(h)
	case kind.Loose:
		h.Title = text.Stack(t.Stack)
	case kind.Resource != nil:
		h.say(Bad, combat.MayHarvest(p.view.Content.WeaponOf(p.view.Self.Held()), kind.Resource))
		h.Gauges = []Gauge{{Label: text.Say("$gauge_left"), Value: 1 - t.Damage/kind.Health}}
	case kind.Trough, kind.Basket, kind.Bell, kind.Smelter != nil:
		h.say(Plain, text.About(t.Prefab))
	case kind.Stairs != nil:
		p.describeStairs(h, t)
	case kind.Lock != nil && kind.Lock.Hint != "":
		h.say(Plain, text.Say(kind.Lock.Hint))
	case kind.Grave:
		h.Title = text.Say("$hover_grave", text.Verbatim(t.Label))
	case kind.Bed && t.Owner != 0:
		h.Title = text.Say("$hover_bed", text.Verbatim(t.Label))
	case kind.TaggedPortal:
		p.describeWoodPortal(h, t)
	case kind.TownDoor, kind.ReturnField:
		p.describeTownPortal(h, t)
	}
	if i := slices.IndexFunc(offers, func(o Offer) bool { return o.Action == Bond }); i >= 0 {
		p.describeBond(h, offers[i])
		p.describeDeepenings(h, t)
		_, silent := p.rules.Bond.Shrine(p.view.Content, t, p.keys())
		h.Gist = when(silent.Empty() && len(p.view.Journal.Tames) == 0 && !offers[i].Allowed(), "$hover_stone_gist")
	}
}

func (p Player) describeWoodPortal(h *Hover, portal *entity.Thing) {
	switch {
	case travel.Blank(portal.Label):
		h.say(Plain, text.Say("$hover_untagged"))
	case portal.Lit:
		h.say(Plain, text.Say("$hover_linked", text.Verbatim(portal.Label)))
		p.previewTrip(h)
	default:
		h.say(Plain, text.Say("$hover_waiting", text.Verbatim(portal.Label)))
		h.say(Magic, NearMiss(portal.Label, p.WaitingTags(portal.ID)))
	}
}

func (p Player) describeTownPortal(h *Hover, end *entity.Thing) {
	h.Title = text.Say(either(p.view.Content.KindOf(end).ReturnField, "$hover_field", "$marker_town_portal"), text.Verbatim(end.Label))
	h.say(Magic, text.Say("$hover_time_left", text.Duration(p.view.Now.Until(p.doorOf(end.Owner).Ends))))
	if floor := p.Whereabouts(p.doorOf(end.Owner).At); !floor.Empty() && p.view.Content.KindOf(end).ReturnField {
		h.say(Magic, text.Say("$hover_leads_to", floor))
	}
	if barred := p.rules.Portal.Admits(end, p.me()); !barred.Empty() {
		h.say(Bad, barred)
	} else {
		p.previewTrip(h)
	}
	if end.Owner == p.me() && p.view.Content.KindOf(end).ReturnField {
		p.describeStranded(h)
	}
}

// describeStranded names those whom the player would leave at home by closing their door.
func (p Player) describeStranded(h *Hover) {
	var names []text.Message
	for _, other := range p.view.Roster {
		if p.rules.Portal.Strands(p.ownDoor(), other.ID, other.At) {
			names = append(names, text.Verbatim(other.Name))
		}
	}
	h.say(Bad, when(len(names) > 0, "$hover_would_be_left", text.List(names...)))
}

// previewTrip says whether the player would pass, who would come and who would stay.
func (p Player) previewTrip(h *Hover) {
	h.say(Bad, travel.Sealed(p.keys(), p.view.Globals.BossAwake))
	if refused := travel.RefusedItems(p.view.Content, p.keys(), p.pack()); len(refused) > 0 {
		h.say(Bad, text.Say("$hover_refused_items", text.Names(refused)))
	} else if p.pack().CountHeavy(p.view.Content) > 0 {
		h.say(Good, text.Say("$hover_cargo_passes"))
	}
	var coming, staying []text.Message
	gate := p.rules.Gate(p.keys(), p.Bonds())
	for _, tame := range p.gathered() {
		switch name, stays := text.Called(tame.Prefab, tame.Name), gate(tame.Profile); {
		case tame.Driver == p.me() && travel.RefusesLoad(p.keys(), tame.Profile):
			h.say(Bad, text.Say("$hover_mount_laden", name, text.Name(tame.Unteleportable)))
		case stays.Empty():
			coming = append(coming, name)
		default:
			staying = append(staying, stays)
		}
	}
	h.say(Good, when(len(coming) > 0, either(len(coming) == 1, "$hover_comes", "$hover_several_come"), text.List(text.Grouped(coming)...)))
	for _, stays := range text.Grouped(staying) {
		h.say(Bad, stays)
	}
	h.say(Plain, bringReminder(p.view.Self.Bring))
}

// gathered returns the tames that a trip would gather, before any is turned back.
func (p Player) gathered() []entity.Actor {
	return p.rules.Travel.Gather(p.view.Content, travel.Traveller{ID: p.me(), At: p.at(), Bring: p.view.Self.Bring}, p.view.Actors)
}

// bringReminder says what a player has chosen to bring, unless that is the usual.
func bringReminder(bring entity.Bring) text.Message {
	switch bring {
	case entity.BringAll:
		return text.Say("$hover_bring_all")
	case entity.BringNamed:
		return text.Say("$hover_bring_named")
	case entity.BringNone:
		return text.Say("$hover_bring_none")
	}
	return text.Message{}
}

// describeDeepenings says what each bond still needs before it can deepen here.
func (p Player) describeDeepenings(h *Hover, stone *entity.Thing) {
	for _, next := range p.situation(stone.ID).deepenings(p.view.Actors) {
		if next.Animal == nil {
			h.say(Plain, text.Say("$hover_deepen_needs", text.Name(next.Kind), text.Number(int(next.Rank)), text.Count(int(bond.StarsFor(next.Rank)))))
		} else {
			h.say(Magic, text.Say("$hover_can_deepen", text.Called(next.Kind, next.Animal.Name)))
		}
	}
}

func (p Player) describeBond(h *Hover, o Offer) {
	if o.Sacrifice {
		h.say(Plain, text.Say("$hover_takes_animal"))
	}
	h.say(Plain, o.Refusal)
	if o.Sacrifice && o.Allowed() {
		h.say(Bad, text.Say("$hover_would_die", namesOf(o.Animals)))
		h.Sacrifices = o.Intent.(intent.Use).Sacrifices
	}
	if held := p.Bonds(); len(held) > 0 {
		h.say(Magic, text.Say("$hover_bonds", text.Names(held)))
	} else {
		h.say(Plain, text.Say("$hover_no_bonds"))
	}
}
