package playthrough

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// cheapest returns the place that costs least, of those that have not been tried lately. It spares the dens of starred animals.
func (p *player) cheapest(land region, penalty func(entity.Prefab) float64) (location, bool) {
	penalties := map[entity.Prefab]float64{}
	for _, prefab := range slices.Concat(p.view.Content.Things(), p.view.Content.Creatures()) {
		if price := penalty(prefab); price < math.Inf(1) {
			penalties[prefab] = price
		}
	}
	if len(penalties) == 0 {
		return location{}, false
	}
	return p.worldMap.cheapest(p.above(p.at()), land, func(source location) float64 {
		const secondDescent = 600
		switch price, yields := penalties[source.prefab]; {
		case yields && source.below:
			return price + secondDescent
		case yields && source.stars == 0 && p.now() >= p.avoidUntil[source.at]:
			return price
		}
		return math.Inf(1)
	})
}

// nearestWhere returns the nearest thing or den that passes a test and has not been tried lately. To know of none is a setback.
func (p *player) nearestWhere(what string, wanted func(entity.Prefab) bool) location {
	if !p.ok() {
		return location{}
	}
	best, found := p.cheapest(anyLand, func(prefab entity.Prefab) float64 {
		if wanted(prefab) {
			return 0
		}
		return math.Inf(1)
	})
	if !found {
		p.failf("knows of no %s", what)
	}
	return best
}

// nearestOf is nearestWhere for any of some prefabs.
func (p *player) nearestOf(prefabs ...entity.Prefab) location {
	return p.nearestWhere(p.view.Content.Text.Name(prefabs[0]), func(prefab entity.Prefab) bool { return slices.Contains(prefabs, prefab) })
}

// avoid keeps the player from a place for a time.
func (p *player) avoid(at physics.Vec, time clock.WorldTime) {
	p.avoidUntil[at] = p.now() + clock.Tick(time)
}

// sourceOn returns the best place on a land to get any of some items with the tools at hand.
func (p *player) sourceOn(land region, items ...entity.Item) (location, bool) {
	return p.cheapest(land, func(prefab entity.Prefab) float64 {
		least := math.Inf(1)
		for _, item := range items {
			least = min(least, p.detour(prefab, item))
		}
		return least
	})
}

// foundOn reports whether a land has a source of an item, other than a chest that might hold some.
func (p *player) foundOn(land region, item entity.Item) bool {
	_, found := p.cheapest(land, func(prefab entity.Prefab) float64 {
		if p.kindOf(prefab).Container != nil {
			return math.Inf(1)
		}
		return p.detour(prefab, item)
	})
	return found
}

// growsNearer reports whether a raw material can be had on this land, when the place that has it in store is overseas.
func (p *player) growsNearer(item entity.Item, store physics.Vec) bool {
	cost, _ := p.ingredients(item)
	return cost == nil && p.landAt(store) != p.landAt(p.at()) && p.foundOn(p.landAt(p.at()), item) && !p.view.Content.Item(item).Precious
}

// detour prices a kind of thing or den as a source of an item, in metres of walking. It is infinite for what yields none.
func (p *player) detour(prefab entity.Prefab, item entity.Item) float64 {
	// perItem is the price of a yield of one, against a rich one. Metal is left until last, since it slows its carrier.
	const perItem, perDungeon, forMetal = 60, 1500, 300
	effort, kind := float64(perItem), p.kindOf(prefab)
	if animal := p.view.Content.Creature(prefab); animal != nil {
		effort += animal.Health
	}
	price := effort / p.yieldOf(prefab, item)
	switch wanted := p.view.Content.Item(item); {
	case kind.Stairs != nil && p.premature(prefab):
		return math.Inf(1)
	case wanted.Precious:
	case kind.Container != nil: // a chest is the last resort
		price += 2 * seaPenalty
	case kind.Stairs != nil:
		price += perDungeon
	case wanted.Heavy:
		price += forMetal
	}
	return price
}

// yieldOf is how many of an item a creature or a thing gives on average. An entrance counts one of each thing
// below it, and the altar of a boss that has fallen before counts what only it leaves.
func (p *player) yieldOf(prefab entity.Prefab, item entity.Item) (count float64) {
	if animal := p.view.Content.Creature(prefab); animal != nil {
		return yield(animal.Loot, item)
	}
	kind := p.kindOf(prefab)
	switch {
	case kind.Stairs != nil && kind.Stairs.Dungeon != "":
		for _, line := range p.view.Content.Dungeon(kind.Stairs.Dungeon).Legend {
			count += p.yieldOf(line.Thing, item)
		}
	case kind.Altar != nil && p.bossDead(kind.Altar.Summons)() && p.view.Content.Item(item).Precious:
		count = p.yieldOf(kind.Altar.Summons, item)
	case kind.Produces != nil && kind.Produces.Item == item:
		count = float64(kind.Produces.Count)
	case kind.Resource == nil || p.toolFor(kind) != "":
		count = yield(kind.Loot, item)
	}
	for _, brood := range kind.Lair {
		count += p.yieldOf(brood.Creature, item)
	}
	return count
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
