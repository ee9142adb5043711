package playthrough

import (
	"math"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// choose returns the cheapest place that has not been tried lately.
func (p *player) choose(what string, penalty func(entity.Prefab) float64) location {
	penalties := map[entity.Prefab]float64{}
	for _, prefab := range slices.Concat(p.view.Content.Things(), p.view.Content.Creatures()) {
		penalties[prefab] = penalty(prefab)
	}
	best, found := p.worldMap.cheapest(p.at(), func(source location) float64 {
		if penalty := penalties[source.prefab]; penalty < math.Inf(1) && p.now() >= p.avoidUntil[source.at] {
			return penalty
		}
		return math.Inf(1)
	})
	if !found {
		p.failf("knows of no %s", what)
	}
	return best
}

// nearestOf returns the nearest thing or den of some prefabs that has not been tried lately.
func (p *player) nearestOf(prefabs ...entity.Prefab) location {
	return p.choose(p.view.Content.Text.Name(prefabs[0]), func(prefab entity.Prefab) float64 {
		if slices.Contains(prefabs, prefab) {
			return 0
		}
		return math.Inf(1)
	})
}

// avoid keeps the player from a place for a time.
func (p *player) avoid(at physics.Vec, time clock.WorldTime) {
	p.avoidUntil[at] = p.now() + clock.Tick(time)
}

// sourceOf returns the best place to get an item with the tools at hand.
func (p *player) sourceOf(item entity.Item) location {
	// yieldPenalty is the detour that a yield of one costs, against a rich one, in metres.
	const yieldPenalty = 60
	// maxPreyHealth is the health of the toughest creature that is hunted by choice.
	const maxPreyHealth = content.BaseHealth
	return p.choose(p.view.Content.Text.ItemName(item), func(prefab entity.Prefab) float64 {
		kind, _ := p.view.Content.Thing(prefab)
		loot := kind.Loot
		switch animal := p.view.Content.Creature(prefab); {
		case animal != nil && (animal.Health > maxPreyHealth && !p.rare(item) || animal.Boss != nil):
			loot = nil
		case animal != nil:
			loot = animal.Loot
		case kind.Container != nil, kind.Resource != nil && p.toolFor(kind) == "":
			loot = nil
		}
		return yieldPenalty / yield(loot, item)
	})
}

// rare reports whether only one kind of creature drops an item.
func (p *player) rare(item entity.Item) bool {
	kinds := slices.DeleteFunc(p.view.Content.Creatures(), func(prefab entity.Prefab) bool { return yield(p.view.Content.Creature(prefab).Loot, item) == 0 })
	return len(kinds) == 1
}

// yield is how many of an item a loot table gives on average.
func yield(loot []content.Loot, item entity.Item) float64 {
	for _, line := range loot {
		if line.Item == item {
			return line.Chance * float64(line.Min+line.Max) / 2
		}
	}
	return 0
}

// toolFor returns the pack's best tool for a tree or rock, if it has one.
func (p *player) toolFor(resource *content.ThingKind) entity.Item {
	return p.bestWeapon(func(weapon content.Weapon) bool { return combat.MayHarvest(weapon, resource.Resource).Empty() })
}

// harvest takes what a place yields: it picks, fells, mines or hunts.
func (p *player) harvest(source location) {
	if !p.ok() {
		return
	}
	if p.view.Content.Creature(source.prefab) != nil {
		p.hunt(source)
		return
	}
	kind, _ := p.view.Content.Thing(source.prefab)
	p.avoid(source.at, kind.Regrows)
	target := p.find(source.prefab, source.at)
	spent := func() bool { t := p.view.Things[target.ID]; return t == nil || t.Spent }
	if kind.Pickable && !spent() {
		p.use(target)
		return
	}
	p.until(spent, func() {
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
		return a.Prefab == den.prefab && !a.Care.Tamed && a.At.Dist(den.at) < territory && !p.gaveUpOn(a.ID)
	})
	if a == nil {
		p.avoid(den.at, p.view.Content.Game.Wilds.DenRefills)
		p.pause(1)
		return bot.Target{}
	}
	return bot.Target{ID: a.ID, At: a.At}
}

// collectLoot picks up the loot that lies around.
func (p *player) collectLoot() {
	from := p.at()
	for p.ok() {
		loose := p.nearestThing(p.at(), func(t *entity.Thing) bool {
			return p.view.Content.KindOf(t).Loose && t.Owner == 0 && t.At.Dist(from) < nearby && p.now() >= p.avoidUntil[t.At]
		})
		if loose == nil {
			return
		}
		p.avoid(loose.At, clock.Day)
		p.makeRoom()
		p.try(func() error { return p.bot.DoAt(bot.Target{ID: loose.ID, At: loose.At}, intent.PickUp{}) })
	}
}
