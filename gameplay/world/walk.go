package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// Path searches are bounded in nodes, so that their outcome never depends on time.
const (
	// nodesPerTick is the count past which no further search starts in a tick.
	nodesPerTick   = 600
	nodesPerSearch = 3000
	// pathDrift is how far a goal may move before its path is searched again, in metres.
	pathDrift = 3
	// pathRetry is the pause after a search that did not reach its goal.
	pathRetry = 2 * clock.Second
	// usualWaypoints is the room that each creature keeps for its path.
	usualWaypoints = 8
	// atWaypoint is how near counts as there, in metres.
	atWaypoint = 0.05
)

// strollEvery is the ticks from one stride of a stroll to the next. Clients are
// told of no more than that, and draw the way between.
const strollEvery = 2

// route finds a creature's way to the goal of its plan, if it is not straight.
func (w *World) route(b *beast) {
	plan := &b.Mind.Plan
	toward := plan.To.Sub(b.At)
	gap := toward.Len() - plan.Within
	switch {
	case plan.Urge < creature.Seek || gap <= 0 || navigate.Clear(w.land, b.At, b.At.Add(toward.Limit(gap)), b.kind.Radius):
		b.Path = b.Path[:0]
	case len(b.Path) > 0 && plan.To.Dist(b.PathTo) < pathDrift:
	case w.head.Tick >= b.RetryAt && w.pathNodes < nodesPerTick:
		options := navigate.Options{Radius: b.kind.Radius, Within: plan.Within, Budget: nodesPerSearch}
		path, reached, nodes := w.finder.Find(w.land, b.At, plan.To, options, b.Path[:0])
		b.Path, b.PathTo = path, plan.To
		w.pathNodes += nodes
		if !reached {
			b.RetryAt = w.head.Tick + pathRetry
		}
	}
}

// moveCreatures takes each creature one tick along its plan.
func (w *World) moveCreatures() {
	for _, b := range w.active {
		if !b.free() {
			continue
		}
		var stride physics.Vec
		if !w.busy(b) && b.Mind.Plan.Urge > creature.Graze {
			stride = w.pursue(b)
		}
		if stride == (physics.Vec{}) && b.Push == (physics.Vec{}) {
			continue
		}
		next := b.At.Add(stride)
		if b.Push != (physics.Vec{}) || !b.leeway.holds(b.At) || !b.leeway.holds(next) {
			next, b.Push = movement.StepCreature(w.land, b.presence(), stride, b.Push)
		}
		if next != b.At {
			w.relocate(b, next)
		} else if len(b.Path) > 0 {
			b.Path = b.Path[:0] // something now stands on it
		}
	}
}

// pursue returns a creature's stride for this tick. At its goal it eats or strikes.
func (w *World) pursue(b *beast) physics.Vec {
	plan, seconds := &b.Mind.Plan, clock.TickSeconds
	if plan.Urge == creature.Stroll {
		if seconds *= strollEvery; !w.every(strollEvery, b.ID) {
			return physics.Vec{}
		}
	}
	toward := plan.To.Sub(b.At)
	gap := toward.Len() - plan.Within
	if plan.Urge == creature.Fight && w.engage(b, gap <= atWaypoint) {
		return physics.Vec{}
	}
	if gap <= atWaypoint {
		if plan.Urge == creature.Eat {
			w.graze(b, w.things[plan.Target])
		}
		return physics.Vec{}
	}
	if len(b.Path) > 0 && b.Path[0].Dist(b.At) < atWaypoint {
		b.Path = slices.Delete(b.Path, 0, 1)
	}
	if len(b.Path) > 0 {
		toward = b.Path[0].Sub(b.At)
		gap = toward.Len()
	}
	b.Facing = toward.Angle()
	return toward.Limit(min(gap, plan.Speed*b.traits().Speed*seconds))
}
