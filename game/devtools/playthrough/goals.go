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
	// noted is set once it is among the milestones.
	noted bool
}

// newGoals returns those of the plan's goals that belong in this world.
func (p *player) newGoals(long bool) (goals []*goal) {
	for _, planned := range p.plan.Goals {
		if (long || !planned.Long) && (planned.BondStones == nil || *planned.BondStones == p.view.Globals.Keys.Has(worldkey.BondStones)) {
			reached, pursue := p.task(planned, goals)
			goals = append(goals, &goal{plannedGoal: planned, reached: reached, pursue: pursue})
		}
	}
	return goals
}

// task returns how to tell that a goal is reached, and how to get there.
func (p *player) task(g plannedGoal, earlier []*goal) (reached func() bool, pursue func()) {
	vehicles, stone := p.plan.Vehicles, entity.StonePrefix+g.Creature
	switch g.Task {
	case "build_camp":
		return p.did(content.ClaimedBed), func() { p.makeBase(&p.home) }
	case "get":
		return p.carries(g.Items), func() { p.getEach(g.Items) }
	case "find_book":
		return func() bool { return p.has(townportal.MysteriousTome) }, p.findBook
	case "haul_by_cart":
		return p.delivered(vehicles.Cart), p.haulByCart
	case "haul_by_boat":
		return p.delivered(vehicles.Ship, vehicles.Raft), p.haulByBoat
	case "launch_ship":
		return func() bool { return p.owns(vehicles.Ship) }, func() { p.launch(vehicles.Ship) }
	case "make_boss_gear":
		return p.carries(p.plan.Boss.Gear), p.makeBossGear
	case "visit_home":
		return p.did(content.ReturnedToDoor), p.visitHomeBeforeBoss
	case "kill_boss":
		return p.bossDead, p.killBoss
	case "tame":
		return p.keeps(g.Creature), func() { p.tame(g.Creature) }
	case "bond_at_temple":
		return p.bonded(g.Creature), func() { p.bondAtTemple(g.Creature) }
	case "build_stone":
		return func() bool { return p.outpost.has(stone) }, func() { p.buildStone(g.Creature) }
	case "bond_at_stone":
		return p.bonded(g.Creature), func() { p.bond(g.Creature, p.outpost.pieces[stone]) }
	case "breed":
		return p.bred(g.Creature), func() { p.breed(g.Creature) }
	case "deepen":
		return func() bool { return p.viewer.Rank(g.Creature) >= g.Rank }, func() { p.deepen(g.Creature) }
	case "finish":
		return all(earlier, func(g *goal) bool { return g.noted && (g.Creature == "" || p.bonded(g.Creature)()) }), func() {}
	}
	panic("plan.toml has the unknown task " + g.Task)
}

// prepare gets what the plan wants in the pack before a goal is pursued.
func (p *player) prepare(g *goal) {
	if g.PackFood {
		p.packFood()
	}
	if ore := p.plan.Ore.ByBoat; g.MineFirst {
		p.get(ore.Item, ore.Count)
	}
}

func (p *player) did(event content.Event) func() bool {
	return func() bool { return p.view.Journal.Times(event, "") > 0 }
}

func (p *player) carries(items []entity.Item) func() bool { return all(items, p.has) }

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
