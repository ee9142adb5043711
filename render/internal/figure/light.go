package figure

import (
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
	if d.Darkness == 0 {
		return
	}
	at := paint.Raise(foot, height)
	pool := physics.Rect{Min: at.Sub(physics.V(radius, radius*lightAspect)), Max: at.Add(physics.V(radius, radius*lightAspect))}
	outline := d.Walls.litFrom(foot, pool)
	if outline == nil {
		d.Light(at, radius, c)
		return
	}
	xf, material := paint.Upright(at).ScaleXY(radius, radius*lightAspect), d.lightMaterial(c)
	within := func(p physics.Vec) physics.Vec { return physics.V((p.X-at.X)/xf.X.X, (p.Y-at.Y)/xf.Y.Y) }
	for i, from := range outline {
		d.Lights.DrawTriangle(glow, xf, [3]physics.Vec{within(foot), within(from), within(outline[(i+1)%len(outline)])}, material)
	}
}

// MagicLight is a lamp of magic. It colours the ground too, since grass lit by
// blue light alone would still be green.
func (d *DrawList) MagicLight(foot physics.Vec, height, radius float64, c paint.Colour) {
	d.Lamp(foot, height, radius, c)
	if d.Darkness > 0 {
		d.groundGlow(paint.Upright(paint.Raise(foot, height)).ScaleXY(radius*0.8, radius*0.68), c, 0.6*d.Darkness)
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
