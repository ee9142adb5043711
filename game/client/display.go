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
	// pollsLeft counts down from the last frame.
	pollsLeft int
	// current is set while actors holds the newest pose of every one of them.
	current bool
}

func (s *actorDisplay) drawn() bool { return s.pollsLeft > 0 }

// reset makes the next picture start afresh.
func (s *actorDisplay) reset() { s.running, s.pollsLeft = false, 0 }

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
		for _, m := range r.actors {
			m.motion.skip(float64(r.known.Tick))
		}
		r.display.list(r.actors)
		r.display.current = true
	}
	r.own.lag = physics.Vec{}
	r.showSelf(r.own.motion.Body.At)
}

func (r *replica) frame(seconds, alpha float64) {
	s := &r.display
	goal := float64(r.known.Tick) - delay
	if !s.running || goal-s.clock > maxClockError {
		s.clock, s.running = goal, true
	} else {
		ahead := seconds*clock.TickRate + (goal-s.clock)*min(clockCorrection*seconds, 1)
		s.clock = min(s.clock+max(ahead, 0), float64(r.known.Tick))
	}
	s.pollsLeft, s.current = pollsPerFrame, false
	for _, m := range r.actors {
		if m.shown() {
			m.motion.advance(s.clock)
		} else {
			m.motion.placed = false
		}
	}
	s.list(r.actors)
	r.showSelf(r.own.smoothedPosition(seconds, min(max(alpha, 0), 1)))
}

// list shows the actors where their interpolators have got to.
func (s *actorDisplay) list(table actorTable) {
	s.actors, s.attached = s.actors[:0], s.attached[:0]
	for _, m := range table {
		if pose := &m.motion.here.pose; m.shown() {
			if m.profile.Driver != 0 || m.profile.Mount != 0 {
				s.attached = append(s.attached, len(s.actors))
			}
			s.actors = append(s.actors, entity.Actor{
				Profile: m.profile, At: pose.At, Facing: pose.Facing, Speed: m.motion.speed,
				Act: pose.Act, Health: float64(pose.Health) / math.MaxUint8,
			})
		}
	}
}

// showSelf puts the player at own, and everything driven with its driver.
func (r *replica) showSelf(own physics.Vec) {
	s := &r.display
	if player := s.find(r.known.Self.ID); player != nil && r.own.motion.Ability.Mode != entity.Carried {
		s.shiftToPrediction(player, own, &r.own)
	}
	s.seatDrivers(r.known.Content)
}

// shiftToPrediction moves the player from where the host last had them to where they are
// predicted, together with their cart or their passengers.
func (s *actorDisplay) shiftToPrediction(player *entity.Actor, at physics.Vec, own *prediction) {
	shift := at.Sub(player.At)
	for _, i := range s.attached {
		a := &s.actors[i]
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
func (s *actorDisplay) seatDrivers(defs *content.Registry) {
	for _, i := range s.attached {
		a := &s.actors[i]
		if a.Driver == 0 {
			continue
		}
		if driver := s.find(a.Driver); driver != nil && driver.Mount == a.ID && !pulled(defs, a.Prefab) {
			a.At, a.Facing, a.Speed = driver.At, driver.Facing, driver.Speed
		}
	}
}

func pulled(defs *content.Registry, prefab entity.Prefab) bool {
	kind := defs.Creature(prefab)
	return kind != nil && kind.Cart
}

func (s *actorDisplay) find(id entity.ID) *entity.Actor {
	if i, found := slices.BinarySearchFunc(s.actors, id, func(a entity.Actor, id entity.ID) int { return cmp.Compare(a.ID, id) }); found {
		return &s.actors[i]
	}
	return nil
}
