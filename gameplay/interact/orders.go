package interact

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// MayOrder says why an intent.Order would be refused for one of the player's tames, or nothing.
func (p Player) MayOrder(id entity.ID, order entity.Order) text.Message {
	if a := p.view.Actor(id); a != nil {
		return creature.MayOrder(p.view.Content, a.Profile, p.me(), order, a.At.Dist(p.at()), p.bellNear(a.At))
	}
	for _, note := range p.view.Journal.Tames {
		if note.ID == id {
			return text.Say("$msg_out_of_earshot", text.Called(note.Prefab, note.Name))
		}
	}
	return text.Say("$msg_not_yours")
}

// MayCall says why an intent.Call would be refused for one of the player's animals, as far as a client can tell, or nothing.
func (p Player) MayCall(note *view.TameNote) text.Message {
	return bond.Deep(p.view.Self.Deep).MayCall(p.me(), note.Profile(p.view.Content, p.me()), p.view.Tick)
}

// bellNear reports whether a bell is heard at a place.
func (p Player) bellNear(at physics.Vec) bool {
	for _, t := range p.view.Things {
		if t.At.DistSq(at) <= creature.BellRange*creature.BellRange && p.view.Content.KindOf(t).Bell {
			return true
		}
	}
	return false
}

// Down reports whether an actor is in sight, and lies waiting for help.
func (p Player) Down(id entity.ID) bool {
	a := p.view.Actor(id)
	return a != nil && a.Act == entity.Downed
}
