package ai

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// atWaypoint is how near counts as there, in metres.
const atWaypoint = 0.05

// strollEvery is the ticks from one step of a stroll to the next. Clients are
// told of no more than that, and draw the way between.
const strollEvery = 2

// Move takes each creature one tick along its plan.
func Move(s *store.Store) {
	for _, c := range s.Awake() {
		if !c.Free() {
			continue
		}
		var step physics.Vec
		if !c.BusyAt(s.Tick) && c.Mind.Plan.Kind > creature.Graze {
			step = followPlan(s, c)
		}
		if step == (physics.Vec{}) && c.Push == (physics.Vec{}) {
			continue
		}
		next := c.At.Add(step)
		if c.Push != (physics.Vec{}) || !c.KnowsOpen(c.At) || !c.KnowsOpen(next) {
			next, c.Push = movement.StepCreature(s.Land, c.Presence(), step, c.Push)
		}
		if next != c.At {
			s.MoveCreature(c, next)
		} else if len(c.Path) > 0 {
			c.Path = c.Path[:0] // something now stands on it
		}
	}
}

// followPlan returns a creature's step for this tick. At its goal it eats or strikes.
func followPlan(s *store.Store, c *store.Creature) physics.Vec {
	plan, seconds := &c.Mind.Plan, clock.TickSeconds
	if plan.Kind == creature.Stroll {
		if seconds *= strollEvery; !s.Every(strollEvery, c.ID) {
			return physics.Vec{}
		}
	}
	toward := plan.To.Sub(c.At)
	gap := toward.Len() - plan.Within
	if plan.Kind == creature.Fight && fighting.StartCreatureAttack(s, c, gap <= atWaypoint) {
		return physics.Vec{}
	}
	if gap <= atWaypoint && plan.Sidestep == 0 {
		if plan.Kind == creature.Eat {
			husbandry.EatFromGround(s, c, s.Thing(plan.Target))
		}
		return physics.Vec{}
	}
	if len(c.Path) > 0 && c.Path[0].Dist(c.At) < atWaypoint {
		c.Path = slices.Delete(c.Path, 0, 1)
	}
	if len(c.Path) > 0 {
		toward = c.Path[0].Sub(c.At)
		gap = toward.Len()
	}
	c.Facing = toward.Angle()
	step := toward.Limit(min(max(gap, 0), plan.Speed*c.Traits().Speed*seconds))
	if plan.Sidestep == 0 || len(c.Path) > 0 {
		return step
	}
	step = step.Sub(toward.Unit().Perp().Scale(plan.Sidestep * seconds))
	if plan.Kind != creature.Fight { // a fighter keeps its face to its foe
		c.Facing = step.Angle()
	}
	return step.Limit(max(plan.Speed*c.Traits().Speed, math.Abs(plan.Sidestep)) * seconds)
}
