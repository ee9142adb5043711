package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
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

// adrift reports whether a tame is out at sea without the player, and not on its way to them.
func (p *player) adrift(tame view.TameNote) bool {
	if a := p.view.Actor(tame.ID); a != nil {
		tame.At = a.At
	}
	return !p.afloat() && !p.swims(tame.ID) && !p.worldMap.ashore(p.above(tame.At))
}

// foodOf returns what the player feeds a kind of animal.
func (p *player) foodOf(kind entity.Prefab) entity.Item {
	return p.view.Content.Creature(kind).Foods()[0]
}

// pupilsOf lists the animals of a kind that the player is taming.
func (p *player) pupilsOf(kind entity.Prefab) []view.TameNote {
	return slices.DeleteFunc(slices.Clone(p.view.Journal.Tames), func(n view.TameNote) bool { return n.Prefab != kind || n.Care.Tamed || p.adrift(n) })
}

// befriended reports whether the player has an animal of a kind, tame or on the way to it.
func (p *player) befriended(kind entity.Prefab) bool {
	return p.keeps(kind)() || len(p.pupilsOf(kind)) > 0
}

// befriend starts the taming of a kind. While its bond is still to take one, that is of two, from one den or two.
func (p *player) befriend(kind entity.Prefab) {
	count := 2
	if p.bonded(kind)() || !slices.Contains(p.Rules().Bond.List, kind) {
		count = 1
	}
	den := func() location { return p.nearestOf(kind) }
	p.until(func() bool { return p.befriended(kind) }, func() {
		if p.befriendAt(kind, den, count); len(p.pupilsOf(kind)) == 1 && count > 1 {
			p.befriendAt(kind, den, 1)
		}
	})
}

// befriendAt gets food, and feeds up to so many of a den's animals until they follow. A brushing keeps them at it, so that they grow tame wherever the player goes.
func (p *player) befriendAt(kind entity.Prefab, den func() location, count int) {
	// mealsEach is enough to tame an animal, and to feed it on the way home.
	const mealsEach = 7
	defer p.doing(taming)()
	food := p.foodOf(kind)
	defer p.wanting(entity.Stack{Item: food, Count: count * mealsEach})()
	p.get(food, count*mealsEach)
	p.hold(food)
	place := den()
	for range count {
		wild := p.findWild(place)
		if wild.ID == 0 {
			return
		}
		p.until(func() bool {
			a := p.view.Actor(wild.ID)
			return a == nil || a.Care.Following() || creature.Full(a.Care) || a.Keeper != 0 && a.Keeper != p.view.Self.ID || !p.has(food)
		}, func() {
			p.try(func() error { return p.bot.Apply(wild, food) })
			p.pause(clock.Second)
		})
		p.tendPupils()
	}
}

// tame makes an animal of a kind the player's own, unless one is, and has it follow.
func (p *player) tame(kind entity.Prefab) {
	p.finishTaming(kind)
	p.until(p.keeps(kind), func() {
		p.befriend(kind)
		p.finishTaming(kind)
	})
	if note := p.tameOf(kind); p.ok() && p.view.Actor(note.ID) == nil {
		p.travel(note.At)
	}
	p.gatherTames()
}

// finishTaming keeps the player's pupils of a kind company until each is tame or gone, and meanwhile gathers round them.
func (p *player) finishTaming(kind entity.Prefab) {
	const feederRange = 8
	defer p.doing(taming)()
	food := p.foodOf(kind)
	p.until(func() bool { return len(p.pupilsOf(kind)) == 0 }, func() {
		p.get(food, 1)
		pupils := p.pupilsOf(kind)
		if len(pupils) == 0 {
			return
		}
		pupil := bot.Target{ID: pupils[0].ID, At: pupils[0].At}
		if a := p.view.Actor(pupil.ID); a != nil {
			pupil.At = a.At
		} else {
			p.travel(pupil.At)
		}
		p.eat()
		if p.tendPupils(); p.gatherAround(pupil.At) {
			return
		}
		if p.hold(food); pupil.At.Dist(p.at()) > feederRange && p.view.Actor(pupil.ID) != nil {
			p.try(func() error { return p.bot.Reach(pupil) })
		}
		p.pause(clock.Second)
	})
}

// tendPupils feeds and brushes the animals in sight that the player is taming, as they need it.
func (p *player) tendPupils() {
	const roomForTwo = 0.6 // one meal for its obedience, and the one that tames it
	for _, note := range p.view.Journal.Tames {
		pupil := bot.Target{ID: note.ID, At: note.At}
		give := func(item entity.Item, needs func(entity.Care) bool) {
			if a := p.view.Actor(pupil.ID); a != nil && !a.Care.Tamed && needs(a.Care) && p.has(item) {
				p.try(func() error { return p.bot.Apply(pupil, item) })
			}
		}
		give(p.view.Content.Game.Brush, func(care entity.Care) bool { return !care.Brushed })
		give(p.foodOf(note.Prefab), func(care entity.Care) bool {
			return creature.Hungry(care) || !care.Following() && care.Hunger < roomForTwo
		})
	}
}

// gatherAround takes from one source near a place something that a later goal needs, and reports whether there was one.
func (p *player) gatherAround(at physics.Vec) bool {
	const within, roomy = 24, 8
	if freeSlots(p.pack()) < roomy {
		return false
	}
	bill := slices.DeleteFunc(p.bill(p.needsOf(p.goals)), func(raw entity.Stack) bool {
		return p.view.Content.Item(raw.Item).Heavy || p.pack().Count(raw.Item) >= p.view.Content.Item(raw.Item).Stack
	})
	source := p.nearestThing(p.at(), func(t *entity.Thing) bool {
		kind := p.view.Content.KindOf(t)
		return !t.Spent && (kind.Pickable || kind.Resource != nil) && t.At.Dist(at) < within && p.now() >= p.avoidUntil[t.At] && p.yieldsAny(t.Prefab, bill)
	})
	if source != nil {
		p.harvest(location{prefab: source.Prefab, at: source.At})
	}
	return source != nil
}
