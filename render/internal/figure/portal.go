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
	const lintelHeight = 2.38
	m, frame := d.portalStyleOf(p), p.look.Portal
	post := d.Atlas.Sprite(frame.Post)
	axis, rise := physics.Heading(p.Yaw), 1-p.Unrisen
	front := p.Front().Y >= 0
	p.Material = p.Material.BlendTo(m.runes, p.Unrisen).Fade(paint.Smoothstep(1, 0.7, p.Unrisen))
	// The crown fades for a player sooner than the opening, which hides less.
	crown := p.Material.Fade(occluderOpacity(d.Players, p.At, 1.4, 3.3))
	p.Material = p.Material.Fade(occluderOpacity(d.Players, p.At, 1.4, 1.9))
	d.shadow(paint.OnGround(p.At, p.Yaw).ScaleXY(1.55, 0.42))
	if m.surface != nil {
		d.portalSurface(p, m, front)
	}
	// A sill joins the feet, which shows at a glance which way the frame is turned.
	d.Decal(beam, paint.OnGround(p.At, p.Yaw).ScaleXY(2*content.PortalPostOffset/beam.Size().X, 1.3), p.Material)
	for _, side := range [...]float64{-1, 1} {
		arm := axis.Scale(side * content.PortalPostOffset)
		d.Standing.SetDepth(p.At.Y + arm.Y)
		d.curvedPost(post, post, p.At, arm, rise, p.Material, crown)
		if front {
			d.curvedPost(d.Atlas.Sprite(frame.PostRunes), post, p.At, arm, rise, m.onRunes(p.Material), m.onRunes(crown))
		}
		d.Standing.Draw(d.Atlas.Sprite(frame.Foot), paint.Upright(p.At.Add(arm)).Scale(0.85), p.Material)
	}
	d.Standing.SetDepth(p.At.Y + math.Abs(axis.Y)*content.PortalPostOffset)
	// The lintel is turned whole, and so keeps its square ends and upright runes.
	xf := verticalPanel(paint.Raise(p.At, lintelHeight*rise), physics.V(axis.X, axis.Y*0.3))
	xf.Y = xf.X.Unit().Perp()
	if front {
		d.Standing.Draw(d.Atlas.Sprite(frame.Lintel), xf, crown)
		d.Standing.Draw(d.Atlas.Sprite(frame.LintelRunes), xf, m.onRunes(crown))
	} else {
		d.Standing.Draw(d.Atlas.Sprite(frame.LintelBack), xf, crown)
	}
}

func (d *DrawList) portalSurface(p Prop, m portalStyle, front bool) {
	p.Material = p.Material.WithTint(paint.Tint{})
	xf := verticalPanel(p.At, physics.Heading(p.Yaw)).ScaleXY(1, 1-p.Unrisen)
	xf.X.Y *= 0.85
	// The veil hangs between the posts. The swirl on it is only narrowed, and stays upright.
	centre, strength := paint.Upright(xf.Apply(0, -1.12)).ScaleXY(0.76*xf.X.X, 1.08*(1-p.Unrisen)), 0.5+0.1*d.pulse(0.4)
	d.Decal(glow, paint.Upright(p.At).ScaleXY(2.8, 1.5), paint.Multiplied(m.light).Fade(strength*1.2))
	if !d.LowEffects {
		d.Standing.SetDepth(p.At.Y - content.PortalHalfWidth)
		d.Standing.Draw(glow, paint.Upright(centre.Origin).Scale(2.7), paint.Multiplied(m.light).Fade(strength*occluderOpacity(d.Players, p.At, 1.4, 3.3)))
	}
	d.Standing.SetDepth(p.At.Y - depthBias)
	d.Standing.Draw(m.surface, xf, p.Material.Translucent())
	if front {
		d.Standing.Draw(swirl, centre.Rotate(physics.Vec{}, -d.Seconds*1.4), p.Material.Multiply(m.runes).Fade(0.75))
		d.Standing.Draw(swirl, centre.Scale(0.7).Rotate(physics.Vec{}, 1-d.Seconds*2.3), p.Material.Fade(0.4))
	} else {
		d.Standing.Draw(ripple, centre.Rotate(physics.Vec{}, d.Seconds*0.5), p.Material.Multiply(m.runes).Fade(0.5))
	}
	d.particles(xf, 9, 2.9, m.runes)
	d.MagicLight(paint.Raise(p.At, 0.6), 6, m.light)
	d.Light(centre.Origin, 2, paint.White.Times(0.6))
}

// curvedPost draws a straight sprite along the curve of a post, which stands at arm
// from the middle and crosses over it at the top. The timber keeps its thickness
// at any yaw.
func (d *DrawList) curvedPost(sprite, post *paint.Sprite, middle, arm physics.Vec, rise float64, material, crown paint.Material) {
	const bands, belowCrown = 8, 5
	foot := middle.Add(arm)
	knee := paint.Raise(middle.Add(minWidthAxis(arm).Scale(1.18)), 2.15*rise)
	tip := paint.Raise(middle.Sub(minWidthAxis(arm).Scale(0.62)), 3.4*rise)
	edge := func(y float64) (left, right physics.Vec) {
		t := y / post.Bounds.Min.Y
		low, high := foot.Lerp(knee, t), knee.Lerp(tip, t)
		across := high.Sub(low).Unit().Perp().Scale(-math.Copysign(1, arm.X))
		at := low.Lerp(high, t)
		return at.Add(across.Scale(sprite.Bounds.Min.X)), at.Add(across.Scale(sprite.Bounds.Max.X))
	}
	for i := range bands {
		band := sprite.Rows(float64(i)/bands, float64(i+1)/bands)
		var corners [4]physics.Vec
		corners[0], corners[1] = edge(band.Bounds.Min.Y)
		corners[2], corners[3] = edge(band.Bounds.Max.Y)
		if i < bands-belowCrown {
			d.Standing.DrawQuad(&band, corners, crown)
			continue
		}
		d.Standing.DrawQuad(&band, corners, material)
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
	d.MagicLight(paint.Raise(p.At, 0.6), 3.6, PortalBlue.Mix(paint.White, 0.3))
}
