package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// packFood packs food for a journey, and sleeps through the night if the bed is near.
func (p *player) packFood() {
	for _, food := range p.plan.Inventory.Food {
		p.get(food.Item, food.Count)
	}
	if bed := p.base().pieces[p.plan.Camp.Bed]; p.view.Time.Night() && p.at().Dist(bed.At) < minDoorSaving {
		p.travel(bed.At)
		p.try(func() error { return p.bot.Sleep(bed) })
	}
	p.eat()
}

// eat has each food whose last meal has worn off, unless it is in hand for an animal.
func (p *player) eat() {
	for _, food := range p.plan.Inventory.Food {
		fed := slices.ContainsFunc(p.view.Self.Meals, func(meal entity.Meal) bool { return meal.Item == food.Item })
		if !fed && p.view.Self.Held() != food.Item {
			p.try(func() error { return p.bot.Eat(food.Item) })
		}
	}
}

// makeRoom drops what is least needed until some slots are free.
func (p *player) makeRoom() {
	const wanted = 4
	for p.ok() && p.freeSlots() < wanted {
		slot := p.spareSlot()
		if slot < 0 {
			return
		}
		p.do(intent.Drop{From: intent.Slot{Index: slot}})
	}
}

func (p *player) freeSlots() (free int) {
	for _, stack := range p.pack() {
		if stack.Count == 0 {
			free++
		}
	}
	return free
}

// spareSlot finds a replaced item, clutter, or a second stack of anything but
// metal. It returns -1 if all is needed.
func (p *player) spareSlot() int {
	replacedBy := p.plan.Inventory.ReplacedBy
	for _, spare := range []func(entity.Stack) bool{
		func(s entity.Stack) bool { return replacedBy[s.Item] != "" && p.has(replacedBy[s.Item]) },
		func(s entity.Stack) bool { return slices.Contains(p.plan.Inventory.Clutter, s.Item) },
		func(s entity.Stack) bool {
			kind := p.view.Content.Item(s.Item)
			return s.Count > 0 && !kind.Heavy && p.pack().Count(s.Item)-s.Count >= kind.Stack
		},
	} {
		if slot := slices.IndexFunc(p.pack(), spare); slot >= 0 {
			return slot
		}
	}
	return -1
}

func (p *player) put(container bot.Target, item entity.Item) {
	p.travel(container.At)
	p.try(func() error { return p.bot.Put(container, item) })
}

func (p *player) take(container bot.Target) {
	p.travel(container.At)
	p.makeRoom()
	p.try(func() error { return p.bot.Take(container) })
}

// storeMetal leaves in the chest at home all that a door would refuse.
func (p *player) storeMetal() {
	if p.pack().CountHeavy(p.view.Content) == 0 {
		return
	}
	chest := p.ensurePiece(&p.home, p.plan.Camp.Chest)
	for _, stack := range p.pack() {
		p.stored[stack.Item] = p.view.Content.Item(stack.Item).Heavy
	}
	p.putMetal(chest)
}

func (p *player) fetchMetal() {
	if p.take(p.ensurePiece(&p.home, p.plan.Camp.Chest)); p.ok() {
		clear(p.stored)
	}
}
