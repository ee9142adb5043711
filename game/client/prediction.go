package client

import (
	"math"
	"slices"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// errorHalfLife is how long the picture takes to make good half of a correction, in seconds.
	errorHalfLife = 0.06
	// maxSmoothed is the largest correction that is smoothed over, in metres.
	maxSmoothed = 3
)

// prediction runs the player's own body ahead of the host.
type prediction struct {
	motion entity.Motion
	// pending are the moves that the host has not answered for, numbered from first.
	pending []intent.Move
	first   uint32

	// lastStep is how far the last move took the body, and lag is what is left
	// to show of the corrections. Both are for the picture alone.
	lastStep, lag   physics.Vec
	worstCorrection float64
}

// predict makes a move, and reports whether the host must hear of it. The body
// waits where it is while the host is far behind or the ground ahead is unknown.
func (p *prediction) predict(move intent.Move, land *land, paused bool) bool {
	p.lastStep = physics.Vec{}
	if paused || len(p.pending) == wire.MaxMoves {
		return false
	}
	before := p.motion.Body
	after := movement.Step(before, p.motion.Ability, move, land.Land)
	// The stick moves nobody who is carried, but it does wake a sleeper.
	stirs := p.motion.Ability.Mode == entity.Carried && move.Stick() != physics.Vec{}
	if after == before && !stirs || !land.knownAround(after.At) {
		return false
	}
	p.motion.Body, p.lastStep = after, after.At.Sub(before.At)
	p.pending = append(p.pending, move)
	return true
}

// reconcile takes the host's answer on the moves up to applied, and makes the
// later ones again from there.
func (p *prediction) reconcile(actual entity.Motion, applied uint32, land *land) {
	if applied >= p.first {
		p.forget(int(min(applied-p.first+1, uint32(len(p.pending)))))
	}
	for _, move := range p.pending {
		actual.Body = movement.Step(actual.Body, actual.Ability, move, land.Land)
	}
	if actual.Ability.Mode != entity.Carried {
		miss := p.motion.Body.At.Sub(actual.Body.At)
		p.worstCorrection = max(p.worstCorrection, miss.Len())
		if p.lag = p.lag.Add(miss); p.lag.Len() > maxSmoothed {
			p.lag = physics.Vec{}
		}
	}
	p.motion = actual
}

// arrive starts afresh after a trip, which voids the moves made before it.
func (p *prediction) arrive(actual entity.Motion) {
	p.forget(len(p.pending))
	p.motion, p.lastStep, p.lag = actual, physics.Vec{}, physics.Vec{}
}

func (p *prediction) forget(moves int) {
	p.pending = slices.Delete(p.pending, 0, moves)
	p.first += uint32(moves)
}

// smoothedPosition returns where to draw the body, so many seconds after the last picture
// and alpha of the way through its last move.
func (p *prediction) smoothedPosition(seconds, alpha float64) physics.Vec {
	p.lag = p.lag.Scale(math.Exp2(-seconds / errorHalfLife))
	return p.motion.Body.At.Sub(p.lastStep.Scale(1 - alpha)).Add(p.lag)
}
