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
)

func (s *Situation) thingCandidates() []candidate {
	t := s.Thing
	use, alt := candidate{OnUse, intent.Use{Target: t.ID}}, intent.Use{Target: t.ID, Alt: true}
	switch kind := s.Content.KindOf(t); {
	case kind.TaggedPortal:
		return []candidate{{OnUse, intent.Label{Target: t.ID}}}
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
	case intent.Label:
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
	case kind.Pickable:
		return offer(Gather, either(kind.Remains, "$offer_search", "$offer_pick_up")).unless(when(t.Spent, "$msg_nothing_left"))
	case kind.Produces != nil:
		return offer(Collect, "$offer_collect", text.Stack(kind.Produces.Yields(t.Yields))).unless(when(t.Yields <= 0, "$msg_no_yield", text.Name(t.Prefab)))
	case kind.Bell:
		return offer(Ring, "$offer_ring")
	case kind.Grave:
		return offer(RecoverGrave, "$offer_recover").unless(when(t.Owner != s.Player, "$msg_not_yours"))
	case kind.Container != nil:
		return offer(OpenContainer, "$offer_open").unless(dungeon.MayLoot(s.Content, t, s.Near(t.At, kind.Guarded)))
	case kind.Stairs != nil:
		return s.takeStairs(kind.Stairs)
	case kind.Key:
		return offer(TakeKey, "$offer_take_key").unless(when(t.Spent, "$msg_nothing_left"))
	case kind.Lock != nil && !t.Open:
		return s.unlock(kind.Lock)
	case len(kind.Lore) > 0:
		return offer(Read, "$offer_read")
	case kind.Station:
		return offer(OpenMenu, "$offer_craft")
	case kind.Trader != nil:
		return offer(OpenMenu, "$offer_trade")
	case kind.Bed && sleep.Claims(t, s.Player, use.Alt):
		return offer(ClaimBed, "$offer_claim").unless(sleep.MayClaim(t))
	case kind.Bed:
		return offer(Sleep, "$offer_sleep").unless(sleep.MayLieDown(s.Time, t.Prefab, s.bedOccupied()))
	case kind.Gate:
		return offer(ToggleGate, either(t.Open, "$offer_close", "$offer_open"))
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
		return offer(Summon, kind.Altar.Offer, text.Count(offering.Count), text.Name(offering.Item)).
			unless(combat.MaySummon(s.Content, kind.Altar, s.BossAwake, s.Pack))
	}
	return Offer{}
}

func (s *Situation) bedOccupied() bool {
	// A sleeper lies at the bed's middle, as nearly as a snapshot tells it.
	const tolerance = 0.1
	return slices.ContainsFunc(s.Near(s.Thing.At, tolerance), func(a entity.Actor) bool {
		return a.Prefab == entity.Player && a.Act == entity.Sleeping && a.At.Dist(s.Thing.At) <= tolerance
	})
}
