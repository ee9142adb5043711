package world

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// give puts stacks in a player's pack, and what does not fit at their feet.
func (w *World) give(p *player, stacks ...entity.Stack) {
	for _, stack := range stacks {
		w.scatter(w.receive(p, stack), p.Body.At, p.ID)
	}
}

// receive puts what fits of a stack in a player's pack, and returns the rest.
func (w *World) receive(p *player, stack entity.Stack) entity.Stack {
	rest := p.pack().Add(w.content, stack)
	if stack.Count -= rest.Count; stack.Count > 0 {
		w.tell(p, view.Feed, text.Say("$msg_received", text.Stack(stack)))
		w.sound(cue.PickUp, p.Body.At)
	}
	return rest
}

func (w *World) pickUp(p *player, loose *thing) text.Message {
	rest := w.receive(p, loose.Stack)
	if rest != loose.Stack {
		loose.Expires = inventory.Never
	}
	w.leaveOf(loose, rest)
	if rest.Count > 0 {
		return text.Say("$msg_no_room")
	}
	return text.Message{}
}

// leaveOf cuts a loose stack down to what is left of it.
func (w *World) leaveOf(loose *thing, rest entity.Stack) {
	switch {
	case rest.Count == 0:
		w.destroy(loose)
	case rest != loose.Stack:
		loose.Stack = rest
		w.changed(loose)
	}
}

func (w *World) pickUpAll(p *player) (refusal text.Message) {
	for _, t := range w.reachable(p, physics.Item) {
		if !t.kind.Loose {
			continue
		}
		if why := w.pickUp(p, t); !why.Empty() {
			refusal = why
		}
	}
	return refusal
}

// glean picks up what lies at a player's feet, unless a player dropped it.
func (w *World) glean(p *player) {
	for id := range terrain.ZonesIn(physics.Around(p.Body.At, content.AutoPickUpRange)) {
		loose := &w.zones[id].loose
		for i := len(*loose) - 1; i >= 0; i-- {
			if t := (*loose)[i]; inventory.AutoPicksUp(&t.Thing, p.Body.At) && w.reaches(p, t.ID) {
				w.pickUp(p, t)
			}
		}
	}
}

func (w *World) gather(p *player, t *thing) text.Message {
	if t.Spent {
		return text.Say("$msg_nothing_left")
	}
	w.give(p, w.exhaust(t)...)
	return text.Message{}
}

// slotsOf returns the slots of a container, cart or boat. Anything else has none.
func (w *World) slotsOf(id entity.ID) inventory.Slots {
	if t := w.things[id]; t != nil {
		return t.Slots
	}
	if b := w.creatures[id]; b != nil {
		return b.Cargo
	}
	return nil
}

// closeOutOfReach closes what a player has open, if they can no longer reach it.
func (w *World) closeOutOfReach(p *player) {
	if p.opened != 0 && !w.reaches(p, p.opened) {
		p.opened = 0
	}
}

// slot finds a slot that a player names, or nil if they have no such slot at hand.
func (w *World) slot(p *player, at intent.Slot) *entity.Stack {
	slots := p.pack()
	if at.InContainer {
		slots = w.slotsOf(p.opened)
	}
	if at.Index < 0 || at.Index >= len(slots) {
		return nil
	}
	return &slots[at.Index]
}

// rummaged follows any change to the container that a player has open.
func (w *World) rummaged(p *player) {
	switch t := w.things[p.opened]; {
	case t == nil || t.Slots == nil:
	case t.kind.Grave && t.Slots.Empty():
		w.destroy(t)
	default:
		w.changed(t)
	}
}

func (w *World) drop(p *player, drop intent.Drop) {
	if from := w.slot(p, drop.From); from != nil && from.Count > 0 {
		ahead := physics.Heading(p.Body.Facing).Scale(p.radius() + content.PileRadius)
		w.scatter(inventory.Split(from, drop.Count), w.land.Space.Slide(p.Body.At, content.PileRadius, ahead, physics.Solid), p.ID)
		w.sound(cue.Drop, p.Body.At)
		w.rummaged(p)
	}
}

