// Package figure knows what each thing and actor looks like, and adds its
// sprites, shadow and light to a DrawList.
//
// The ground is seen from straight above and height runs up the screen, both at
// the same scale, so the foot of every figure lies exactly on its collider.
package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// DrawList is the sprites of one frame, in the layers that they are drawn in.
type DrawList struct {
	// Still is what lies on the ground and seldom changes, since it is kept from frame to frame.
	Still paint.Batch
	// Floor is all else that lies on the ground.
	Floor paint.Batch
	// Standing has the y of each figure's feet as its depth.
	Standing paint.Batch
	// Lights is drawn into the light map.
	Lights paint.Batch
	// Unlit is drawn last, and night does not dim it.
	Unlit paint.Batch

	// Seconds is the clock of every animation.
	Seconds float64
	Content *content.Registry
	Atlas   *paint.Atlas
	Terrain *terrain.Terrain
	// Daylight is what falls where there is no other light.
	Daylight paint.Colour
	// Darkness is how much lights matter, from 0 in full day to 1 at night.
	Darkness float64
	// LowEffects leaves out what covers many pixels and tells the player nothing.
	LowEffects bool
	// KeepVisible are the feet of those whom trees and walls must not hide. Players
	// are those of them for whom even a portal fades.
	KeepVisible, Players []physics.Vec
	// Rock and Roofs are what blocks and roofs join up with.
	Rock  Rock
	Roofs Roofs
	// Walls are what stops the light of a lamp.
	Walls Walls

	// inThing is set while a thing is added, whose shadow and glow are still.
	inThing bool
}

// The depths within DrawList.Still and DrawList.Floor.
const (
	earthDepth = 1 + iota
	pavingDepth
	floorboardDepth
	rugDepth
	shadowDepth
	decalDepth
)

// The depths within DrawList.Standing of what lies under or over every figure. Each is a
// whole plane from the next, so that a y can be added to it.
const (
	rockTopDepth = (iota - 4) * 2 * physics.Extent
	rockFaceDepth
	rockRimDepth
	rockMarkDepth
	_ // the figures
	roofDepth
	roofTrimDepth
	// SkyDepth is that of what drifts in the air, and is dimmed by night.
	SkyDepth
)

// The colours of magic and fire.
var (
	PortalBlue = paint.Hex(0x3f9dff)
	RuneCyan   = paint.Hex(0x9df0ff)
	keyGold    = paint.Hex(0xffc850)
	ember      = paint.Hex(0xff9838)
)

var (
	glow   = paint.Glow
	shadow = paint.Disc
	ring   = paint.MustFind("fx/ring")
	spark  = paint.MustFind("fx/mote/spark")
	puff   = paint.MustFind("fx/mote/puff")
	earth  = paint.MustFind("scatter/worn/earth")
	shade  = paint.MustFind("dungeon/shade")
	solid  = paint.MustFind("fx/mote/square").Crop(physics.Vec{}, physics.Vec{})
	beam   = paint.MustFind("piece/timber/beam")

	shadowMaterial = paint.Multiplied(paint.Hex(0x101c18)).Fade(0.33)
)

// Use sets the registry whose definitions are drawn.
func (d *DrawList) Use(defs *content.Registry) { d.Content, d.Atlas = defs, paint.AtlasOf(defs) }

// Clear empties every layer.
func (d *DrawList) Clear() {
	d.Still.Clear()
	d.Floor.Clear()
	d.Standing.Clear()
	d.Lights.Clear()
	d.Unlit.Clear()
}

// underfoot returns the layer for a shadow or a glow of what is being added, set to a depth.
func (d *DrawList) underfoot(depth float64) *paint.Batch {
	layer := &d.Floor
	if d.inThing {
		layer = &d.Still
	}
	layer.SetDepth(depth)
	return layer
}

// Decal lays a sprite on the ground, over the shadows.
func (d *DrawList) Decal(sprite *paint.Sprite, p paint.Transform, material paint.Material) {
	d.Floor.SetDepth(decalDepth)
	d.Floor.Draw(sprite, p, material)
}

// Runes are the invented letters of magic.
var Runes = mustFindAll("fx/mote/rune-", "a", "b", "c", "d")

// RuneCircle lays a ring of so many runes on the ground, turned by an angle.
func (d *DrawList) RuneCircle(at physics.Vec, radius float64, count int, angle float64, material paint.Material) {
	ground := paint.Upright(at).ScaleXY(radius, radius*0.6)
	d.Decal(ring, ground.Scale(1.2+0.1/radius), material)
	for i := range count {
		direction := physics.Heading(2*math.Pi*float64(i)/float64(count) + angle)
		d.Decal(Runes[i%len(Runes)], paint.Upright(ground.Apply(direction.X, direction.Y)).Scale(min(0.8, 0.65*radius)), material)
	}
}

