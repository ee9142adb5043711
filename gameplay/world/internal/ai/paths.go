package ai

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Path searches are bounded in nodes, so that their outcome never depends on time.
const (
	// nodesPerTick is the count past which no further search starts in a tick.
	nodesPerTick   = 600
	nodesPerSearch = 3000
	// nodesBelowGround is for a follower, whose way to the next room may lead through several others.
	nodesBelowGround = 4 * nodesPerSearch
	// pathDrift is how far a goal may move before its path is searched again, in metres.
	pathDrift = 3
	// pathRetry is the pause after a search that did not reach its goal.
	pathRetry = 2 * clock.Second
)

// reviewPath drops a creature's path if the way to its goal is straight, and reports
// whether it needs a new one.
func reviewPath(s *store.Store, c *store.Creature) bool {
	plan := &c.Mind.Plan
	toward := plan.To.Sub(c.At)
	gap := toward.Len() - plan.Within
	switch {
	case plan.Kind < creature.Seek || gap <= 0 || navigate.Clear(s.Land, c.At, c.At.Add(toward.Limit(gap)), c.Kind.Radius):
		c.Path = c.Path[:0]
	case len(c.Path) > 0 && plan.To.Dist(c.PathTo) < pathDrift:
	case s.Tick >= c.RetryAt:
		return true
	}
	return false
}

// findPaths spends the tick's budget on those who have gone longest without a search.
// So who gets one depends on neither where they are nor the order in which they asked.
func (a *System) findPaths(s *store.Store) {
	slices.SortFunc(a.needPath, func(x, y *store.Creature) int {
		return cmp.Or(cmp.Compare(x.RetryAt, y.RetryAt), cmp.Compare(x.ID, y.ID))
	})
	spent := 0
	for _, c := range a.needPath {
		if spent >= nodesPerTick {
			break
		}
		if c.Mind.Plan.Kind < creature.Seek { // another has called it off since it asked
			continue
		}
		path, reached, nodes := a.findPath(s, c)
		c.Path, c.PathTo, c.RetryAt = path, c.Mind.Plan.To, s.Tick
		if !reached {
			c.RetryAt += pathRetry
		}
		spent += nodes
	}
	a.needPath = a.needPath[:0]
}

// findPath searches for one creature. A follower swims where it finds no dry way.
func (a *System) findPath(s *store.Store, c *store.Creature) (path []physics.Vec, reached bool, nodes int) {
	plan := &c.Mind.Plan
	options := navigate.Options{Radius: c.Kind.Radius, Within: plan.Within, Budget: nodesPerSearch}
	if c.Taming.Follows() && terrain.LayerOf(c.At) != terrain.Surface {
		options.Budget = nodesBelowGround
	}
	path, reached, nodes = a.finder.Find(s.Land, c.At, plan.To, options, c.Path[:0])
	if reached || !mayCross(s, c) || !navigate.EntersWater(s.Land.Terrain, c.At, plan.To) {
		return path, reached, nodes
	}
	options.Swim = true
	swim, reached, more := a.finder.Find(s.Land, c.At, plan.To, options, nil)
	if reached {
		path = append(path[:0], swim...)
	}
	return path, reached, nodes + more
}

// mayCross reports whether a creature is on its way to a keeper who stands on land. None swims after a boat.
func mayCross(s *store.Store, c *store.Creature) bool {
	return c.Mind.Plan.Kind == creature.Seek && c.Taming.Follows() && !s.Land.Terrain.At(c.Mind.Plan.To).Wet()
}

// Obstacle returns the thing beside a creature that passes a test and is nearest to its goal,
// if there is no way round. Otherwise it returns nil.
func (a *System) Obstacle(s *store.Store, c *store.Creature, breakable func(*store.Thing) bool) *store.Thing {
	plan, reach := c.Mind.Plan, c.Kind.Radius+combat.SmashReach
	if plan.Kind < creature.Stroll {
		return nil
	}
	var nearest entity.Presence
	for _, t := range s.ThingsTouching(physics.Circle(c.At, reach), physics.Solid, nil) {
		if breakable(t) {
			nearest = entity.Nearer(plan.To, nearest, entity.Presence{ID: t.ID(), At: t.At()})
		}
	}
	if nearest.ID == 0 {
		return nil
	}
	// A stroll may be aimed into a piece, so getting beside the goal is enough.
	options := navigate.Options{Radius: c.Kind.Radius, Within: max(plan.Within, reach), Budget: nodesPerSearch}
	if _, reached, _ := a.finder.Find(s.Land, c.At, plan.To, options, nil); reached {
		return nil
	}
	return s.Thing(nearest.ID)
}
