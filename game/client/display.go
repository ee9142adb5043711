package client

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

const (
	// delay is how far the picture of others runs behind the newest snapshot,
	// in ticks. It is enough to bridge one that is lost.
	delay = 2*wire.SnapshotEvery + 0.5
	// clockCorrection is the share of its error that the picture's clock makes good in a second.
	clockCorrection = 2
	// errorSmoothing averages that error, per second. It jumps with each snapshot, and so would every speed.
	errorSmoothing = 4 * clockCorrection
	// maxClockError is the error, in ticks, past which the picture's clock is simply set.
	maxClockError = 15
	// pollsPerFrame is the most polls between two frames of a client that is being drawn.
	pollsPerFrame = 8
)

// actorDisplay is the actors as they are shown.
type actorDisplay struct {
	actors []entity.Actor
	// attached holds the places in actors of those that have a driver or a mount.
	attached []int
	// clock is the moment of the last picture, in ticks. It means nothing unless running.
	clock   float64
	running bool
	// behind is the recent error of clock, in ticks.
	behind float64
	// pollsLeft counts down from the last frame.
	pollsLeft int
	// current is set while actors holds the newest pose of every one of them.
	current bool
}

func (d *actorDisplay) drawn() bool { return d.pollsLeft > 0 }

// reset makes the next picture start afresh.
func (d *actorDisplay) reset() { d.running, d.pollsLeft = false, 0 }

func (r *replica) polled() {
	if r.display.drawn() {
		r.display.pollsLeft--
		return
	}
	r.display.running = false
	r.showNewest()
}

// showNewest shows every actor where it was last known to be.
func (r *replica) showNewest() {
	if !r.display.current {
		for _, actor := range r.actors {
			actor.motion.skip(float64(r.known.Tick))
		}
		r.display.list(r.actors)
		r.display.current = true
	}
	r.own.lag = physics.Vec{}
	r.showSelf(r.own.motion.Body.At)
}

func (r *replica) frame(seconds, alpha float64) {
	d := &r.display
	goal := float64(r.known.Tick) - delay
	if !d.running || goal-d.clock > maxClockError {
		d.clock, d.behind, d.running = goal, 0, true
	} else {
		d.behind += (goal - d.clock - d.behind) * min(errorSmoothing*seconds, 1)
		ahead := seconds*clock.TickRate + d.behind*min(clockCorrection*seconds, 1)
		d.clock = min(d.clock+max(ahead, 0), float64(r.known.Tick))
	}
	d.pollsLeft, d.current = pollsPerFrame, false
	for _, actor := range r.actors {
		if actor.shown() {
			actor.motion.advance(d.clock)
		} else {
			actor.motion.placed = false
		}
	}
	d.list(r.actors)
	r.showSelf(r.own.smoothedPosition(seconds, min(max(alpha, 0), 1)))
}

// list shows the actors where their interpolators have got to.
func (d *actorDisplay) list(table actorTable) {
	d.actors, d.attached = d.actors[:0], d.attached[:0]
	for _, actor := range table {
		if pose := &actor.motion.here.pose; actor.shown() {
			if actor.profile.Driver != 0 || actor.profile.Mount != 0 {
				d.attached = append(d.attached, len(d.actors))
			}
			d.actors = append(d.actors, entity.Actor{
				Profile: actor.profile, At: pose.At, Facing: pose.Facing, Speed: actor.motion.speed,
				Act: pose.Act, Health: float64(pose.Health) / math.MaxUint8,
			})
		}
	}
}

// showSelf puts the player at own, and everything driven with its driver.
func (r *replica) showSelf(own physics.Vec) {
	d := &r.display
	if player := d.find(r.known.Self.ID); player != nil && r.own.motion.Ability.Mode != entity.Carried {
		d.shiftToPrediction(player, own, &r.own)
	}
	d.seatDrivers(r.known.Content)
}

// shiftToPrediction moves the player from where the host last had them to where they are
// predicted, together with their cart or their passengers.
func (d *actorDisplay) shiftToPrediction(player *entity.Actor, at physics.Vec, own *prediction) {
	shift := at.Sub(player.At)
	for _, i := range d.attached {
		a := &d.actors[i]
		if a.Driver == player.ID || player.Mount != 0 && a.Mount == player.Mount {
			a.At = a.At.Add(shift)
		}
	}
	player.At, player.Speed = at, own.lastStep.Len()*clock.TickRate
	if predictable := player.Act <= entity.Dodging; predictable {
		player.Act, player.Facing = own.motion.Body.Act, own.motion.Body.Facing
	}
}

// seatDrivers puts each mount and boat exactly under its driver.
func (d *actorDisplay) seatDrivers(defs *content.Registry) {
	for _, i := range d.attached {
		a := &d.actors[i]
		if a.Driver == 0 {
			continue
		}
		if driver := d.find(a.Driver); driver != nil && driver.Mount == a.ID && !pulled(defs, a.Prefab) {
			a.At, a.Facing, a.Speed = driver.At, driver.Facing, driver.Speed
		}
	}
}

func pulled(defs *content.Registry, prefab entity.Prefab) bool {
	kind := defs.Creature(prefab)
	return kind != nil && kind.Cart
}

func (d *actorDisplay) find(id entity.ID) *entity.Actor {
	if i, found := slices.BinarySearchFunc(d.actors, id, func(a entity.Actor, id entity.ID) int { return cmp.Compare(a.ID, id) }); found {
		return &d.actors[i]
	}
	return nil
}
