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

func (i *interpolator) add(next waypoint) {
	if ticks := next.tick - i.newest.tick; ticks > 0 {
		i.pace = speedBetween(i.newest.pose, next.pose, min(ticks, restAfter))
	}
	if len(i.ahead) == maxWaypoints {
		i.ahead = slices.Delete(i.ahead, 0, 1)
	}
	i.ahead, i.newest = append(i.ahead, next), next
}

func speedBetween(from, to entity.Pose, ticks float64) float64 {
	distance := from.At.Dist(to.At)
	if from.ID != to.ID || distance > teleportDistance {
		return 0
	}
	return distance / ticks * clock.TickRate
}

// skip goes straight to the newest pose, at the host's newest tick.
func (i *interpolator) skip(tick float64) {
	i.here, i.ahead, i.placed, i.speed = waypoint{tick, i.newest.pose}, i.ahead[:0], true, 0
	if tick-i.newest.tick < restAfter {
		i.speed = i.pace
	}
}

// advance moves on to a moment. With nowhere to go the actor waits, so that its
// next step starts from that moment and not from its last news.
func (i *interpolator) advance(tick float64) {
	if !i.placed {
		i.skip(tick)
	}
	for len(i.ahead) > 0 && i.ahead[0].tick <= tick {
		i.here = i.ahead[0]
		i.ahead = slices.Delete(i.ahead, 0, 1)
	}
	if len(i.ahead) > 0 && tick >= i.here.tick {
		i.approach(i.ahead[0], tick)
	} else if tick-i.newest.tick > wire.SnapshotEvery {
		i.speed = 0
	}
	i.here.tick = tick
}

func (i *interpolator) approach(next waypoint, tick float64) {
	pose, ticks := &i.here.pose, next.tick-i.here.tick
	i.speed = speedBetween(*pose, next.pose, ticks)
	share := (tick - i.here.tick) / ticks
	pose.Facing += share * math.Remainder(next.pose.Facing-pose.Facing, 2*math.Pi)
	if i.speed > 0 {
		pose.At = pose.At.Lerp(next.pose.At, share)
	}
}