func (w *World) shift(p *player, shift intent.MoveStack) {
	if from, to := w.slot(p, shift.From), w.slot(p, shift.To); from != nil && to != nil {
		inventory.Move(w.content, from, to, shift.Count)
		w.rummaged(p)
	}
}

func (w *World) quickMove(p *player, at intent.Slot) text.Message {
	from := w.slot(p, at)
	if from == nil {
		return text.Message{}
	}
	*from = inventory.QuickMoveTarget(at, p.pack(), w.slotsOf(p.opened)).Add(w.content, *from)
	w.rummaged(p)
	if from.Count > 0 {
		return text.Say("$msg_no_room")
	}
	return text.Message{}
}

func (w *World) takeAll(p *player) text.Message {
	slots := w.slotsOf(p.opened)
	for i := range slots {
		slots[i] = p.pack().Add(w.content, slots[i])
	}
	w.sound(cue.PickUp, p.Body.At)
	w.rummaged(p)
	if !slots.Empty() {
		return text.Say("$msg_no_room")
	}
	return text.Message{}
}

// openGrave gives its owner back their things, each in its old slot if that is free.
func (w *World) openGrave(p *player, grave *thing) text.Message {
	if grave.Owner != p.ID {
		return text.Say("$msg_not_yours")
	}
	inventory.Restore(w.content, grave.Slots, p.pack())
	p.opened = grave.ID
	return w.takeAll(p)
}

func (w *World) sort(p *player, asked intent.Sort) {
	if asked.Container {
		w.slotsOf(p.opened).Sort(w.content, asked.Order)
		w.rummaged(p)
	} else {
		p.pack()[entity.HotbarSlots:].Sort(w.content, asked.Order)
	}
}

func (w *World) eat(p *player, index int) (why text.Message) {
	from := w.slot(p, intent.Slot{Index: index})
	if from == nil || from.Count == 0 {
		return text.Message{}
	}
	if p.Meals, why = combat.Eat(w.content, p.Meals, from.Item, w.head.Tick); why.Empty() {
		p.Health = combat.Refreshed(w.content, p.Health, inventory.Split(from, 1).Item, p.Meals)
		w.cue(cue.Cue{Kind: cue.Eat, At: p.Body.At, Who: p.ID})
	}
	return why
}

// stationsAt lists the prefabs of the stations that a player can use.
func (w *World) stationsAt(p *player) []entity.Prefab {
	var prefabs []entity.Prefab
	for _, t := range w.reachable(p, anyLayer) {
		if t.kind.Station {
			prefabs = append(prefabs, t.Prefab)
		}
	}
	return prefabs
}

// traderAt returns the trader that a player deals with: the one they have open, or else any within reach.
func (w *World) traderAt(p *player) (trader *content.Trader) {
	for _, t := range w.reachable(p, anyLayer) {
		if t.kind.Trader != nil && (trader == nil || t.ID == p.opened) {
			trader = t.kind.Trader
		}
	}
	return trader
}

func (w *World) craft(p *player, item entity.Item) text.Message {
	recipe, ok := w.content.RecipeFor(item)
	if !ok {
		return text.Say("$msg_no_recipe")
	}
	why := crafting.Craft(w.content, p.pack(), recipe, w.stationsAt(p))
	if why.Empty() {
		w.tell(p, view.Feed, text.Say("$msg_received", text.Stack(recipe.Makes())))
		w.sound(cue.Craft, p.Body.At)
	}
	return why
}

func (w *World) buy(p *player, item entity.Item) text.Message {
	return w.trade(p, func(trader *content.Trader) text.Message {
		return crafting.Buy(w.content, p.pack(), w.rules.Wares(trader, w.head.Keys), item)
	})
}

func (w *World) sell(p *player, item entity.Item) text.Message {
	return w.trade(p, func(*content.Trader) text.Message { return crafting.Sell(w.content, p.pack(), item) })
}

func (w *World) trade(p *player, deal func(*content.Trader) text.Message) text.Message {
	trader := w.traderAt(p)
	if trader == nil {
		return text.Say("$msg_no_trader")
	}
	why := deal(trader)
	if why.Empty() {
		w.sound(cue.Coins, p.Body.At)
	}
	return why
}
