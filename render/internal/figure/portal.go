package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	post        = paint.Must("piece/portal/post")
	postRunes   = paint.Must("piece/portal/post-runes")
	postFoot    = paint.Must("piece/portal/foot")
	lintel      = paint.Must("piece/portal/lintel")
	lintelRunes = paint.Must("piece/portal/lintel-runes")
	lintelBack  = paint.Must("piece/portal/lintel-back")
	swirl       = paint.Must("piece/portal/swirl")
	ripple      = paint.Must("piece/portal/ripple")
	field       = paint.Must("piece/portal/field")
)

// magic is what burns in a portal's frame. A dark frame has no veil.
type magic struct {
	veil         *paint.Sprite
	light, runes paint.Color
}

var (
	unlinked = magic{runes: paint.Hex(0x2b1d18)}
	linked   = magic{paint.Must("piece/portal/veil-ember"), ember, paint.Hex(0xffe0a3)}
	homeward = magic{paint.Must("piece/portal/veil-blue"), PortalBlue, paint.Hex(0xc8f3ff)}
)

func woodPortal(s *Stage, p Prop) {
	s.wear(p.At, 2.1)
	if p.Lit {
		s.portal(p, linked)
	} else {
		s.portal(p, unlinked)
	}
}

func townDoor(s *Stage, p Prop) { s.portal(p, homeward) }

// portal builds the frame from parts. Runes and the swirl are on the front; the
// back has an iron boss and plain rings.
func (s *Stage) portal(p Prop, m magic) {
	const lintelHeight = 2.38
	axis, rise := physics.Heading(p.Yaw), 1-p.Unformed
	front := p.Front().Y >= 0
	p.Ink = p.Ink.Wash(m.runes, p.Unformed).Fade(paint.Ramp(1, 0.7, p.Unformed))
	// The crown gives way to a player sooner than the opening, which hides less.
	crown := p.Ink.Fade(clearanceFor(s.Players, p.At, 1.4, 3.3))
	p.Ink = p.Ink.Fade(clearanceFor(s.Players, p.At, 1.4, 1.9))
	s.shade(paint.Lying(p.At, p.Yaw).Stretch(1.55, 0.42))
	if m.veil != nil {
		s.veil(p, m, front)
	}
	for _, side := range [...]float64{-1, 1} {
		arm := axis.Scale(side * content.PortalPostOffset)
		s.Standing.Depth(p.At.Y + arm.Y)
		s.bend(post, p.At, arm, rise, p.Ink, crown)
		if front {
			s.bend(postRunes, p.At, arm, rise, p.Ink.Shade(m.runes), crown.Shade(m.runes))
		}
		s.Standing.Draw(postFoot, paint.Upright(p.At.Add(arm)).Scale(0.85), p.Ink)
	}
	s.Standing.Depth(p.At.Y + math.Abs(axis.Y)*content.PortalPostOffset)
	plane := panel(paint.Raise(p.At, lintelHeight*rise), physics.V(axis.X, axis.Y*0.6))
	if front {
		s.Standing.Draw(lintel, plane, crown)
		s.Standing.Draw(lintelRunes, plane, crown.Shade(m.runes))
	} else {
		s.Standing.Draw(lintelBack, plane, crown)
	}
}

func (s *Stage) veil(p Prop, m magic, front bool) {
	plane := panel(p.At, physics.Heading(p.Yaw)).Stretch(1, 1-p.Unformed)
	plane.X.Y *= 0.85
	eye, strength := plane.Move(0, -1.12).Stretch(0.76, 1.08), 0.5+0.1*s.pulse(0.4)
	s.Decal(glow, paint.Upright(p.At).Stretch(2.8, 1.5), paint.Dye(m.light).Fade(strength*1.2))
	if !s.Sparing {
		s.Standing.Depth(p.At.Y - content.PortalHalfWidth)
		s.Standing.Draw(glow, paint.Upright(eye.Origin).Scale(2.7), paint.Dye(m.light).Fade(strength*clearanceFor(s.Players, p.At, 1.4, 3.3)))
	}
	s.Standing.Depth(p.At.Y - sliver)
	s.Standing.Draw(m.veil, plane, p.Ink.Sheer())
	if front {
		s.Standing.Draw(swirl, eye.Turn(physics.Vec{}, -s.Seconds*1.4), p.Ink.Shade(m.runes).Fade(0.75))
		s.Standing.Draw(swirl, eye.Scale(0.7).Turn(physics.Vec{}, 1-s.Seconds*2.3), p.Ink.Fade(0.4))
	} else {
		s.Standing.Draw(ripple, eye.Turn(physics.Vec{}, s.Seconds*0.5), p.Ink.Shade(m.runes).Fade(0.5))
	}
	s.motes(plane, 9, 2.9, m.runes)
	s.Shine(paint.Raise(p.At, 0.6), 6, m.light)
	s.Light(eye.Origin, 2, paint.White.Times(0.6))
}

// bend draws a straight sprite along the curve of a post, which stands at arm
// from the middle and crosses over it at the top. The timber keeps its thickness
// at any yaw.
func (s *Stage) bend(sprite *paint.Sprite, middle, arm physics.Vec, rise float64, ink, crown paint.Ink) {
	const bands, belowCrown = 8, 5
	foot := middle.Add(arm)
	knee := paint.Raise(middle.Add(splay(arm).Scale(1.18)), 2.15*rise)
	tip := paint.Raise(middle.Sub(splay(arm).Scale(0.62)), 3.4*rise)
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
			s.Standing.Warp(&band, corners, crown)
			continue
		}
		s.Standing.Warp(&band, corners, ink)
	}
}

func returnField(s *Stage, p Prop) {
	const rings, radius = 3, 0.55
	base := paint.Upright(p.At)
	s.Decal(glow, base.Stretch(1.4, 0.75), paint.Dye(PortalBlue).Fade(0.55))
	s.Decal(ring, base.Stretch(radius, 0.23), paint.Dye(RuneCyan))
	// It sorts by its near edge, so that whoever stands inside is seen through it.
	s.Standing.Depth(p.At.Y + radius)
	s.Standing.Draw(field, base.Stretch(1, 1+0.02*s.pulse(0.6)), p.Ink.Sheer())
	for i := range rings {
		_, age := math.Modf(s.Seconds*0.3 + float64(i)/rings)
		s.Standing.Draw(ring, base.Move(0, -1.5*age).Stretch(radius, 0.21), paint.Dye(RuneCyan).Fade(0.6*(1-age)))
	}
	s.motes(base.Scale(0.45), 6, 1.9, RuneCyan)
	s.Shine(paint.Raise(p.At, 0.6), 3.6, PortalBlue.Mix(paint.White, 0.3))
}
