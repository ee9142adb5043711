package interact

import (
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
)

// accessTexts has, for each access, the offer to set it and the line on a thing's card.
var accessTexts = [...]struct{ offer, hover text.Key }{
	entity.Everyone:    {offer: "$offer_make_public"},
	entity.Trusted:     {"$offer_lock_friends", "$hover_locked_friends"},
	entity.BuilderOnly: {"$offer_lock_self", "$hover_locked_builder"},
}

func (s *Situation) lockCandidates() (candidates []candidate) {
	if s.Thing.Builder != s.Player || !building.Lockable(s.Content.KindOf(s.Thing), s.Thing) {
		return nil
	}
	for access := range entity.Access(len(accessTexts)) {
		if access != s.Thing.Access {
			candidates = append(candidates, candidate{OnWheel, intent.Lock{Target: s.Thing.ID, Access: access}})
		}
	}
	return candidates
}

func (s *Situation) lock(access entity.Access) Offer {
	if int(access) >= len(accessTexts) || !building.Lockable(s.Content.KindOf(s.Thing), s.Thing) {
		return Offer{Refusal: text.Say("$msg_not_lockable")}
	}
	return offer(SetAccess, accessTexts[access].offer).unless(when(s.Thing.Builder != s.Player, "$msg_not_yours"))
}

func (s *Situation) mayOpen() text.Message { return building.MayOpen(s.Thing, s.Player, s.TrustedBy) }

// describeLock tells those whom a lock lets by that it is there. The others have its refusal.
func (p Player) describeLock(h *Hover, t *entity.Thing) {
	if t.Access != entity.Everyone && building.MayOpen(t, p.me(), p.view.Self.TrustedBy).Empty() {
		h.say(Plain, text.Say(accessTexts[min(t.Access, entity.BuilderOnly)].hover))
	}
}
