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
	rest := p.pack().Add(stack)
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
		if t.role != content.RoleLoose {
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
	for id := range terrain.ZonesIn(physics.Around(p.Body.At, content.GleanRange)) {
		loose := &w.zones[id].loose
		for i := len(*loose) - 1; i >= 0; i-- {
			if t := (*loose)[i]; inventory.Gleans(&t.Thing, p.Body.At) && w.reaches(p, t.ID) {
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
	case t.role == content.RoleGrave && t.Slots.Empty():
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

func (w *World) shift(p *player, shift intent.Shift) {
	if from, to := w.slot(p, shift.From), w.slot(p, shift.To); from != nil && to != nil {
		inventory.Shift(from, to, shift.Count)
		w.rummaged(p)
	}
}

func (w *World) quickMove(p *player, at intent.Slot) text.Message {
	from := w.slot(p, at)
	if from == nil {
		return text.Message{}
	}
	*from = inventory.Across(at, p.pack(), w.slotsOf(p.opened)).Add(*from)
	w.rummaged(p)
	if from.Count > 0 {
		return text.Say("$msg_no_room")
	}
	return text.Message{}
}

func (w *World) takeAll(p *player) text.Message {
	slots := w.slotsOf(p.opened)
	for i := range slots {
		slots[i] = p.pack().Add(slots[i])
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
	inventory.Restore(grave.Slots, p.pack())
	p.opened = grave.ID
	return w.takeAll(p)
}

func (w *World) sort(p *player, asked intent.Sort) {
	if asked.Container {
		w.slotsOf(p.opened).Sort(asked.Order)
		w.rummaged(p)
	} else {
		p.pack()[entity.HotbarSlots:].Sort(asked.Order)
	}
}

func (w *World) eat(p *player, index int) (why text.Message) {
	from := w.slot(p, intent.Slot{Index: index})
	if from == nil || from.Count == 0 {
		return text.Message{}
	}
	if p.Meals, why = combat.Eat(p.Meals, from.Item, w.head.Tick); why.Empty() {
		p.Health = combat.Refreshed(p.Health, inventory.Split(from, 1).Item, p.Meals)
		w.cue(cue.Cue{Kind: cue.Eat, At: p.Body.At, Who: p.ID})
	}
	return why
}

// withinReach lists the prefabs of the things of a role that a player can use.
func (w *World) withinReach(p *player, role content.Role) []entity.Prefab {
	var prefabs []entity.Prefab
	for _, t := range w.reachable(p, physics.Solid) {
		if t.role == role {
			prefabs = append(prefabs, t.Prefab)
		}
	}
	return prefabs
}

func (w *World) craft(p *player, item entity.Item) text.Message {
	recipe, ok := content.RecipeFor(item)
	if !ok {
		return text.Say("$msg_no_recipe")
	}
	why := crafting.Craft(p.pack(), recipe, w.withinReach(p, content.RoleStation))
	if why.Empty() {
		w.tell(p, view.Feed, text.Say("$msg_received", text.Stack(recipe.Makes)))
		w.sound(cue.Craft, p.Body.At)
	}
	return why
}

func (w *World) buy(p *player, item entity.Item) text.Message {
	return w.trade(p, func() text.Message { return crafting.Buy(p.pack(), w.rules.Shelf(w.head.Keys), item) })
}

func (w *World) sell(p *player, item entity.Item) text.Message {
	return w.trade(p, func() text.Message { return crafting.Sell(p.pack(), item) })
}

func (w *World) trade(p *player, deal func() text.Message) text.Message {
	if len(w.withinReach(p, content.RoleTrader)) == 0 {
		return text.Say("$msg_no_trader")
	}
	why := deal()
	if why.Empty() {
		w.sound(cue.Coins, p.Body.At)
	}
	return why
}
