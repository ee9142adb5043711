package playthrough

import (
	"cmp"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
)

// depot is a chest, smelter, cart or boat of the player's, as they last saw it.
type depot struct {
	bot.Target
	prefab entity.Prefab
	holds  inventory.Slots
}

func (p *player) addDepot(prefab entity.Prefab, built bot.Target) {
	slots := p.kindOf(prefab).Container.Size()
	if vehicle := p.view.Content.Creature(prefab); vehicle != nil {
		slots = vehicle.Container.Size()
	}
	if built.ID != 0 && slots > 0 {
		p.depots = append(p.depots, &depot{built, prefab, make(inventory.Slots, slots)})
	}
}

func (p *player) depotWhere(wanted func(*depot) bool) *depot {
	if i := slices.IndexFunc(p.depots, wanted); i >= 0 {
		return p.depots[i]
	}
	return nil
}

func (p *player) depot(id entity.ID) *depot {
	return p.depotWhere(func(d *depot) bool { return d.ID == id })
}

// depotWith returns a depot that has an item to give, if any has: one on this land before one overseas.
func (p *player) depotWith(item entity.Item) *depot {
	return cmp.Or(
		p.depotWhere(func(d *depot) bool { return p.countIn(d, item) > 0 && p.landAt(d.At) == p.landAt(p.at()) }),
		p.depotWhere(func(d *depot) bool { return p.countIn(d, item) > 0 }),
	)
}

// countIn counts what a depot has to give of an item. A smelter gives only what it makes, and counts what it has still to make.
func (p *player) countIn(d *depot, item entity.Item) int {
	if !p.worldMap.ashore(p.above(d.At)) && d != p.panniers && d != p.aboard || p.buildingRaft && p.landAt(d.At) != p.landAt(p.at()) {
		return 0
	}
	smelter := p.kindOf(d.prefab).Smelter
	if smelter == nil {
		return d.holds.Count(item)
	}
	for _, conversion := range smelter.Makes {
		if conversion.To == item {
			return d.holds.Count(item) + d.holds.Count(conversion.From)
		}
	}
	return 0
}

// stock counts what the player owns of an item, in the pack and in their depots.
func (p *player) stock(item entity.Item) int {
	count := p.pack().Count(item)
	for _, d := range p.depots {
		count += p.countIn(d, item)
	}
	return count
}

// open goes to a depot, does some work in it, and remembers what it then holds.
func (p *player) open(d *depot, work func() error) {
	p.travel(d.At)
	p.try(func() error {
		return p.bot.WithOpen(d.Target, func() error {
			err := work()
			if p.view.Self.Opened == d.ID {
				d.holds = slices.Clone(p.view.Self.Contents)
			}
			return err
		})
	})
}

// deposit moves up to so many of an item from the pack to a depot.
func (p *player) deposit(d *depot, item entity.Item, count int) {
	p.open(d, func() error { return p.bot.Transfer(item, count, true) })
}

// withdraw moves up to so many of an item from a depot to the pack.
func (p *player) withdraw(d *depot, item entity.Item, count int) {
	if p.kindOf(d.prefab).Smelter != nil {
		p.awaitSmelter(d, item, min(count, p.countIn(d, item)))
	}
	p.travel(d.At)
	p.makeRoom()
	p.open(d, func() error { return p.bot.Transfer(item, count, false) })
}

// stow puts all of an item into the chests at home, and builds another when they are full.
func (p *player) stow(item entity.Item) {
	defer p.wanting(entity.Stack{Item: item})()
	p.until(func() bool { return !p.has(item) }, func() {
		chest := p.depotWhere(func(d *depot) bool {
			return p.kindOf(d.prefab).Stores() && d.holds.HasRoomFor(p.view.Content, entity.Stack{Item: item, Count: 1})
		})
		if chest == nil {
			p.build(&p.home, p.plan.Camp.Chest)
		} else {
			p.deposit(chest, item, p.pack().Count(item))
		}
	})
}

// loot empties a container that is not the player's.
func (p *player) loot(container bot.Target) {
	p.travel(container.At)
	p.try(func() error { return p.bot.Reach(container) })
	p.makeRoom()
	p.try(func() error {
		return p.bot.WithOpen(container, func() error {
			useful := p.useful()
			for i, stack := range slices.Clone(p.view.Self.Contents) {
				if stack.Count > 0 && (slices.Contains(useful, stack.Item) || !p.hasHeld(stack.Item) || p.isKit(stack.Item)) {
					if err := p.Do(intent.QuickMove{From: intent.Slot{InContainer: true, Index: i}}); err != nil {
						return err
					}
				}
			}
			return nil
		})
	})
}
