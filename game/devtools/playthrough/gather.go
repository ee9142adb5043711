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
func (h *hero) choose(what string, toll func(entity.Prefab) float64) place {
	tolls := map[entity.Prefab]float64{}
	for _, prefab := range slices.Concat(h.view.Content.Things(), h.view.Content.Creatures()) {
		tolls[prefab] = toll(prefab)
	}
	best, found := h.atlas.cheapest(h.at(), func(p place) float64 {
		if toll := tolls[p.prefab]; toll < math.Inf(1) && h.now() >= h.shunned[p.at] {
			return toll
		}
		return math.Inf(1)
	})
	if !found {
		h.failf("knows of no %s", what)
	}
	return best
}

// nearestOf returns the nearest thing or den of some prefabs that has not been tried lately.
func (h *hero) nearestOf(prefabs ...entity.Prefab) place {
	return h.choose(h.view.Content.Text.Name(prefabs[0]), func(prefab entity.Prefab) float64 {
		if slices.Contains(prefabs, prefab) {
			return 0
		}
		return math.Inf(1)
	})
}

// shun keeps the hero from a place for a time.
func (h *hero) shun(at physics.Vec, time clock.WorldTime) { h.shunned[at] = h.now() + clock.Tick(time) }

// source returns the best place to get an item with the tools at hand.
func (h *hero) source(item entity.Item) place {
	// worth is the detour that a yield of one costs, against a rich one, in metres.
	const worth = 60
	// daring is the health of the toughest creature that is hunted by choice.
	const daring = content.BaseHealth
	return h.choose(h.view.Content.Text.ItemName(item), func(prefab entity.Prefab) float64 {
		kind, _ := h.view.Content.Thing(prefab)
		loot := kind.Loot
		switch beast := h.view.Content.Creature(prefab); {
		case beast != nil && (beast.Health > daring && !h.rare(item) || beast.Boss != nil):
			loot = nil
		case beast != nil:
			loot = beast.Loot
		case kind.Container != nil, kind.Resource != nil && h.toolFor(kind) == "":
			loot = nil
		}
		return worth / yield(loot, item)
	})
}

// rare reports whether only one kind of creature drops an item.
func (h *hero) rare(item entity.Item) bool {
	kinds := slices.DeleteFunc(h.view.Content.Creatures(), func(prefab entity.Prefab) bool { return yield(h.view.Content.Creature(prefab).Loot, item) == 0 })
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
func (h *hero) toolFor(resource *content.ThingKind) entity.Item {
	return h.bestWeapon(func(weapon content.Weapon) bool { return combat.MayHarvest(weapon, resource.Resource).Empty() })
}

// harvest takes what a place yields: it picks, fells, mines or hunts.
func (h *hero) harvest(p place) {
	if !h.well() {
		return
	}
	if h.view.Content.Creature(p.prefab) != nil {
		h.hunt(p)
		return
	}
	kind, _ := h.view.Content.Thing(p.prefab)
	h.shun(p.at, kind.Regrows)
	target := h.find(p.prefab, p.at)
	spent := func() bool { t := h.view.Things[target.ID]; return t == nil || t.Spent }
	if kind.Pickable && !spent() {
		h.use(target)
		return
	}
	h.until(spent, func() {
		h.catchBreath()
		h.try(func() error { return h.pilot.Hit(target) })
	})
	h.pause(1)
	h.glean()
}

// hunt kills one creature of a den, or shuns the den if it has none.
func (h *hero) hunt(den place) {
	if prey := h.stalk(den); prey.ID != 0 {
		h.fight(prey.ID)
	}
}

// stalk goes to a den, and returns the nearest of its wild creatures.
func (h *hero) stalk(den place) bot.Target {
	const territory = 40
	h.travel(den.at)
	a := h.nearestActor(func(a *entity.Actor) bool {
		return a.Prefab == den.prefab && !a.Care.Tamed && a.At.Dist(den.at) < territory && !h.lost(a.ID)
	})
	if a == nil {
		h.shun(den.at, content.DenRefills)
		h.pause(1)
		return bot.Target{}
	}
	return bot.Target{ID: a.ID, At: a.At}
}

// glean picks up the loot that lies around.
func (h *hero) glean() {
	from := h.at()
	for h.well() {
		loose := h.nearestThing(h.at(), func(t *entity.Thing) bool {
			return h.view.Content.KindOf(t).Loose && t.Owner == 0 && t.At.Dist(from) < nearby && h.now() >= h.shunned[t.At]
		})
		if loose == nil {
			return
		}
		h.shun(loose.At, clock.Day)
		h.makeRoom()
		h.try(func() error { return h.pilot.DoAt(bot.Target{ID: loose.ID, At: loose.At}, intent.PickUp{}) })
	}
}

// lootChest empties the nearest chest that the hero has not been to.
func (h *hero) lootChest() {
	chest := h.nearestOf("TreasureChest_meadows", "TreasureChest_blackforest")
	h.shun(chest.at, clock.WorldTime(longestSaga))
	h.take(h.find(chest.prefab, chest.at))
}
