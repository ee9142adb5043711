package interact

import (
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/dungeon"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/sleep"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
)

func (s *Situation) thingCandidates() []candidate {
	t := s.Thing
	use, alt := candidate{OnUse, intent.Use{Target: t.ID}}, intent.Use{Target: t.ID, Alt: true}
	switch kind := s.Content.KindOf(t); {
	case kind.TaggedPortal, kind.Sign:
		return []candidate{{OnUse, intent.Label{Target: t.ID}}}
	case kind.Waystone:
		return []candidate{use, {OnAltUse, intent.Label{Target: t.ID}}, {OnWheel, alt}}
	case named(kind, t):
		return []candidate{use, {OnAltUse, intent.Label{Target: t.ID}}}
	case kind.Bed && t.Owner != s.Player:
		return []candidate{use, {OnAltUse, alt}}
	case kind.StartingStone, kind.BondStone:
		return s.stoneCandidates()
	}
	return []candidate{use}
}

func (s *Situation) resolveThing(asked intent.Intent) Offer {
	switch asked := asked.(type) {
	case intent.Use:
		return s.useThing(asked)
	case intent.Deepen:
		return s.deepen(asked.Animal)
	case intent.Lock:
		return s.lock(asked.Access)
	case intent.Journey:
		return s.journey(asked.To)
	case intent.Label:
		if named(s.Content.KindOf(s.Thing), s.Thing) {
			return s.write(asked.Text)
		}
		o := offer(SetTag, "$offer_tag").unless(travel.MayTag(s.Content, s.Thing, asked.Text))
		o.Prompt = &Prompt{s.Thing.Label, text.MaxTag}
		return o
	}
	return Offer{Refusal: text.Say("$msg_untameable", text.Name(s.Thing.Prefab))}
}

// useThing is what Use does with each part that a thing may have.
func (s *Situation) useThing(use intent.Use) Offer {
	t := s.Thing
	switch kind := s.Content.KindOf(t); {
	case kind.Loose:
		return offer(PickUp, "$offer_pick_up").unless(when(!s.Pack.HasRoomFor(s.Content, t.Stack), "$msg_no_room"))
	case kind.Pickable && kind.Piece != nil:
		return offer(Reap, "$offer_reap").unless(when(t.Spent, "$msg_not_ripe"))
	case kind.Waystone && use.Alt:
		return offer(TogglePrivate, either(t.Owner == 0, "$offer_make_private", "$offer_make_public")).unless(when(t.Builder != s.Player, "$msg_not_yours"))
	case kind.Waystone:
		return offer(OpenMenu, "$offer_journey").unless(travel.MayUseWaystone(t.Owner, s.Player))
	case kind.Pickable:
		return offer(Gather, either(kind.Remains, "$offer_search", "$offer_pick_up")).unless(when(t.Spent, "$msg_nothing_left"))
	case kind.Produces != nil:
		return offer(Collect, "$offer_collect", text.Stack(kind.Produces.Yields(t.Yields))).unless(when(t.Yields <= 0, "$msg_no_yield", text.Name(t.Prefab)))
	case kind.Bell:
		return offer(Ring, "$offer_ring")
	case kind.Grave:
		return offer(RecoverGrave, "$offer_recover").unless(when(t.Owner != s.Player, "$msg_not_yours"))
	case kind.Container != nil:
		return offer(OpenContainer, "$offer_open").unless(s.mayOpen(), dungeon.MayLoot(s.Content, s.Space, t, s.Near(t.At, kind.Guarded)))
	case kind.Stairs != nil:
		return s.takeStairs(kind.Stairs)
	case kind.Key:
		return offer(TakeKey, "$offer_take_key").unless(when(t.Spent, "$msg_key_taken"))
	case kind.Lock != nil && !t.Open:
		return s.unlock(kind.Lock)
	case len(kind.Lore) > 0:
		return offer(Read, "$offer_read")
	case kind.Station:
		return offer(OpenMenu, "$offer_craft")
	case kind.Trader != nil:
		return offer(OpenMenu, "$offer_trade").unless(when(t.Spent, "$msg_no_trader"))
	case kind.Bed && sleep.Claims(t, s.Player, use.Alt):
		return offer(ClaimBed, "$offer_claim").unless(sleep.MayClaim(t))
	case kind.Bed:
		return offer(Sleep, "$offer_sleep").unless(sleep.MayLieDown(s.Time, t.Prefab, s.bedOccupied()))
	case kind.Gate:
		return offer(ToggleGate, either(t.Open, "$offer_close", "$offer_open")).unless(s.mayOpen())
	case kind.ReturnField:
		mount := travel.Mount(s.Content, s.Player, s.Near(s.At, content.PlayerRadius))
		return offer(ReturnToDoor, either(t.Owner == s.Player, "$offer_return_close", "$offer_return")).
			unless(s.Rules.Portal.Admits(t, s.Player), travel.Sealed(s.Keys, s.BossAwake), travel.MayCarry(s.Content, s.Keys, s.Pack, mount))
	case (kind.StartingStone || kind.BondStone) && use.Alt:
		return s.bond(use.Sacrifices)
	case kind.StartingStone:
		return offer(RevealLandmarks, "$offer_mark_altar")
	case kind.Altar != nil:
		offering := s.Content.Creature(kind.Altar.Summons).Boss.Offering
		o := offer(Summon, kind.Altar.Offer, text.Count(offering.Count), text.Name(offering.Item))
		o.Question = text.Say("$question_summon", text.Name(kind.Altar.Summons))
		return o.unless(combat.MaySummon(s.Content, kind.Altar, s.BossAwake, s.Pack))
	}
	return Offer{}
}

