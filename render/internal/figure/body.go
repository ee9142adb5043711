package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Body is an actor and the way that it is to be shown.
type Body struct {
	*core.Actor
	Gait
	Ink paint.Ink
	// Carrier is the animal or boat that the actor is on, or nil.
	Carrier *Body
	// Hauling is set on a player who pulls a cart.
	Hauling bool
	// Buried is the share of a creature's height that is still under the ground.
	Buried float64
}

// Gait is what an animation remembers from one frame to the next.
type Gait struct {
	phase  float64 // of the stride, in radians
	effort float64 // 0 at rest, 1 at a walk, and more at a run
	west   bool
	act    core.Act
	before core.Act // what act followed
	acting float64  // seconds since act began
	known  bool
}

// Advance moves the gait on by dt seconds of what the actor is doing. The zero
// Gait takes up the actor's pose at once, so that a single picture shows it.
func (g *Gait) Advance(a *core.Actor, dt float64) {
	const walk, mostEffort, response, wobble = 2.5, 1.5, 12, 0.15
	effort := min(math.Sqrt(a.Speed/walk), mostEffort)
	if !g.known {
		*g = Gait{phase: float64(a.ID % 5), effort: effort, act: a.Act, acting: 1, known: true}
	}
	g.effort += (effort - g.effort) * min(dt*response, 1)
	g.phase += dt * 4.6 * math.Sqrt(a.Speed/content.Radius(a.Prefab))
	// A body that heads almost due north or south does not flip back and forth.
	if east := math.Cos(a.Facing); math.Abs(east) > wobble {
		g.west = east < 0
	}
	if g.acting += dt; a.Act != g.act {
		g.before, g.act, g.acting = g.act, a.Act, 0
	}
}

// swing returns the stride of the leading legs, from -effort to effort.
func (g *Gait) swing() float64 { return math.Sin(g.phase) * g.effort }

// bounce returns how far the stride lifts the trunk, from 0 to effort.
func (g *Gait) bounce() float64 { return math.Abs(math.Cos(g.phase)) * g.effort }

// into rises from 0 to 1 over the first seconds of the act.
func (g *Gait) into(seconds float64) float64 { return paint.Ramp(0, seconds, g.acting) }

// facing returns the plane at a point, mirrored if the body faces west.
func (g *Gait) facing(at physics.Vec) paint.Plane {
	if g.west {
		return paint.Upright(at).Stretch(-1, 1)
	}
	return paint.Upright(at)
}

// Actor adds a player, creature, cart or boat. A prefab that the game does not
// have draws nothing.
func (s *Stage) Actor(b Body) {
	switch b.Prefab {
	case content.Player:
		s.player(b)
	case "Cart":
		s.cart(b)
	case "Raft":
		s.raft(b)
	case "Karve":
		s.karve(b)
	default:
		s.creature(b)
	}
}

// Height returns how far above its feet the top of an actor is drawn.
func Height(b Body) float64 {
	const viking = 1.75
	if r := rigs[b.Prefab]; r != nil {
		return r.height
	}
	return viking - seat(b).Y
}

// seat returns where a body's feet are drawn, from the place of its carrier.
func seat(b Body) physics.Vec {
	const hip, deck = 0.36, 0.22
	if b.Carrier == nil {
		return physics.Vec{}
	}
	if r := rigs[b.Carrier.Prefab]; r != nil {
		return b.Carrier.facing(physics.Vec{}).At(r.saddle.X, r.saddle.Y+hip-r.bob(b.Carrier.Gait))
	}
	return physics.V(0, -deck)
}

// wake draws the rings round something afloat.
func (s *Stage) wake(waterline paint.Plane, strength float64) {
	for i := range 2 {
		_, age := math.Modf(s.Seconds*0.6 + float64(i)/2)
		s.Decal(ring, waterline.Scale(1+age*0.7), paint.Plain.Fade(strength*(1-age)))
	}
}
