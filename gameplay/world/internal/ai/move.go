package ai

import (
	"math"
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// atWaypoint is how near counts as there, in metres.
const atWaypoint = 0.05

// stridesPerBatch is how many strides a core takes at a time.
const stridesPerBatch = 64

// stride is a creature's move in this tick.
type stride struct {
	creature *store.Creature
	// walks is set if it follows its plan, and is not only pushed.
	walks bool
	// to is where it ends up.
	to physics.Vec
}

// Move takes each creature one tick along its plan.
func (a *System) Move(s *store.Store) {
	a.strides = a.strides[:0]
	for _, c := range s.Due() {
		if !c.Free() {
			continue
		}
		walks := c.Mind.Plan.Kind > creature.Graze && !c.BusyAt(s.Tick) && s.Every(c.Mind.StepEvery(), c.ID) && !actAtGoal(s, c)
		if walks || c.Push != (physics.Vec{}) {
			a.strides = append(a.strides, stride{creature: c, walks: walks, to: c.At})
		}
	}
	parallel.Each(s, a.strides, stridesPerBatch, slide)
	for _, taken := range a.strides {
		if taken.to != taken.creature.At {
			s.MoveCreature(taken.creature, taken.to)
		}
	}
}

// actAtGoal has a creature strike or eat if it can, and reports whether it has.
func actAtGoal(s *store.Store, c *store.Creature) bool {
	switch plan := &c.Mind.Plan; {
	case plan.Kind == creature.Fight:
		return fighting.StartCreatureAttack(s, c, atGoal(c))
	case plan.Kind == creature.Eat && plan.Sidestep == 0 && atGoal(c):
		husbandry.EatFromGround(s, c, s.Thing(plan.Target))
		return true
	}
	return false
}

func atGoal(c *store.Creature) bool {
	return c.Mind.Plan.To.Dist(c.At)-c.Mind.Plan.Within <= atWaypoint
}

// slide finds where a stride ends, given the water and the solid things in its way.
func slide(s *store.Store, taken *stride) {
	c := taken.creature
	var step physics.Vec
	if taken.walks {
		step = followPlan(c)
	}
	if step == (physics.Vec{}) && c.Push == (physics.Vec{}) {
		return
	}
	taken.to = c.At.Add(step)
	if c.Push != (physics.Vec{}) || !c.KnowsOpen(c.At) || !c.KnowsOpen(taken.to) {
		taken.to, c.Push = movement.StepCreature(s.Land, c.Presence(), step, c.Push, headsIntoWater(s, c))
	}
	if taken.to == c.At {
		c.Path = c.Path[:0] // something now stands on it
	}
}

// followPlan turns a creature, and returns its step for this tick.
func followPlan(c *store.Creature) physics.Vec {
	plan, seconds := &c.Mind.Plan, c.Mind.StepEvery().Seconds()
	toward := plan.To.Sub(c.At)
	gap := toward.Len() - plan.Within
	if atGoal(c) && plan.Sidestep == 0 {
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

// headsIntoWater reports whether the present leg of a creature's path is a swim.
func headsIntoWater(s *store.Store, c *store.Creature) bool {
	return len(c.Path) > 0 && mayCross(s, c) && navigate.EntersWater(s.Land.Terrain, c.At, c.Path[0])
}
