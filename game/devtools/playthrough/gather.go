package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
)

// fullLoad is as much metal as leaves room for one more vein's.
const fullLoad = content.MostToWalk - 8

// gather goes from source to source until the player owns the raw materials of some wants.
func (p *player) gather(wants []entity.Stack) {
	p.gatherOn(anyLand, func() []entity.Stack { return wants })
}

// gatherOn is gather for as much as one land has, with the tools at hand. It asks anew for the wants after each source.
func (p *player) gatherOn(land region, wants func() []entity.Stack) {
	defer p.wanting(wants()...)()
	defer func(before []entity.Stack) { p.seeking = before }(p.seeking)
	var bill inventory.Slots
	p.until(func() bool {
		p.seeking = wants()
		bill = slices.DeleteFunc(p.bill(p.seeking), func(raw entity.Stack) bool { return land != anyLand && !p.foundOn(land, raw.Item) })
		return bill.Empty()
	}, func() { p.gatherSome(land, bill) })
}

// gatherSome goes to the best source of anything on a bill. It takes the cart along for more metal than one load.
func (p *player) gatherSome(land region, bill inventory.Slots) {
	var items []entity.Item
	for _, stack := range bill {
		items = append(items, stack.Item)
	}
	if i := slices.IndexFunc(items, p.bitesHere); i >= 0 {
		p.fish(items[i])
		return
	}
	source, found := p.sourceOn(land, items...)
	if kind := p.kindOf(source.prefab); (!found || kind.Stairs != nil || kind.Altar != nil) && land == anyLand && p.borrow(bill) {
		return
	}
	if !found {
		p.failf("knows of no %s", p.view.Content.Text.ItemName(items[0]))
		return
	}
	metal := slices.ContainsFunc(items, func(item entity.Item) bool {
		return p.view.Content.Item(item).Heavy && p.yieldOf(source.prefab, item) > 0
	})
	cart := p.cartHere()
	carting := metal && cart != nil && p.landAt(source.at) == p.landAt(cart.At) && (p.cargo(cart) > 0 || bill.CountHeavy(p.view.Content) > fullLoad)
	if p.makeRoom(); p.load() > fullLoad || freeSlots(p.pack()) < 2 {
		p.setDown()
	}
	if carting {
		p.pull(cart, source.at)
	}
	if p.harvest(source); carting {
		p.loadInto(cart)
	}
}

// harvest takes what a place yields: it picks, fells, mines, hunts, searches or delves.
func (p *player) harvest(source location) {
	if !p.ok() {
		return
	}
	defer p.doing(gathering)()
	switch kind := p.kindOf(source.prefab); {
	case p.view.Content.Creature(source.prefab) != nil:
		p.hunt(source)
	case kind.Stairs != nil || source.below:
		p.delve(source)
	case kind.Altar != nil:
		p.killAgain(kind.Altar.Summons)
	case kind.Container != nil:
		p.avoid(source.at, clock.WorldTime(maxPlayTime))
		p.loot(p.find(source.prefab, source.at))
	case kind.Produces != nil:
		p.avoid(source.at, clock.WorldTime(kind.Produces.Every))
		p.use(p.find(source.prefab, source.at))
	default:
		p.avoid(source.at, kind.Regrows)
		p.work(p.find(source.prefab, source.at), kind)
	}
}

// work picks, fells or mines a thing.
func (p *player) work(target bot.Target, kind *content.ThingKind) {
	spent := func() bool { t := p.view.Things[target.ID]; return t == nil || t.Spent }
	p.makeRoom()
	if kind.Pickable && !spent() {
		p.use(target)
		return
	}
	defer p.doing(gathering)()
	deadline := p.now() + maxLegTime
	p.until(spent, func() {
		p.expect(p.now() < deadline, "break it")
		p.restoreStamina()
		p.try(func() error { return p.bot.Hit(target) })
	})
	p.pause(1)
	p.collectLoot()
}

// hunt kills one creature of a den, or avoids the den if it has none.
func (p *player) hunt(den location) {
	if prey := p.findWild(den); prey.ID != 0 {
		p.fight(prey.ID)
	}
}

// findWild goes to a den, and returns the nearest of its wild creatures.
func (p *player) findWild(den location) bot.Target {
	const territory = 40
	p.travel(den.at)
	a := p.nearestActor(func(a *entity.Actor) bool {
		return a.Prefab == den.prefab && a.Keeper == 0 &&
			a.Stars >= den.stars && a.At.Dist(den.at) < territory && !p.gaveUpOn(a.ID)
	})
	if a == nil {
		p.avoid(den.at, p.view.Content.Game.Wilds.DenRefills)
		p.pause(1)
		return bot.Target{}
	}
	return bot.Target{ID: a.ID, At: a.At}
}

// collectLoot picks up the loot that lies around, if it is useful or new.
func (p *player) collectLoot() {
	from, useful := p.at(), p.useful()
	for p.ok() {
		loose := p.nearestThing(p.at(), func(t *entity.Thing) bool {
			item := t.Stack.Item
			return item != "" && t.Owner == 0 && t.At.Dist(from) < nearby && p.now() >= p.avoidUntil[t.At] && !p.walledOff(t.At) &&
				(slices.Contains(useful, item) || !p.hasHeld(item))
		})
		if loose == nil {
			return
		}
		pile := bot.Target{ID: loose.ID, At: loose.At}
		p.avoid(pile.At, clock.WorldTime(clock.Minute))
		p.makeRoom()
		p.try(func() error { return p.bot.DoAt(pile, intent.Use{Target: pile.ID}) })
	}
}
