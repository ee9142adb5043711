package playthrough

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/worldkey"
)

// goal is a goal of the plan, and the way to it from wherever the player stands.
type goal struct {
	plannedGoal
	reached func() bool
	pursue  func()
	// noted is set once the player has reached it.
	noted bool
}

// newGoals returns those of the plan's goals that belong in this world.
func (p *player) newGoals(long bool) (goals []*goal) {
	for _, planned := range p.plan.Goals {
		if (long || !planned.Long) && (planned.BondStones == nil || *planned.BondStones == p.view.Globals.Keys.Has(worldkey.BondStones)) {
			reached, pursue := p.task(planned)
			goals = append(goals, &goal{plannedGoal: planned, reached: reached, pursue: pursue})
		}
	}
	return goals
}

// task returns how to tell that a goal is reached, and how to get there.
func (p *player) task(g plannedGoal) (reached func() bool, pursue func()) {
	stone := entity.StonePrefix + g.Creature
	switch g.Task {
	case "build_camp":
		return func() bool { return p.home.has(p.plan.Camp.Bed) && p.did(content.ClaimedBed)() }, func() { p.makeBase(&p.home) }
	case "make":
		return func() bool { return all(g.Pieces, p.owns)() && all(g.Items, p.hasMade)() }, func() { p.makeAll(g) }
	case "get":
		return all(g.Items, p.hasHeld), func() { p.getCost(p.needs(g)) }
	case "buy":
		return all(g.Items, p.hasHeld), func() { p.buy(g.Items[0]) }
	case "rest":
		return p.did(content.Rested), func() { p.makeAll(g); p.rest() }
	case "find_book":
		return func() bool { return p.hasHeld(townportal.MysteriousTome) || p.has(townportal.Tome) }, p.findBook
	case "haul_by_cart":
		return p.hauled(g.Ore, p.plan.Vehicles.Cart), func() { p.haul(g.Ore) }
	case "haul_by_boat":
		return p.hauled(g.Ore, append(p.plan.Vehicles.Ships, p.plan.Vehicles.Raft)...), func() { p.haul(g.Ore) }
	case "haul_by_pannier":
		return p.hauled(g.Ore, g.With), func() { p.haul(g.Ore) }
	case "visit_home":
		return p.did(content.ReturnedToDoor), func() { p.visitHomeFrom(g.Creature) }
	case "delve":
		return p.killed(g.Creature), func() { p.delve(p.lairOf(g.Creature)) }
	case "kill_boss":
		return p.bossDead(g.Creature), func() { p.killBoss(g.Creature) }
	case "befriend":
		return func() bool { return p.befriended(g.Creature) || p.bonded(g.Creature)() }, func() { p.befriend(g.Creature) }
	case "tame":
		return func() bool { return p.keeps(g.Creature)() || p.bonded(g.Creature)() }, func() { p.tame(g.Creature) }
	case "bond_at_temple":
		return p.bonded(g.Creature), func() { p.bondAtTemple(g.Creature) }
	case "build_stone":
		return func() bool { return p.outpost.has(stone) || p.bonded(g.Creature)() }, func() { p.buildStone(g.Creature) }
	case "bond_at_stone":
		return p.bonded(g.Creature), func() { p.bond(g.Creature, p.outpost.pieces[stone]) }
	case "breed":
		return p.bred(g.Creature), func() { p.breed(g.Creature) }
	case "deepen":
		return func() bool { return p.viewer.Rank(g.Creature) >= g.Rank }, func() { p.deepen(g.Creature) }
	case "deepen_any":
		return p.hasDeepBond, func() { p.deepenAny(g.AnyOf) }
	case "befriend_starred":
		return func() bool { return p.starred().ID != 0 || p.hasDeepBond() }, func() { p.befriendStarred(g.AnyOf) }
	case "raise_portal":
		return func() bool { return p.landing.has(g.Pieces[0]) }, func() { p.raisePortal(g.Pieces[0], g.Creature) }
	case "finish":
		return p.sagaEnded, func() { p.pause(1) }
	}
	panic("plan.toml has the unknown task " + g.Task)
}

