// Package items moves items into, out of and within a player's pack: picking up,
// dropping, containers, eating, crafting and trade.
package items

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Give puts stacks in a player's pack, and what does not fit at their feet.
func Give(s *store.Store, p *store.Player, stacks ...entity.Stack) {
	for _, stack := range stacks {
		loose.Drop(s, receive(s, p, stack), p.Body.At, p.ID)
	}
}

// Reap is Give for a crop or a catch, increased by the Harvest of the player's gift.
func Reap(s *store.Store, p *store.Player, stacks ...entity.Stack) {
	share, luck := s.Gift(p).Harvest, s.Random(p.ID, store.ForHarvest, int64(s.Tick))
	for _, stack := range stacks {
		more := entity.Stack{Item: stack.Item, Count: int(float64(share*float64(stack.Count)) + float64(luck.Float64()))}
		s.Source(ledger.Harvest, more)
		stack.Count += more.Count
		Give(s, p, stack)
	}
}

// receive puts what fits of a stack in a player's pack, and returns the rest.
func receive(s *store.Store, p *store.Player, stack entity.Stack) entity.Stack {
	rest := p.Slots().Add(s.Content, stack)
	if stack.Count -= rest.Count; stack.Count > 0 {
		s.Tell(p.ID, view.Feed, text.Say("$msg_received", text.Stack(stack)))
		s.CueAt(cue.PickUp, p.Body.At)
	}
	return rest
}

// PickUp takes what fits of a pile. What is left of one that was touched never expires.
func PickUp(s *store.Store, p *store.Player, pile *store.Thing) text.Message {
	whole := pile.Visible().Stack
	rest := receive(s, p, whole)
	if rest != whole {
		s.UpdateThing(pile, func(r *worldsave.ThingRecord) { r.Expires = inventory.Never })
		loose.Reduce(s, pile, rest)
	}
	return noRoomIf(rest.Count > 0)
}

func noRoomIf(leftOver bool) text.Message {
	if leftOver {
		return text.Say("$msg_no_room")
	}
	return text.Message{}
}

// PickUpAll takes every pile within reach.
func PickUpAll(s *store.Store, p *store.Player) (refusal text.Message) {
	for _, t := range s.ThingsInReach(p, physics.Item) {
		if !t.Kind().Loose {
			continue
		}
		if why := PickUp(s, p, t); !why.Empty() {
			refusal = why
		}
	}
	return refusal
}

// AutoPickUp takes what lies at a player's feet, unless a player dropped it.
func AutoPickUp(s *store.Store, p *store.Player) {
	for id := range terrain.ZonesIn(physics.Around(p.Body.At, content.AutoPickUpRange)) {
		for _, pile := range slices.Backward(s.Zone(id).Loose) {
			if inventory.AutoPicksUp(pile.Visible(), p.Body.At) && s.Reaches(p, pile.ID()) {
				PickUp(s, p, pile)
			}
		}
	}
}
