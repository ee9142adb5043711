package items

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// CloseOutOfReach closes what a player has open, if they can no longer reach it, or it
// is locked against them, or is panniers that are off or no longer theirs.
func CloseOutOfReach(s *store.Store, p *store.Player) {
	if p.Opened == 0 {
		return
	}
	c, isCreature := s.Creature(p.Opened)
	if !s.Reaches(p, p.Opened) || lockedOut(p, s.Thing(p.Opened)) || isCreature && !c.Kind().Vehicle() && !creature.MayUsePanniers(s.Profile(c), p.ID).Empty() {
		p.Opened = 0
	}
}

// slot finds a slot that a player names, or nil if they have no such slot at hand.
func slot(s *store.Store, p *store.Player, at intent.Slot) *entity.Stack {
	slots := p.Slots()
	if at.InContainer {
		slots = s.EditSlots(p.Opened)
	}
	if at.Index < 0 || at.Index >= len(slots) {
		return nil
	}
	return &slots[at.Index]
}

// Drop lays items on the ground before a player.
func Drop(s *store.Store, p *store.Player, drop intent.Drop) {
	if from := slot(s, p, drop.From); from != nil && from.Count > 0 {
		ahead := physics.Heading(p.Body.Facing).Scale(p.Radius() + content.PileRadius)
		loose.Drop(s, inventory.Split(from, drop.Count), s.Land.Space.Slide(p.Body.At, content.PileRadius, ahead, physics.Solid), p.ID)
		s.CueAt(cue.Drop, p.Body.At)
		removeEmptyGrave(s, p)
	}
}

// MoveStack moves, merges or swaps stacks.
func MoveStack(s *store.Store, p *store.Player, move intent.MoveStack) {
	if from, to := slot(s, p, move.From), slot(s, p, move.To); from != nil && to != nil {
		inventory.Move(s.Content, from, to, move.Count)
		removeEmptyGrave(s, p)
	}
}

// QuickMove sends a stack to the other side.
func QuickMove(s *store.Store, p *store.Player, at intent.Slot) text.Message {
	from := slot(s, p, at)
	if from == nil {
		return text.Message{}
	}
	*from = inventory.QuickMoveTarget(at, p.Slots(), s.EditSlots(p.Opened)).Add(s.Content, *from)
	removeEmptyGrave(s, p)
	return noRoomIf(from.Count > 0)
}

// TakeAll empties the open container into the pack, as far as it fits.
func TakeAll(s *store.Store, p *store.Player) text.Message {
	slots := s.EditSlots(p.Opened)
	for i := range slots {
		slots[i] = p.Slots().Add(s.Content, slots[i])
	}
	s.CueAt(cue.PickUp, p.Body.At)
	removeEmptyGrave(s, p)
	return noRoomIf(!slots.Empty())
}

// Sort tidies the open container, or the pack below the hotbar.
func Sort(s *store.Store, p *store.Player, asked intent.Sort) {
	if asked.Container {
		s.EditSlots(p.Opened).Sort(s.Content, asked.Order)
	} else {
		p.Slots()[entity.HotbarSlots:].Sort(s.Content, asked.Order)
	}
}
