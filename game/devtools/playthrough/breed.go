package playthrough

import (
	"cmp"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
)

// stockOf lists the player's tames of a kind with their young: the finest first, and of equals the grown.
func (p *player) stockOf(kind entity.Prefab) []view.TameNote {
	young := p.view.Content.Creature(kind).Young()
	stock := slices.DeleteFunc(slices.Clone(p.view.Journal.Tames), func(n view.TameNote) bool {
		return !n.Care.Tamed || n.Prefab != kind && n.Prefab != young
	})
	slices.SortFunc(stock, func(a, b view.TameNote) int { return cmp.Or(cmp.Compare(b.Stars, a.Stars), cmp.Compare(a.ID, b.ID)) })
	return stock
}

// bred reports whether the player has grown tames that would take a bond to its last rank, or has used them for that.
func (p *player) bred(kind entity.Prefab) func() bool {
	return func() bool {
		if p.viewer.Rank(kind) > entity.FirstRank {
			return true
		}
		stock := p.stockOf(kind)
		return len(stock) >= 2 && stock[0].Prefab == kind && stock[1].Prefab == kind &&
			stock[0].Stars >= bond.StarsFor(entity.CallRank) && stock[1].Stars >= bond.StarsFor(entity.GiftRank)
	}
}

// breed keeps a pair by the starting stone, and makes one round of it.
func (p *player) breed(kind entity.Prefab) {
	const meals = 6
	defer p.doing(taming)()
	food := p.foodOf(kind)
	p.get(p.view.Content.Game.Brush, 1)
	if p.pack().Count(food) < meals {
		p.get(food, 2*meals)
	}
	if len(p.stockOf(kind)) < 2 {
		p.befriendAt(kind, func() location { return p.nearestOf(kind) }, 1)
		p.finishTaming(kind)
		p.gatherTames()
		return
	}
	p.pen(kind)
	pair := 0
	for i, note := range p.stockOf(kind) {
		animal, grown := bot.Target{ID: note.ID, At: note.At}, note.Prefab == kind
		if i >= 2 && (!grown || pair == 2) { // a grown one stays until a finer one has grown up
			p.doAt(animal, intent.Tend{Target: note.ID, Action: intent.Slaughter})
			continue
		}
		if creature.Hungry(note.Care) {
			p.doAt(animal, intent.Apply{Target: note.ID, Item: food})
		}
		if grown && !note.Care.Brushed {
			p.doAt(animal, intent.Apply{Target: note.ID, Item: p.view.Content.Game.Brush})
		}
		if grown {
			pair++
		}
	}
	p.try(p.bot.EmptyHands) // food in hand would draw wild ones
	p.thinHerd(kind)
	p.pause(20 * clock.Second)
}

// thinHerd kills a wild animal beside a pair whose herd is full, since wild ones count toward that.
func (p *player) thinHerd(kind entity.Prefab) {
	for _, note := range p.stockOf(kind) {
		wild := p.nearestActor(func(a *entity.Actor) bool {
			return a.Prefab == kind && a.Keeper == 0 && a.At.Dist(note.At) <= creature.HerdRange
		})
		if note.Care.Mating == entity.HerdFull && wild != nil {
			p.fight(wild.ID)
			return
		}
	}
}

// pen has all of a kind stay together beside the starting stone.
func (p *player) pen(kind entity.Prefab) {
	stone, stock := p.startingStone(), p.stockOf(kind)
	astray := func(n view.TameNote) bool {
		return n.Care.Following() || n.At.Dist(stone.At) > p.Rules().Bond.Radius-2 || n.Care.Mating == entity.NoMate || n.Care.Mating == entity.MateOutOfReach
	}
	if !slices.ContainsFunc(stock, astray) {
		return
	}
	var ids []entity.ID
	for _, note := range stock {
		ids = append(ids, note.ID)
		p.travel(note.At)
		p.do(intent.Order{Animals: []entity.ID{note.ID}, Order: entity.Follow})
	}
	p.travel(stone.At)
	p.try(func() error { return p.bot.Reach(stone) })
	p.pause(5 * clock.Second)
	p.do(intent.Order{Animals: ids, Order: entity.Stay})
	p.pause(2 * creature.CourtEvery)
}

// deepen gives a tame for the next rank of its kind's bond.
func (p *player) deepen(kind entity.Prefab) {
	rank := p.viewer.Rank(kind)
	p.pen(kind)
	stone := p.startingStone()
	p.try(func() error { return p.bot.Deepen(stone) })
	p.expect(p.viewer.Rank(kind) > rank, "deepen the bond")
}
