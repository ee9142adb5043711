package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Body is an actor and the way that it is to be shown.
type Body struct {
	*entity.Actor
	Animation
	Material paint.Material
	// Carrier is the animal or boat that the actor is on, or nil.
	Carrier *Body
	// Bed is what a sleeper lies in, or nil.
	Bed *entity.Thing
	// Hauling is set on a player who pulls a cart.
	Hauling bool
	// PastHelp is set on a fallen player who is dying.
	PastHelp bool
	// Buried is the fraction of a creature's height that is still under the ground.
	Buried float64
	// Tug is how far, from 0 to 1, a fish has pulled a player's float under.
	Tug float64
}

// Tells reports whether the body is a foe that is about to strike.
func (b Body) Tells() bool { return windsUp(b.Act) && !b.Care.Tamed }

// Animation is what an animation remembers from one frame to the next.
type Animation struct {
	phase     float64 // of the stride, in radians
	intensity float64 // 0 at rest, 1 at a walk, and more at a run
	west      bool
	aspect    aspect
	act       entity.Act
	previous  entity.Act // what act followed
	elapsed   float64    // seconds since act began
	guard     float64    // 1 with a shield up, 0 at ease, and -1 with it dropped
	airborne  float64    // seconds that are left of a spring
	leap      float64    // how high that spring goes, in metres
	started   bool
}

// Advance moves the animation on by dt seconds of what the actor is doing. The zero
// Animation takes up the actor's pose at once, so that a single picture shows it.
func (g *Animation) Advance(a *entity.Actor, radius, dt float64) {
	const walk, maxIntensity, response, wobble = 2.5, 1.5, 12, 0.15
	intensity := min(math.Sqrt(a.Speed/walk), maxIntensity)
	if !g.started {
		*g = Animation{phase: float64(a.ID % 5), intensity: intensity, act: a.Act, elapsed: 1, guard: guardOf(a), started: true}
	}
	g.intensity += (intensity - g.intensity) * min(dt*response, 1)
	g.phase += dt * 4.6 * math.Sqrt(a.Speed/radius)
	// A body that heads almost due north or south does not flip back and forth.
	if east := math.Cos(a.Facing); math.Abs(east) > wobble {
		g.west = east < 0
	}
	switch south := math.Sin(a.Facing); {
	case math.Abs(south) < 0.75 || a.Act == entity.Downed || a.Act == entity.Sleeping:
		g.aspect = fromSide
	case south > 0.85:
		g.aspect = fromFront
	case south < -0.85:
		g.aspect = fromBehind
	}
	g.guard += (guardOf(a) - g.guard) * min(dt*response, 1)
	g.advanceLeap(a, dt)
	g.elapsed += dt
	g.takeUp(a.Act)
}

// Hold stops the animation for a frame. One who strikes is held where the blow meets its mark.
func (g *Animation) Hold(a *entity.Actor) {
	const contact = 0.045 // seconds into a blow
	if g.takeUp(a.Act); strikes(a.Act) {
		g.elapsed = max(g.elapsed, contact)
	}
}

func (g *Animation) takeUp(act entity.Act) {
	if act != g.act {
		g.previous, g.act, g.elapsed = g.act, act, 0
	}
}

// leapSeconds is how long a spring is seen to last.
const leapSeconds = 0.3

// advanceLeap takes a burst of speed in a wind-up, when a body otherwise stands still, for a spring.
func (g *Animation) advanceLeap(a *entity.Actor, dt float64) {
	const burst, settled, perSpeed, highest = 3, 0.1, 0.07, 2.2
	g.airborne = max(g.airborne-dt, 0)
	if g.airborne == 0 && a.Speed > burst && windsUp(a.Act) && a.Act == g.act && g.elapsed > settled {
		g.airborne, g.leap = leapSeconds, 0
	}
	g.leap = max(g.leap, min(a.Speed*perSpeed, highest))
}

