package playthrough

import (
	"math"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// lairOf returns the nearest entrance of a dungeon that a creature lives in.
func (p *player) lairOf(creature entity.Prefab) location {
	return p.nearestWhere("lair of "+p.view.Content.Text.Name(creature), func(prefab entity.Prefab) bool { return p.leadsTo(prefab, creature) })
}

// leadsTo reports whether a thing is the entrance of a dungeon that a creature lives in.
func (p *player) leadsTo(entrance, creature entity.Prefab) bool {
	stairs := p.kindOf(entrance).Stairs
	return stairs != nil && stairs.Dungeon != "" && slices.ContainsFunc(p.view.Content.Dungeon(stairs.Dungeon).Legend, func(line content.Letter) bool {
		return slices.ContainsFunc(p.kindOf(line.Thing).Lair, func(brood content.Brood) bool { return brood.Creature == creature })
	})
}

// premature reports whether an entrance is that of a dungeon which a later goal than the one in hand goes down.
func (p *player) premature(entrance entity.Prefab) bool {
	later := p.goals[slices.Index(p.goals, p.goal)+1:]
	return slices.ContainsFunc(later, func(g *goal) bool { return g.Task == "delve" && !g.noted && p.leadsTo(entrance, g.Creature) })
}

// takeStairs goes to the stairs at a place, and takes them.
func (p *player) takeStairs(at physics.Vec) {
	stairs := p.findWhere("stairs", at, func(t *entity.Thing) bool { return p.view.Content.KindOf(t).Stairs != nil })
	if p.below() {
		p.shedLoad()
		defer p.doing(delving)()
		if p.load() > content.MostToRun {
			p.activity = hauling
		}
	}
	from := p.at()
	p.muster(stairs)
	p.try(func() error { return p.bot.TakeOffer(stairs, interact.TakeStairs) })
	p.expect(p.wait(clock.Second, func() bool { return !terrain.SameLayer(from, p.at()) }), "take the stairs")
	p.pause(clock.Second / 2) // for the floor to come into view
}

// delve clears a dungeon floor by floor. It is then left alone until it has filled again,
// but for the veins that the player did not need or could not carry. If a prize stayed shut in for
// want of an animal, the dungeon is not done, and the player climbs out to begin again.
func (p *player) delve(entrance location) {
	if !p.ok() {
		return
	}
	defer p.doing(delving)()
	if p.above(p.at()) != entrance.at {
		if stairs := p.kindOf(entrance.prefab).Stairs; stairs != nil {
			p.readyOpener(p.view.Content.Dungeon(stairs.Dungeon))
		}
		p.takeStairs(entrance.at)
	}
	for p.ok() {
		in, depth := p.view.Globals.Dungeons.Locate(p.at())
		if in == nil {
			p.failf("is no longer in the dungeon")
			return
		}
		kind, down, lowest := p.view.Content.Dungeon(in.Kind), in.Floors[depth-1].Down, depth == len(in.Floors)
		p.stepHome(kind, lowest)
		switch vein := p.clearFloor(kind, lowest); {
		case !lowest:
			p.takeStairs(down)
		case p.prizeShutIn(kind):
			p.travel(entrance.at)
			return
		case p.ok():
			p.avoid(entrance.at, kind.Refills+clock.WorldTime(maxLegTime))
			p.worldMap.noteLeftBelow(entrance.at, vein)
			return
		}
	}
}

// needsHome reports whether the player's rest has run out, or their pack is nearly full.
func (p *player) needsHome() bool {
	const crowded = 6
	return p.did(content.Rested)() && p.view.Self.RestedUntil == 0 || freeSlots(p.pack()) < crowded
}

// clearFloor does all that there is to do on a floor, the nearest first. It returns the kind of vein that it left, if any.
// Above the lowest floor only panniers take metal, since it would slow the way down and bar the door.
func (p *player) clearFloor(dungeon *content.DungeonKind, lowest bool) (left entity.Prefab) {
	for p.ok() {
		p.gatherTames()
		paths, wanted := newFloorMap(p.view), slices.Concat(p.bill(p.seeking), p.bill(p.needsOf(p.goals)))
		if keeper := p.nearestActor(func(a *entity.Actor) bool { return p.isKeeper(a) && !math.IsInf(paths.distance(a.At), 1) }); keeper != nil {
			p.eat()
			p.fight(keeper.ID)
			continue
		}
		var next *entity.Thing
		left = ""
		for _, t := range p.view.Things {
			kind := p.view.Content.KindOf(t)
			switch {
			case t.Spent || kind.Wall && kind.Lock == nil || math.IsInf(paths.distance(t.At), 1):
			case kind.Resource != nil && (!lowest && !p.panniersAtHand() || !p.couldCarry(kind.Loot) || !p.yieldsAny(t.Prefab, wanted)):
				left = max(left, t.Prefab)
			case p.worthVisiting(t, wanted) && (next == nil || paths.nearer(t, next)):
				next = t
			}
		}
		switch {
		case next != nil:
			p.eat()
			p.visit(*next, dungeon)
		case p.seesFloor():
			return left
		default:
			floor := terrain.LayerOf(p.at()).Bounds()
			middle := p.openGroundNear(floor.Min.Lerp(floor.Max, 0.5), content.PlayerRadius)
			p.tryUntil(p.seesFloor, func() error { return p.bot.Walk(middle) })
		}
	}
	return left
}

func (p *player) isKeeper(a *entity.Actor) bool {
	return p.hostile(a) && p.view.Content.Creature(a.Prefab).Champion != nil && !p.gaveUpOn(a.ID)
}

// seesFloor reports whether all of the player's floor is in view, as it is from the middle.
func (p *player) seesFloor() bool {
	for zone := range terrain.ZonesIn(terrain.LayerOf(p.at()).Bounds()) {
		if p.view.Terrain[zone] == nil {
			return false
		}
	}
	return true
}

// couldCarry reports whether the player could still walk with the least metal that some loot gives.
func (p *player) couldCarry(loot []content.Loot) bool {
	load := p.load()
	for _, line := range loot {
		if p.view.Content.Item(line.Item).Heavy {
			load += line.Min
		}
	}
	return load <= content.MostToWalk
}

func (p *player) yieldsAny(prefab entity.Prefab, bill inventory.Slots) bool {
	return slices.ContainsFunc(bill, func(raw entity.Stack) bool { return p.yieldOf(prefab, raw.Item) > 0 })
}

// worthVisiting reports whether a thing on the player's floor would open a way, or give something that is on a bill.
// So is a hoard, the first secret door of a kind, and a chest whose loot is partly new.
func (p *player) worthVisiting(t *entity.Thing, bill inventory.Slots) bool {
	kind := p.view.Content.KindOf(t)
	switch {
	case t.Open || p.now() < p.avoidUntil[t.At]:
		return false
	case kind.Lock != nil:
		return t.Lit || p.opens(t.Prefab) || kind.Lock.OpensTo == content.ByHand && p.view.Journal.Times(content.Unlocked, t.Prefab) == 0
	case kind.Key, kind.Guarded > 0, kind.Container != nil && slices.ContainsFunc(kind.Loot, func(line content.Loot) bool { return !p.hasHeld(line.Item) }):
		return true
	}
	return p.yieldsAny(t.Prefab, bill)
}

// visit takes a key, opens a lock, empties a chest or a lair, or works a vein.
func (p *player) visit(t entity.Thing, dungeon *content.DungeonKind) {
	kind, target := p.view.Content.KindOf(&t), bot.Target{ID: t.ID, At: t.At}
	p.try(func() error { return p.bot.Reach(target) })
	switch {
	case kind.Lock != nil && kind.Lock.OpensTo == content.ByTame:
		p.setTameTo(target)
		return
	case kind.Key, kind.Lock != nil:
		p.use(target)
		p.unreachable = nil // those behind the lock no longer are
		return
	case kind.Container != nil:
		p.killNear(t.At, kind.Guarded)
		p.loot(target)
	case len(kind.Lair) > 0:
		p.killNear(t.At, nearby/2)
	default:
		p.work(target, kind)
	}
	if p.panniersAtHand() && p.load() > content.MostToRun {
		p.loadInto(p.panniers)
	}
	if p.ok() {
		p.avoid(t.At, dungeon.Refills)
	}
}

// killNear fights until no foe that can be got at is within a distance of a place.
func (p *player) killNear(at physics.Vec, within float64) {
	for p.ok() {
		foe := p.nearestActor(func(a *entity.Actor) bool { return p.hostile(a) && a.At.Dist(at) < within && !p.gaveUpOn(a.ID) })
		if foe == nil {
			return
		}
		p.fight(foe.ID)
	}
}