// prepare does what the plan asks for before a goal is pursued.
func (p *player) prepare(g *goal) {
	if g.SetOut {
		p.setOut()
	}
	if g.With != "" {
		p.enlist(g.With)
	}
	if len(g.GathersFor) > 0 && p.ok() {
		later := slices.DeleteFunc(slices.Clone(p.goals), func(other *goal) bool { return other != g && !slices.Contains(g.GathersFor, other.Title) })
		p.gatherOn(p.landOf(g), func() []entity.Stack { return p.needsOf(later) })
	}
}

// landOf returns the land where a goal's creature lives, or else that of home.
func (p *player) landOf(g *goal) region {
	switch {
	case g.Task == "delve":
		return p.landAt(p.lairOf(g.Creature).at)
	case g.Task == "kill_boss":
		return p.landAt(p.altarOf(g.Creature).at)
	case g.Creature != "":
		return p.landAt(p.nearestOf(g.Creature).at)
	}
	return p.landAt(p.home.at)
}

// needsOf lists what some goals will still use up.
func (p *player) needsOf(goals []*goal) (needs []entity.Stack) {
	for _, g := range goals {
		if !g.noted {
			needs = slices.Concat(needs, p.needs(g.plannedGoal), stacks(g.Food))
		}
	}
	return needs
}

func (p *player) needs(g plannedGoal) (needs []entity.Stack) {
	for _, prefab := range g.Pieces {
		if !p.owns(prefab) || g.Task == "raise_portal" {
			needs = append(needs, p.piece(prefab).Cost...)
		}
	}
	for _, item := range g.Items {
		if !p.hasMade(item) && g.Task != "buy" {
			needs = append(needs, entity.Stack{Item: item, Count: 1})
		}
	}
	switch g.Task {
	case "kill_boss":
		needs = append(needs, p.offeringNeeded(g.Creature))
	case "haul_by_boat":
		needs = append(needs, entity.Stack{Item: g.Ore, Count: content.MostToWalk})
	case "build_stone":
		needs = append(needs, p.piece(entity.StonePrefix+g.Creature).Cost...)
	}
	return needs
}

// sagaEnded reports whether the player has completed the last quest that has an ending.
func (p *player) sagaEnded() bool {
	return all(p.view.Content.Quests(), func(quest *content.Quest) bool { return quest.Ending == "" || p.view.Journal.Completed(quest.ID) })()
}

func (p *player) did(event content.Event) func() bool {
	return func() bool { return p.view.Journal.Times(event, "") > 0 }
}

// hasMade reports whether the player carries an item or a better one. A dish may have been eaten, and panniers put on.
func (p *player) hasMade(item entity.Item) bool {
	kind := p.view.Content.Item(item)
	return p.has(item) || p.outdone(item) || (kind.Food != nil || kind.Panniers != nil) && p.hasHeld(item)
}

func (p *player) hasHeld(item entity.Item) bool { return slices.Contains(p.view.Journal.Known, item) }

// killed tests whether anybody in the party has killed a kind of creature.
func (p *player) killed(kind entity.Prefab) func() bool {
	return func() bool {
		return slices.ContainsFunc(p.players, func(friend *player) bool { return friend.view.Journal.Times(content.Killed, kind) > 0 })
	}
}

func (p *player) keeps(kind entity.Prefab) func() bool {
	return func() bool { return p.tameOf(kind).ID != 0 }
}

func (p *player) bonded(kind entity.Prefab) func() bool {
	return func() bool {
		return slices.ContainsFunc(p.view.Self.Bonds, func(b entity.Bond) bool { return b.Kind == kind })
	}
}

func all[T any](list []T, test func(T) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(list, func(one T) bool { return !test(one) }) }
}
