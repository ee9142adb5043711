package effect

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	tome  = paint.Must("icon/" + string(content.Tome))
	swirl = paint.Must("piece/portal/swirl")
)

// portalEye is the height of the middle of a portal's opening.
const portalEye = 1.2

// doorOpen has runes fly from the caster's tome, and the door rise in a shaft of light.
func doorOpen(m moment) {
	eye := paint.Raise(m.At, portalEye)
	m.runeCircle(m.At, 2*out(min(2*m.t, 1)), paint.Ramp(1, 0.55, m.t), figure.RuneCyan)
	m.shaft(m.At, 1.3, paint.Ramp(0, 0.1, m.t)*paint.Ramp(0.6, 0.25, m.t))
	if t, on := m.between(0.3, 0.8); on {
		m.flash(paint.Upright(eye).Stretch(2.6, 3.2), 0.8*(1-t), figure.PortalBlue)
		m.ripple(m.At, 5.5, t, figure.RuneCyan)
		m.sparks(eye, 28, 3.4, t, figure.RuneCyan)
	}
	if t, on := m.between(0, 0.7); on && m.who != m.At {
		m.reading(t, eye)
	}
}

// reading floats the tome over its reader, and sends its runes to a point.
func (m moment) reading(t float64, to physics.Vec) {
	const count, flight = 9, 0.4
	shown := paint.Ramp(0, 0.12, t) * paint.Ramp(1, 0.8, t)
	book := paint.Upright(paint.Raise(m.who, 1.5+0.75*out(t)))
	m.flash(book.Scale(1.1), 0.7*shown, figure.PortalBlue)
	m.Air.Draw(tome, book.Scale(0.7*shown), paint.Plain)
	for i := range count {
		if flown := (t - 0.5*float64(i)/count) / flight; flown > 0 && flown < 1 {
			arc := math.Sin(flown * math.Pi)
			at := book.Origin.Lerp(to, flown).Add(physics.Heading(2.4 * float64(i)).Scale(0.9 * arc))
			m.Air.Draw(runes[i%len(runes)], paint.Upright(at), paint.Dye(figure.RuneCyan).Fade(min(2*arc, 1)))
		}
	}
}

func doorClose(m moment) {
	eye := paint.Upright(paint.Raise(m.At, portalEye))
	m.flash(eye.Stretch(2.2*(1-out(m.t))+0.1, 2.4+m.t), 1-m.t, figure.PortalBlue.Mix(paint.White, 0.4))
	m.sparks(eye.Origin, 18, 2.2, 1-m.t, figure.RuneCyan)
	m.ripple(m.At, 2, m.t, figure.PortalBlue)
}

func travel(m moment) {
	m.shaft(m.At, 0.9*(1-m.t), 1-m.t)
	m.ripple(m.At, 2.6, m.t, paint.White)
	m.sparks(paint.Raise(m.At, chestHeight+m.t), 14, 1.7, m.t, paint.White)
	if m.mine && !m.calm {
		m.tunnel()
	}
}

// tunnel hides the cut from one place to another. The traveller looks out from
// inside the swirl, which then widens past the edges of the picture.
func (m moment) tunnel() {
	const blades, streaks, beyond = 28, 70, 80
	eye, opened := paint.Raise(m.who, chestHeight), 30*m.t*m.t
	wall := paint.Dye(paint.Hex(0x10306e)).Fade(paint.Ramp(0.9, 0.25, m.t))
	for i := range blades {
		from, to := physics.Heading(2*math.Pi*float64(i)/blades), physics.Heading(2*math.Pi*float64(i+1)/blades)
		band := func(sprite *paint.Sprite, inner, outer float64) {
			m.Air.Warp(sprite, [4]physics.Vec{
				eye.Add(from.Scale(outer)), eye.Add(to.Scale(outer)), eye.Add(from.Scale(inner)), eye.Add(to.Scale(inner)),
			}, wall)
		}
		band(&fading, opened, 1.5+opened*1.6)
		band(&solid, 1.5+opened*1.6, beyond)
	}
	bright := paint.Dye(figure.RuneCyan).Fade(paint.Ramp(0.8, 0.1, m.t))
	m.Air.Draw(swirl, paint.Upright(eye).Turn(physics.Vec{}, -4*m.t).Scale(5+opened*1.6), bright.Fade(0.3*paint.Ramp(0.5, 0.1, m.t)))
	m.Air.Draw(glow, paint.Upright(eye).Scale(11+opened), paint.Glow(figure.PortalBlue).Fade(0.8*paint.Ramp(0.45, 0, m.t)))
	dice := paint.DiceAt(m.At)
	for range streaks {
		ray := paint.Lying(eye, dice.Between(0, 2*math.Pi)-0.6*m.t).Move(dice.Between(2, 13)*(1+2*m.t)+opened, 0)
		m.Air.Draw(disc, ray.Stretch(dice.Between(0.8, 2.4), 0.05), bright)
	}
}

// solid is one opaque pixel, and fading a line from an opaque top to a clear bottom.
var solid, fading = disc.Slice(0.5, 0.5, 0.5), glow.Slice(0.5, 0.5, 1)
