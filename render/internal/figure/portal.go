package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	swirl  = paint.MustFind("piece/portal/swirl")
	ripple = paint.MustFind("piece/portal/ripple")
	field  = paint.MustFind("piece/portal/field")
)

// portalStyle is the surface and the colours inside a portal's frame. An unlinked frame has no surface.
type portalStyle struct {
	surface      *paint.Sprite
	light, runes paint.Colour
}

// onRunes returns the material of the runes on timber of a material.
func (m portalStyle) onRunes(timber paint.Material) paint.Material {
	return timber.WithTint(paint.Tint{}).Multiply(m.runes)
}

// portalStyleOf returns the style of a frame. A tagged portal has a surface only while it is linked.
func (d *DrawList) portalStyleOf(p Prop) portalStyle {
	if d.drawnKind(p.Thing).TaggedPortal && !p.Lit {
		return portalStyle{runes: paint.Hex(0x2b1d18)}
	}
	look := p.look.Portal
	return portalStyle{d.Atlas.Sprite(look.Veil), paint.Hex(look.Light), paint.Hex(look.Runes)}
}

// portal builds the frame from parts. Runes and the swirl are on the front; the
// back has an iron boss and plain rings.
func (d *DrawList) portal(p Prop) {
	m, parts, shape := d.portalStyleOf(p), p.look.Portal, archOf(p.At, p.Yaw, 1-p.Unrisen)
	post, front := d.Atlas.Sprite(parts.Post), p.Front().Y >= 0
	p.Material = p.Material.BlendTo(m.runes, p.Unrisen).Fade(paint.Smoothstep(1, 0.7, p.Unrisen))
	// The crown fades for a player sooner than the opening, which hides less.
	crown := p.Material.Fade(occluderOpacity(d.Players, p.At, 1.4, 3.3))
	p.Material = p.Material.Fade(occluderOpacity(d.Players, p.At, 1.4, 1.9))
	d.shadow(paint.OnGround(p.At, p.Yaw).ScaleXY(1.55, 0.42))
	if m.surface != nil {
		d.portalSurface(p, shape, m, front)
	}
	// A sill joins the feet, which shows at a glance which way the frame is turned.
	d.Decal(beam, paint.OnGround(p.At, p.Yaw).ScaleXY(2*content.PortalPostOffset/beam.Size().X, 1.3), p.Material)
	for _, side := range [...]float64{-1, 1} {
		foot := shape.post(side, 0)
		d.Standing.SetDepth(foot.Y)
		d.archPost(post, post, shape, side, p.Material, crown)
		if front {
			d.archPost(d.Atlas.Sprite(parts.PostRunes), post, shape, side, m.onRunes(p.Material), m.onRunes(crown))
		}
		d.Standing.Draw(d.Atlas.Sprite(parts.Foot), paint.Upright(foot).Scale(0.85), p.Material)
	}
	xf, depth := shape.lintel(d.Atlas.Sprite(parts.Lintel).Size().X)
	d.Standing.SetDepth(depth)
	if front {
		d.Standing.Draw(d.Atlas.Sprite(parts.Lintel), xf, crown)
		if !shape.endOn() {
			d.Standing.Draw(d.Atlas.Sprite(parts.LintelRunes), xf, m.onRunes(crown))
		}
	} else {
		d.Standing.Draw(d.Atlas.Sprite(parts.LintelBack), xf, crown)
	}
}

