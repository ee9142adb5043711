package playthrough

import (
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
)

// tameOf returns one of the player's tames of a kind. Its ID is zero if they have
// none, or only one that was left adrift.
func (p *player) tameOf(kind entity.Prefab) view.TameNote {
	for _, note := range p.view.Journal.Tames {
		if note.Prefab == kind && note.Care.Tamed && !p.adrift(note) {
			return note
		}
	}
	return view.TameNote{}
}

// adrift reports whether a tame is out at sea without the player.
func (p *player) adrift(tame view.TameNote) bool {
	if a := p.view.Actor(tame.ID); a != nil {
		tame.At = a.At
	}
	return !p.afloat() && !p.worldMap.ashore(tame.At)
}

// tame makes an animal of a kind the player's own, unless one is, and has it follow.
func (p *player) tame(kind entity.Prefab) {
	// meals is enough to tame an animal, and to feed it on the way home.
	const meals = 8
	defer p.doing(taming)()
	food := p.view.Content.Creature(kind).Foods()[0]
	defer p.wanting(entity.Stack{Item: food, Count: meals})()
	p.until(p.keeps(kind), func() {
		p.get(food, meals)
		p.hold(food)
		if wild := p.findWild(p.nearestOf(kind)); wild.ID != 0 {
			p.feedUntilTame(wild, food)
		}
	})
	if note := p.tameOf(kind); p.view.Actor(note.ID) == nil {
		p.travel(note.At)
	}
	p.gatherTames()
}

// feedUntilTame feeds an animal and keeps it company, until it is tame or gone.
func (p *player) feedUntilTame(animal bot.Target, food entity.Item) {
	const feederRange = 8
	p.until(func() bool {
		a := p.view.Actor(animal.ID)
		return a == nil || a.Care.Tamed || a.Keeper != 0 && a.Keeper != p.view.Self.ID || !p.has(food)
	}, func() {
		p.eat()
		p.hold(food)
		switch a := p.view.Actor(animal.ID); {
		case a == nil:
		case creature.Hungry(a.Care):
			p.try(func() error { return p.bot.Apply(animal, food) })
		case a.At.Dist(p.at()) > feederRange:
			p.try(func() error { return p.bot.Reach(animal) })
		}
		p.pause(clock.Second)
	})
}

// gatherTames has every tame in sight follow, and waits or goes back for one that lags.
func (p *player) gatherTames() {
	const followRange, patience = 8, 4 * clock.Second
	for _, note := range p.view.Journal.Tames {
		tame := bot.Target{ID: note.ID, At: note.At}
		following := func() bool {
			a := p.view.Actor(tame.ID)
			return a == nil || !a.Care.Tamed || p.adrift(note) || a.Care.Following() && a.Act != entity.Downed && a.At.Dist(p.at()) <= followRange
		}
		if p.wait(patience, following) {
			continue
		}
		p.try(func() error { return p.bot.Reach(tame) })
		if !following() {
			p.do(intent.Use{Target: tame.ID})
		}
	}
}