// shadow casts a soft shadow a metre in radius under the transform. The sun is at the upper left.
func (d *DrawList) shadow(p paint.Transform) {
	if d.LowEffects {
		return
	}
	p.Origin.X += 0.12 * p.X.Len()
	d.underfoot(shadowDepth).Draw(shadow, p, shadowMaterial)
}

// tileShadow casts the shadow of a square of 2 m. Those of neighbours add up evenly.
func (d *DrawList) tileShadow(p paint.Transform, strength float64) {
	if !d.LowEffects {
		d.Still.SetDepth(shadowDepth)
		d.Still.Draw(shade, p.Scale(tileSize/0.5), shadowMaterial.Fade(strength))
	}
}

// roundShadow casts the shadow of something round.
func (d *DrawList) roundShadow(at physics.Vec, radius float64) {
	d.shadow(paint.Upright(at).ScaleXY(radius, min(radius*0.45, 0.12+radius*0.24)))
}

// standing adds one upright sprite at the depth of its anchor.
func (d *DrawList) standing(sprite *paint.Sprite, p paint.Transform, material paint.Material) {
	d.Standing.SetDepth(p.Origin.Y)
	d.Standing.Draw(sprite, p, material)
}

// beam lays a timber between two points of the picture, at the current depth.
func (d *DrawList) beam(from, to physics.Vec, thickness float64, material paint.Material) {
	if to.X < from.X {
		from, to = to, from
	}
	along := to.Sub(from)
	xf := paint.Transform{Origin: from.Lerp(to, 0.5), X: along.Scale(1 / beam.Size().X), Y: along.Unit().Perp().Scale(thickness)}
	d.Standing.Draw(beam, xf, material)
}

// occluderOpacity returns the opacity of a figure of the given size that stands at
// feet: less the more squarely it hides someone who must stay visible.
func (d *DrawList) occluderOpacity(feet physics.Vec, halfWidth, height float64) float64 {
	return occluderOpacity(d.KeepVisible, feet, halfWidth, height)
}

func occluderOpacity(visible []physics.Vec, feet physics.Vec, halfWidth, height float64) float64 {
	const faintest, edge = 0.36, 0.6
	hides := 0.0
	for _, w := range visible {
		if behind, aside := feet.Y-w.Y, math.Abs(feet.X-w.X); behind > 0 && behind < height && aside < halfWidth {
			hides = max(hides, paint.Smoothstep(0, edge/2, behind)*paint.Smoothstep(0, edge, height-behind)*paint.Smoothstep(0, edge, halfWidth-aside))
		}
	}
	return 1 - (1-faintest)*hides
}

// particles lets sparks rise from a transform: across its width, to a height.
func (d *DrawList) particles(p paint.Transform, count int, height float64, c paint.Colour) {
	if d.LowEffects || d.Roofs.Hides(p.Origin) {
		return
	}
	rng := paint.RandAt(p.Origin)
	for range count {
		_, age := math.Modf(d.Seconds*rng.Range(0.25, 0.5) + rng.Float())
		at := p.Apply(rng.Range(-1, 1)+0.12*math.Sin(age*7+rng.Float()*7), 0)
		size := rng.Range(0.25, 0.5) * math.Sin(age*math.Pi)
		d.Unlit.Draw(spark, paint.Upright(paint.Raise(at, age*height)).Scale(size), paint.Multiplied(c))
	}
}

// pulse swings between 0 and 1, so many times a second.
func (d *DrawList) pulse(rate float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*rate*d.Seconds) }

// verticalPanel returns the transform of something upright and flat that lies along axis.
// Edge-on it keeps a little width, so that it never vanishes.
func verticalPanel(at, axis physics.Vec) paint.Transform {
	if axis.X < 0 {
		axis = axis.Scale(-1)
	}
	return paint.Transform{Origin: at, X: minWidthAxis(axis), Y: physics.V(0, 1)}
}

// minWidthAxis turns a direction that points at the camera a little aside.
func minWidthAxis(v physics.Vec) physics.Vec {
	const narrowest = 0.5
	return physics.V(math.Copysign(max(math.Abs(v.X), narrowest*v.Len()), v.X), v.Y)
}

// BiomeAt returns the biome of the ground at a place.
func (d *DrawList) BiomeAt(p physics.Vec) *content.BiomeKind {
	return d.Content.Biome(d.Terrain.At(p).Biome)
}