// altitude returns how far a spring has lifted the body, in metres.
func (g *Animation) altitude() float64 {
	t := g.airborne / leapSeconds
	return 4 * t * (1 - t) * g.leap
}

func guardOf(a *entity.Actor) float64 {
	switch {
	case a.Exposed || windsUp(a.Act) || strikes(a.Act):
		return -1
	case a.Act == entity.Blocking:
		return 1
	}
	return 0
}

func windsUp(act entity.Act) bool {
	return act == entity.WindingUp || act == entity.WindingUpSecond || act == entity.Stomping || act == entity.Calling
}

func strikes(act entity.Act) bool { return act == entity.Striking || act == entity.StrikingSecond }

// swing returns the stride of the leading legs, from -intensity to intensity.
func (g *Animation) swing() float64 { return math.Sin(g.phase) * g.intensity }

// bounce returns how far the stride lifts the trunk, from 0 to intensity.
func (g *Animation) bounce() float64 { return math.Abs(math.Cos(g.phase)) * g.intensity }

// easeIn rises from 0 to 1 over the first seconds of the act.
func (g *Animation) easeIn(seconds float64) float64 { return paint.Smoothstep(0, seconds, g.elapsed) }

// facing returns the transform at a point, mirrored if the body faces west.
func (g *Animation) facing(at physics.Vec) paint.Transform {
	if g.west {
		return paint.Upright(at).ScaleXY(-1, 1)
	}
	return paint.Upright(at)
}

// Actor adds a player, creature, cart or boat. A prefab that the game does not
// have draws nothing.
func (d *DrawList) Actor(b Body) {
	if b.Prefab == entity.Player {
		d.player(b)
		return
	}
	kind := d.Content.Creature(b.Prefab)
	if kind == nil {
		return
	}
	b.Material = b.Material.WithTint(d.Atlas.Tint(kind.Tint, kind.Look.Main()))
	switch look := kind.Look; look.Plan {
	case content.PlanSide, content.PlanGiant:
		d.creature(b, kind)
	case content.PlanCart:
		d.cart(b, look)
	case content.PlanRaft:
		d.raft(b, look)
	case content.PlanShip:
		d.ship(b, look)
	}
}

// Height returns how far above its feet the top of an actor is drawn, with its stars.
func (d *DrawList) Height(b Body) float64 {
	const viking = 1.75
	const starRow = 0.28
	if r, jointed := d.rigOf(&b.Profile, b.aspect); jointed {
		return r.height()*r.scale + starRow*float64(min(b.Stars, 1))
	}
	return viking - d.seatOffset(b).Y
}

// Extent returns how wide and how tall a creature is drawn. It is zero for a player, a cart or a boat.
func (d *DrawList) Extent(b Body) physics.Vec {
	if r, jointed := d.rigOf(&b.Profile, b.aspect); jointed {
		return physics.V(r.length(), r.height()).Scale(r.scale)
	}
	return physics.Vec{}
}

// seatOffset returns where a body's feet are drawn, from the place of its carrier.
func (d *DrawList) seatOffset(b Body) physics.Vec {
	const hip, deck = 0.36, 0.22
	if b.Carrier == nil {
		return physics.Vec{}
	}
	if r, jointed := d.rigOf(&b.Carrier.Profile, b.Carrier.aspect); jointed {
		return b.Carrier.facing(physics.Vec{}).Apply(r.saddle.X*r.scale, r.saddle.Y*r.scale+hip-r.bob(b.Carrier.Animation)*r.scale)
	}
	return physics.V(0, -deck)
}

// waterRings draws the rings round something afloat.
func (d *DrawList) waterRings(waterline paint.Transform, strength float64) {
	for i := range 2 {
		_, age := math.Modf(d.Seconds*0.6 + float64(i)/2)
		d.Decal(ring, waterline.Scale(1+age*0.7), paint.Plain.Fade(strength*(1-age)))
	}
}
