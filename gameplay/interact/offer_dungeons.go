package interact

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/dungeon"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

func (s *Situation) takeStairs(stairs *content.Stairs) Offer {
	o := offer(TakeStairs, either(stairs.Up, "$offer_go_up", "$offer_go_down"))
	kind := dungeon.KindAt(s.Content, s.Dungeons, s.Thing)
	if kind == nil {
		return o.unless(text.Say("$msg_caved_in"))
	}
	for _, a := range s.Near(s.At, content.Reach+content.PlayerRadius) {
		if a.Driver == s.Player {
			o = o.unless(dungeon.MayPass(s.Content, kind, a.Profile))
		}
	}
	return o
}

func (s *Situation) unlock(lock *content.Lock) Offer {
	helper, why := dungeon.MayOpen(s.Content, s.Thing, s.Player, s.Near(s.Thing.At, dungeon.HelperRange))
	if helper == nil {
		return offer(Unlock, either(lock.OpensTo == content.ByHand, "$offer_push", "$offer_unlock")).unless(why)
	}
	o := offer(Unlock, "$offer_send_tame", text.Called(helper.Prefab, helper.Name))
	o.Animals = []entity.Actor{*helper}
	return o
}

// describeStairs says where some stairs lead, and which animals would be left at them.
func (p Player) describeStairs(h *Hover, stairs *entity.Thing) {
	v := p.view
	kind := dungeon.KindAt(v.Content, v.Globals.Dungeons, stairs)
	if kind == nil {
		return
	}
	_, depth := v.Globals.Dungeons.Locate(stairs.At)
	if depth++; v.Content.KindOf(stairs).Stairs.Up {
		depth -= 2
	}
	h.say(Plain, text.Say(either(depth > 0, "$hover_to_floor", "$hover_to_surface"), text.Number(depth)))
	for _, animal := range dungeon.Party(v.Content, p.rules.Travel, p.me(), p.at(), v.Actors) {
		if animal.Driver == 0 {
			h.say(Bad, dungeon.MayPass(v.Content, kind, animal.Profile))
		}
	}
}

// Whereabouts names the floor that a place is on, or says nothing of one on the surface.
func (p Player) Whereabouts(at physics.Vec) text.Message {
	return dungeon.Whereabouts(p.view.Content, p.view.Globals.Dungeons, at)
}