func (d *DrawList) portalSurface(p Prop, shape arch, m portalStyle, front bool) {
	p.Material = p.Material.WithTint(paint.Tint{})
	// The swirl is only narrowed, and stays upright.
	width := shape.axis.X
	if shape.endOn() {
		width = 0.8
	}
	centre, strength := paint.Upright(paint.Raise(p.At, 1.12*shape.rise)).ScaleXY(0.76*width, 1.08*shape.rise), 0.5+0.1*d.pulse(0.4)
	d.Decal(glow, paint.Upright(p.At).ScaleXY(2.8, 1.5), paint.Multiplied(m.light).Fade(strength*1.2))
	if !d.LowEffects {
		d.Standing.SetDepth(p.At.Y - content.PortalHalfWidth)
		d.Standing.Draw(glow, paint.Upright(centre.Origin).Scale(2.7), paint.Multiplied(m.light).Fade(strength*occluderOpacity(d.Players, p.At, 1.4, 3.3)))
	}
	// End-on the veil has no width, so it swells out on both sides of the posts.
	if shape.endOn() {
		d.Standing.SetDepth(p.At.Y - content.PortalHalfWidth)
		d.lens(m.surface, paint.Upright(centre.Origin).ScaleXY(0.72, 1.5*shape.rise), p.Material.Translucent())
	}
	d.Standing.SetDepth(p.At.Y - depthBias)
	d.archVeil(m.surface, shape, p.Material.Translucent())
	if front {
		d.Standing.Draw(swirl, centre.Rotate(physics.Vec{}, -d.Seconds*1.4), p.Material.Multiply(m.runes).Fade(0.75))
		d.Standing.Draw(swirl, centre.Scale(0.7).Rotate(physics.Vec{}, 1-d.Seconds*2.3), p.Material.Fade(0.4))
	} else {
		d.Standing.Draw(ripple, centre.Rotate(physics.Vec{}, d.Seconds*0.5), p.Material.Multiply(m.runes).Fade(0.5))
	}
	d.particles(paint.Upright(p.At).ScaleXY(width, 1), 9, 2.9, m.runes)
	d.MagicLight(p.At, 0.6, 6, m.light)
	d.Light(centre.Origin, 2, paint.White.Times(0.6))
}

// lens draws a veil as a disc a metre in radius under a transform.
func (d *DrawList) lens(veil *paint.Sprite, xf paint.Transform, material paint.Material) {
	const bands = 16
	for i := range bands {
		top, bottom := physics.Heading(math.Pi*float64(i)/bands), physics.Heading(math.Pi*float64(i+1)/bands)
		band := veil.Rows(0.5-0.45*top.X, 0.5-0.45*bottom.X)
		// Only the middle of a veil has ink at every height.
		half := archCurve(lintelAt).X
		band = veil.Crop(physics.V(-half, band.Bounds.Min.Y), physics.V(half, band.Bounds.Max.Y))
		d.Standing.DrawQuad(&band, [4]physics.Vec{
			xf.Apply(-top.Y, -top.X), xf.Apply(top.Y, -top.X), xf.Apply(-bottom.Y, -bottom.X), xf.Apply(bottom.Y, -bottom.X),
		}, material)
	}
}

func (d *DrawList) returnField(p Prop) {
	const rings, radius = 3, 0.55
	base := paint.Upright(p.At)
	d.Decal(glow, base.ScaleXY(1.4, 0.75), paint.Multiplied(PortalBlue).Fade(0.55))
	d.Decal(ring, base.ScaleXY(radius, 0.23), paint.Multiplied(RuneCyan))
	// It sorts by its near edge, so that whoever stands inside is seen through it, and it thins for them.
	d.Standing.SetDepth(p.At.Y + radius)
	opacity := 0.15 + 0.85*occluderOpacity(d.Players, p.At.Add(physics.V(0, radius)), 1.2, 2.8)
	d.Standing.Draw(field, base.ScaleXY(1, 1+0.02*d.pulse(0.6)), p.Material.Translucent().Fade(opacity))
	for i := range rings {
		_, age := math.Modf(d.Seconds*0.3 + float64(i)/rings)
		d.Standing.Draw(ring, base.Translate(0, -1.5*age).ScaleXY(radius, 0.21), paint.Multiplied(RuneCyan).Fade(0.6*opacity*(1-age)))
	}
	d.particles(base.Scale(0.45), 6, 1.9, RuneCyan)
	d.MagicLight(p.At, 0.6, 3.6, PortalBlue.Mix(paint.White, 0.3))
}
