package playthrough

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/townportal"
)

// outdone reports whether the pack holds something that does the work of a tool, weapon, shield or piece of gear better.
func (p *player) outdone(item entity.Item) bool {
	a := p.view.Content.Item(item)
	return slices.ContainsFunc(p.pack(), func(stack entity.Stack) bool {
		switch b := p.view.Content.Item(stack.Item); {
		case a.Weapon != nil && b.Weapon != nil:
			return a.Weapon.Tool == b.Weapon.Tool && a.Weapon.Tier <= b.Weapon.Tier && damageRate(*a.Weapon) < damageRate(*b.Weapon) &&
				(a.Weapon.Harm == entity.Blow && b.Weapon.Harm == entity.Blow || a.Weapon.Harm == b.Weapon.Harm)
		case a.Shield != nil && b.Shield != nil:
			return a.Shield.Stops < b.Shield.Stops
		case a.Gear != nil && b.Gear != nil:
			return a.Gear.Slot == b.Gear.Slot && a.Gear.Tier < b.Gear.Tier
		case a.Light != nil && b.Light != nil:
			return a.Light.Radius < b.Light.Radius
		}
		return false
	})
}

// isKit reports whether an item belongs in the pack wherever the player goes.
func (p *player) isKit(item entity.Item) bool {
	kind := p.view.Content.Item(item)
	equipment := kind.Weapon != nil && kind.Weapon.Tool != content.Bow || kind.Shield != nil || kind.Gear != nil || kind.Light != nil
	return equipment && !p.outdone(item) || kind.Hammer || kind.Brush || kind.Rod || kind.Panniers != nil || kind.Draught != nil && kind.Draught.Heals > 0 || item == townportal.Tome ||
		p.isOffering(item) || p.isFodder(item) ||
		slices.ContainsFunc(p.menu, func(food content.Lot) bool { return food.Item == item })
}

// useful lists what the party will need for the goals that are left, and all that goes into it.
func (p *player) useful() []entity.Item {
	needs := slices.Concat(p.wants, stacks(p.menu), p.piece(p.plan.Camp.Chest).Cost)
	for _, friend := range p.players {
		needs = append(needs, friend.needsOf(friend.goals)...)
	}
	for _, g := range p.goals {
		if g.noted {
			continue
		}
		if g.Task == "buy" {
			needs = append(needs, entity.Stack{Item: p.view.Content.Game.Money})
		}
		for _, kind := range p.companionsOf(g.plannedGoal) {
			needs = append(needs, entity.Stack{Item: p.foodOf(kind)})
		}
	}
	items := p.partsOf(needs)
	for _, item := range p.view.Content.Items() {
		money := p.view.Content.Item(item).Value > 0 || item == p.view.Content.Game.Money
		if money && !p.hasHeld(townportal.MysteriousTome) {
			items = append(items, item)
		}
	}
	return items
}

func stacks(lots []content.Lot) (all []entity.Stack) {
	for _, lot := range lots {
		all = append(all, lot.Stack())
	}
	return all
}

// spareSlots are kept free for whatever turns up.
const spareSlots = 4

// makeRoom drops what is least needed until some slots are free.
func (p *player) makeRoom() {
	for p.ok() && freeSlots(p.pack()) < spareSlots {
		slot := p.spareSlot()
		if slot < 0 {
			return
		}
		p.do(intent.Drop{From: intent.Slot{Index: slot}})
	}
}

func freeSlots(slots inventory.Slots) (free int) {
	for _, stack := range slots {
		if stack.Count == 0 {
			free++
		}
	}
	return free
}

// spareSlot finds what no goal needs, or else a second stack, or else what is not needed
// just now and can be had again. It returns -1 if all is needed.
func (p *player) spareSlot() int {
	useful, wanted := p.useful(), p.partsOf(p.wants)
	for _, spare := range []func(entity.Stack, *content.ItemKind) bool{
		func(s entity.Stack, _ *content.ItemKind) bool {
			return !slices.Contains(useful, s.Item) && !p.isKit(s.Item)
		},
		func(s entity.Stack, kind *content.ItemKind) bool {
			return !kind.Heavy && p.pack().Count(s.Item)-s.Count >= kind.Stack
		},
		func(s entity.Stack, kind *content.ItemKind) bool {
			return !kind.Heavy && !kind.Precious && !p.isKit(s.Item) && !slices.Contains(wanted, s.Item)
		},
	} {
		if slot := slices.IndexFunc(p.pack(), func(s entity.Stack) bool { return s.Count > 0 && spare(s, p.view.Content.Item(s.Item)) }); slot >= 0 {
			return slot
		}
	}
	return -1
}

// load counts the metal in the pack.
func (p *player) load() int { return p.pack().CountHeavy(p.view.Content) }

// shedLoad drops the metal that no goal needs, and then whatever would slow the player to a crawl.
func (p *player) shedLoad() {
	if p.load() == 0 {
		return
	}
	useful := p.useful()
	for _, needed := range []bool{false, true} {
		for i, stack := range p.view.Self.Pack {
			if !p.view.Content.Item(stack.Item).Heavy || slices.Contains(useful, stack.Item) != needed {
				continue
			}
			if needed {
				stack.Count = min(stack.Count, p.load()-content.MostToWalk)
			}
			if stack.Count > 0 {
				p.do(intent.Drop{From: intent.Slot{Index: i}, Count: stack.Count})
			}
		}
	}
}
