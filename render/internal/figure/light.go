package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// lightAspect is the height of a pool of light over its width.
const lightAspect = 0.85

// Light lights the night within radius of a point of the picture, whatever is in the way.
// It is for a flash, or a glow too small to reach past a wall.
func (d *DrawList) Light(at physics.Vec, radius float64, c paint.Colour) {
	if d.Darkness > 0 {
		d.Lights.Draw(glow, paint.Upright(at).ScaleXY(radius, radius*lightAspect), d.lightMaterial(c))
	}
}

// Lamp lights the night within radius of a point at some height over a foot, as far as the walls.
func (d *DrawList) Lamp(foot physics.Vec, height, radius float64, c paint.Colour) {
	if d.Darkness > 0 {
		d.spread(&d.Lights, foot, paint.Upright(paint.Raise(foot, height)).ScaleXY(radius, radius*lightAspect), d.lightMaterial(c))
	}
}

// MagicLight is a lamp of magic. It colours the ground too, since grass lit by
// blue light alone would still be green.
func (d *DrawList) MagicLight(foot physics.Vec, height, radius float64, c paint.Colour) {
	d.Lamp(foot, height, radius, c)
	if d.Darkness > 0 {
		d.groundGlow(foot, paint.Upright(paint.Raise(foot, height)).ScaleXY(radius*0.8, radius*0.68), c, 0.6*d.steppedDarkness())
	}
}

// steppedDarkness is Darkness in steps too small to see, so that a still glow does not change with every tick of dusk.
func (d *DrawList) steppedDarkness() float64 {
	const steps = 64
	return math.Round(d.Darkness*steps) / steps
}

// groundGlow colours the ground within a metre under an upright transform, as far as the walls round a foot.
func (d *DrawList) groundGlow(foot physics.Vec, xf paint.Transform, c paint.Colour, strength float64) {
	if !d.LowEffects {
		d.spread(d.underfoot(decalDepth), foot, xf, paint.Multiplied(c).Fade(strength))
	}
}

// spread draws as much of a glow, under an upright transform, as the walls round a foot leave.
func (d *DrawList) spread(to *paint.Batch, foot physics.Vec, xf paint.Transform, material paint.Material) {
	outline := d.Walls.litFrom(foot, physics.Rect{Min: xf.Apply(-1, -1), Max: xf.Apply(1, 1)})
	if outline == nil {
		to.Draw(glow, xf, material)
	}
	within := func(p physics.Vec) physics.Vec { return physics.V((p.X-xf.Origin.X)/xf.X.X, (p.Y-xf.Origin.Y)/xf.Y.Y) }
	for i, from := range outline {
		to.DrawTriangle(glow, xf, [3]physics.Vec{within(foot), within(from), within(outline[(i+1)%len(outline)])}, material)
	}
}

func (d *DrawList) lightMaterial(c paint.Colour) paint.Material {
	// Added to the blue of night and multiplied by grass, a true colour would come out green.
	peak := max(c[0], c[1], c[2], 1e-3)
	for i := range c {
		c[i] *= c[i] / peak
	}
	return paint.Additive(c).Fade(d.Darkness)
}
