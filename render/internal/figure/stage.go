// Package figure knows what each thing and actor looks like, and adds its
// sprites, shadow and light to a Stage.
//
// The ground is seen from straight above and height runs up the screen, both at
// the same scale, so the foot of every figure lies exactly on its collider.
package figure

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Stage is the sprites of one frame, in the layers that they are drawn in.
type Stage struct {
	// Floor lies on the ground. Its depth 0 is below floorboards and shadows.
	Floor paint.Batch
	// Standing has the y of each figure's feet as its depth.
	Standing paint.Batch
	// Lights lifts the dark of night.
	Lights paint.Batch
	// Air is drawn last, and night does not dim it.
	Air paint.Batch

	// Seconds is the clock of every animation.
	Seconds float64
	Terrain *core.Terrain
	// Dark is how much lights matter, from 0 in full day to 1 at night.
	Dark float64
	// Sparing leaves out what covers many pixels and tells the player nothing.
	Sparing bool
	// Watched are the feet of those whom trees and walls must not hide. Players
	// are those of them for whom even a portal gives way.
	Watched, Players []physics.Vec
}

// The depths within Stage.Floor.
const (
	earthDepth = 1 + iota
	pavingDepth
	floorboardDepth
	shadowDepth
	decalDepth
)

// The colours of magic and fire.
var (
	PortalBlue = paint.Hex(0x3f9dff)
	RuneCyan   = paint.Hex(0x9df0ff)
	ember      = paint.Hex(0xff9838)
)

var (
	glow   = paint.Must("fx/soft/glow")
	shadow = paint.Must("fx/soft/shadow")
	ring   = paint.Must("fx/soft/ring")
	spark  = paint.Must("fx/mote/spark")
	puff   = paint.Must("fx/mote/puff")
	earth  = paint.Must("scatter/worn/earth")
	beam   = paint.Must("piece/timber/beam")

	shadowInk = paint.Dye(paint.Hex(0x101c18)).Fade(0.33)
)

// Clear empties every layer.
func (s *Stage) Clear() {
	s.Floor.Clear()
	s.Standing.Clear()
	s.Lights.Clear()
	s.Air.Clear()
}

// Light lights the night within radius of a point.
func (s *Stage) Light(at physics.Vec, radius float64, c paint.Color) {
	if s.Dark == 0 {
		return
	}
	// Added to the blue of night and multiplied by grass, a true colour would come out green.
	peak := max(c[0], c[1], c[2], 1e-3)
	for i := range c {
		c[i] *= c[i] / peak
	}
	s.Lights.Draw(glow, paint.Upright(at).Stretch(radius, radius*0.85), paint.Glow(c).Fade(s.Dark))
}

// Shine lights the night with magic. It dyes the ground too, since grass lit by
// blue light alone would still be green.
func (s *Stage) Shine(at physics.Vec, radius float64, c paint.Color) {
	s.Light(at, radius, c)
	if s.Dark > 0 {
		s.halo(paint.Upright(at).Stretch(radius*0.8, radius*0.68), c, 0.6*s.Dark)
	}
}

// halo dyes the ground within a metre on a plane.
func (s *Stage) halo(p paint.Plane, c paint.Color, strength float64) {
	if !s.Sparing {
		s.Decal(glow, p, paint.Dye(c).Fade(strength))
	}
}

// Decal lays a sprite on the ground, over the shadows.
func (s *Stage) Decal(sprite *paint.Sprite, p paint.Plane, ink paint.Ink) {
	s.Floor.Depth(decalDepth)
	s.Floor.Draw(sprite, p, ink)
}

// shade casts a soft shadow a metre in radius on the plane. The sun is at the upper left.
func (s *Stage) shade(p paint.Plane) {
	if s.Sparing {
		return
	}
	p.Origin.X += 0.12 * p.X.Len()
	s.Floor.Depth(shadowDepth)
	s.Floor.Draw(shadow, p, shadowInk)
}

// shadeUnder casts the shadow of something round.
func (s *Stage) shadeUnder(at physics.Vec, radius float64) {
	s.shade(paint.Upright(at).Stretch(radius, min(radius*0.45, 0.12+radius*0.24)))
}

// stand adds one upright sprite at the depth of its anchor.
func (s *Stage) stand(sprite *paint.Sprite, p paint.Plane, ink paint.Ink) {
	s.Standing.Depth(p.Origin.Y)
	s.Standing.Draw(sprite, p, ink)
}

// beam lays a timber between two points of the picture, at the current depth.
func (s *Stage) beam(from, to physics.Vec, thickness float64, ink paint.Ink) {
	if to.X < from.X {
		from, to = to, from
	}
	along := to.Sub(from)
	plane := paint.Plane{Origin: from.Lerp(to, 0.5), X: along.Scale(1 / beam.Size().X), Y: along.Unit().Perp().Scale(thickness)}
	s.Standing.Draw(beam, plane, ink)
}

// clearance returns the opacity of a figure of the given size that stands at
// feet: less the more squarely it hides someone who is watched.
func (s *Stage) clearance(feet physics.Vec, halfWidth, height float64) float64 {
	return clearanceFor(s.Watched, feet, halfWidth, height)
}

func clearanceFor(watched []physics.Vec, feet physics.Vec, halfWidth, height float64) float64 {
	const faintest, edge = 0.36, 0.6
	hides := 0.0
	for _, w := range watched {
		if behind, aside := feet.Y-w.Y, math.Abs(feet.X-w.X); behind > 0 && behind < height && aside < halfWidth {
			hides = max(hides, paint.Ramp(0, edge/2, behind)*paint.Ramp(0, edge, height-behind)*paint.Ramp(0, edge, halfWidth-aside))
		}
	}
	return 1 - (1-faintest)*hides
}

// motes lets sparks rise from a plane: across its width, to a height.
func (s *Stage) motes(p paint.Plane, count int, height float64, c paint.Color) {
	if s.Sparing {
		return
	}
	dice := paint.DiceAt(p.Origin)
	for range count {
		_, age := math.Modf(s.Seconds*dice.Between(0.25, 0.5) + dice.Roll())
		at := p.At(dice.Between(-1, 1)+0.12*math.Sin(age*7+dice.Roll()*7), 0)
		size := dice.Between(0.25, 0.5) * math.Sin(age*math.Pi)
		s.Air.Draw(spark, paint.Upright(paint.Raise(at, age*height)).Scale(size), paint.Dye(c))
	}
}

// pulse swings between 0 and 1, so many times a second.
func (s *Stage) pulse(rate float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*rate*s.Seconds) }

// panel returns the plane of something upright and flat that lies along axis.
// Edge-on it keeps a little width, so that it never vanishes.
func panel(at, axis physics.Vec) paint.Plane {
	if axis.X < 0 {
		axis = axis.Scale(-1)
	}
	return paint.Plane{Origin: at, X: splay(axis), Y: physics.V(0, 1)}
}

// splay turns a direction that points at the camera a little aside.
func splay(v physics.Vec) physics.Vec {
	const narrowest = 0.5
	return physics.V(math.Copysign(max(math.Abs(v.X), narrowest*v.Len()), v.X), v.Y)
}