// named reports whether players may write on a thing.
func named(kind *content.ThingKind, t *entity.Thing) bool {
	return !t.Fixed && (kind.Sign || kind.Waystone || kind.Stores() && t.Builder != 0)
}

func (s *Situation) write(words string) Offer {
	kind, limit := s.Content.KindOf(s.Thing), text.MaxName
	if kind.Sign {
		limit = text.MaxSign
	}
	o := offer(Write, either(kind.Sign, "$offer_write", "$offer_name")).unless(text.MayWrite(words, limit), s.mayOpen(), travel.MayUseWaystone(s.Thing.Owner, s.Player))
	o.Prompt = &Prompt{s.Thing.Label, limit}
	return o
}

// journey is the trip from the target to another waystone. The trip has checks of its own.
func (s *Situation) journey(to entity.ID) Offer {
	i := slices.IndexFunc(s.Waystones, func(stone view.Waystone) bool { return stone.ID == to })
	if i < 0 || to == s.Thing.ID || !s.Content.KindOf(s.Thing).Waystone {
		return Offer{Action: Journey, Refusal: text.Say("$msg_unlinked")}
	}
	return offer(Journey, "$offer_journey").unless(travel.MayUseWaystone(s.Thing.Owner, s.Player), travel.MayUseWaystone(s.Waystones[i].Owner, s.Player))
}

// Destinations lists the waystones that the player may travel to from the one that they have open.
func (p Player) Destinations() []view.Waystone {
	s := p.situation(p.view.Self.Opened)
	return slices.DeleteFunc(slices.Clone(s.Waystones), func(to view.Waystone) bool { return s.Thing == nil || !s.journey(to.ID).Allowed() })
}

func (s *Situation) bedOccupied() bool {
	// A sleeper lies at the bed's middle, as nearly as a snapshot tells it.
	const tolerance = 0.1
	return slices.ContainsFunc(s.Near(s.Thing.At, tolerance), func(a entity.Actor) bool {
		return a.Prefab == entity.Player && a.Act == entity.Sleeping && a.At.Dist(s.Thing.At) <= tolerance
	})
}
