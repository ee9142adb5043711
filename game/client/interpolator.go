package client

import (
	"math"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

const (
	// teleportDistance is the distance beyond which an actor has travelled and not walked, in metres.
	teleportDistance = 10
	// restAfter is the number of ticks without news after which an actor is at rest.
	restAfter = 3 * wire.SnapshotEvery
	// maxWaypoints is more than are ever ahead of a picture that is being drawn.
	maxWaypoints = 8
)

// waypoint is a pose at a moment, in ticks.
type waypoint struct {
	tick float64
	pose entity.Pose
}

// interpolator turns an actor's occasional poses into steady motion.
type interpolator struct {
	// here is where it was last drawn, and ahead are the poses after that.
	here   waypoint
	ahead  []waypoint
	placed bool

	newest waypoint
	pace   float64 // on the way to newest, in m/s
	speed  float64 // as last drawn
}

func (t *interpolator) add(next waypoint) {
	if ticks := next.tick - t.newest.tick; ticks > 0 {
		t.pace = speedBetween(t.newest.pose, next.pose, min(ticks, restAfter))
	}
	if len(t.ahead) == maxWaypoints {
		t.ahead = slices.Delete(t.ahead, 0, 1)
	}
	t.ahead, t.newest = append(t.ahead, next), next
}

func speedBetween(from, to entity.Pose, ticks float64) float64 {
	distance := from.At.Dist(to.At)
	if from.ID != to.ID || distance > teleportDistance {
		return 0
	}
	return distance / ticks * clock.TickRate
}

// skip goes straight to the newest pose, at the host's newest tick.
func (t *interpolator) skip(tick float64) {
	t.here, t.ahead, t.placed, t.speed = waypoint{tick, t.newest.pose}, t.ahead[:0], true, 0
	if tick-t.newest.tick < restAfter {
		t.speed = t.pace
	}
}

// advance moves on to a moment. With nowhere to go the actor waits, so that its
// next step starts from that moment and not from its last news.
func (t *interpolator) advance(tick float64) {
	if !t.placed {
		t.skip(tick)
	}
	for len(t.ahead) > 0 && t.ahead[0].tick <= tick {
		t.here = t.ahead[0]
		t.ahead = slices.Delete(t.ahead, 0, 1)
	}
	if len(t.ahead) > 0 && tick >= t.here.tick {
		t.approach(t.ahead[0], tick)
	} else if tick-t.newest.tick > wire.SnapshotEvery {
		t.speed = 0
	}
	t.here.tick = tick
}

func (t *interpolator) approach(next waypoint, tick float64) {
	pose, ticks := &t.here.pose, next.tick-t.here.tick
	t.speed = speedBetween(*pose, next.pose, ticks)
	share := (tick - t.here.tick) / ticks
	pose.Facing += share * math.Remainder(next.pose.Facing-pose.Facing, 2*math.Pi)
	if t.speed > 0 {
		pose.At = pose.At.Lerp(next.pose.At, share)
	}
}
