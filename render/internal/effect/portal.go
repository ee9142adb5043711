package effect

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var swirl = paint.MustFind("piece/portal/swirl")

// portalCentreHeight is the height of the middle of a portal's opening.
const portalCentreHeight = 1.2

// doorOpen has runes fly from the caster's tome, and the door rise in a shaft of light.
func doorOpen(c drawContext) {
	centre := paint.Raise(c.At, portalCentreHeight)
	c.runeCircle(c.At, 2*easeOut(min(2*c.t, 1)), paint.Smoothstep(1, 0.55, c.t), figure.RuneCyan)
	c.lightBeam(c.At, 1.3, paint.Smoothstep(0, 0.1, c.t)*paint.Smoothstep(0.6, 0.25, c.t))
	if t, on := c.phase(0.3, 0.8); on {
		c.flash(paint.Upright(centre).ScaleXY(2.6, 3.2), 0.8*(1-t), figure.PortalBlue)
		c.ripple(c.At, 5.5, t, figure.RuneCyan)
		c.sparks(centre, 28, 3.4, t, figure.RuneCyan)
	}
	if t, on := c.phase(0, 0.7); on && c.who != c.At {
		c.reading(t, centre)
	}
}

// reading floats the tome over its reader, and sends its runes to a point.
func (c drawContext) reading(t float64, to physics.Vec) {
	const count, flight = 9, 0.4
	shown := paint.Smoothstep(0, 0.12, t) * paint.Smoothstep(1, 0.8, t)
	book := paint.Upright(paint.Raise(c.who, 1.5+0.75*easeOut(t)))
	c.flash(book.Scale(1.1), 0.7*shown, figure.PortalBlue)
	if tome := c.book(); tome != nil {
		c.Unlit.Draw(tome, book.Scale(0.7*shown), paint.Plain)
	}
	for i := range count {
		if travelled := (t - 0.5*float64(i)/count) / flight; travelled > 0 && travelled < 1 {
			arc := math.Sin(travelled * math.Pi)
			at := book.Origin.Lerp(to, travelled).Add(physics.Heading(2.4 * float64(i)).Scale(0.9 * arc))
			c.Unlit.Draw(figure.Runes[i%len(figure.Runes)], paint.Upright(at), paint.Multiplied(figure.RuneCyan).Fade(min(2*arc, 1)))
		}
	}
}

// book returns the picture of what opens the cue's door, or nil.
func (c drawContext) book() *paint.Sprite {
	if c.thing == nil {
		return nil
	}
	if look := c.Content.KindOf(c.thing).Look; look != nil && look.Portal != nil {
		return c.Atlas.Sprite(look.Portal.Book)
	}
	return nil
}

func doorClose(c drawContext) {
	centre := paint.Upright(paint.Raise(c.At, portalCentreHeight))
	c.flash(centre.ScaleXY(2.2*(1-easeOut(c.t))+0.1, 2.4+c.t), 1-c.t, figure.PortalBlue.Mix(paint.White, 0.4))
	c.sparks(centre.Origin, 18, 2.2, 1-c.t, figure.RuneCyan)
	c.ripple(c.At, 2, c.t, figure.PortalBlue)
}

func travel(c drawContext) {
	c.lightBeam(c.At, 0.9*(1-c.t), 1-c.t)
	c.ripple(c.At, 2.6, c.t, paint.White)
	c.sparks(paint.Raise(c.At, chestHeight+c.t), 14, 1.7, c.t, paint.White)
	if c.isLocal && !c.reducedFlashing {
		c.tunnel()
	}
}

// tunnel hides the cut from one place to another. The traveller looks out from
// inside the swirl, which then widens past the edges of the picture.
func (c drawContext) tunnel() {
	const blades, streaks, beyond = 28, 70, 80
	centre, opened := paint.Raise(c.who, chestHeight), 30*c.t*c.t
	wall := paint.Multiplied(paint.Hex(0x10306e)).Fade(paint.Smoothstep(0.9, 0.25, c.t))
	for i := range blades {
		from, to := physics.Heading(2*math.Pi*float64(i)/blades), physics.Heading(2*math.Pi*float64(i+1)/blades)
		band := func(sprite *paint.Sprite, inner, outer float64) {
			c.Unlit.DrawQuad(sprite, [4]physics.Vec{
				centre.Add(from.Scale(outer)), centre.Add(to.Scale(outer)), centre.Add(from.Scale(inner)), centre.Add(to.Scale(inner)),
			}, wall)
		}
		band(&fading, opened, 1.5+opened*1.6)
		band(&solid, 1.5+opened*1.6, beyond)
	}
	bright := paint.Multiplied(figure.RuneCyan).Fade(paint.Smoothstep(0.8, 0.1, c.t))
	c.Unlit.Draw(swirl, paint.Upright(centre).Rotate(physics.Vec{}, -4*c.t).Scale(5+opened*1.6), bright.Fade(0.3*paint.Smoothstep(0.5, 0.1, c.t)))
	c.Unlit.Draw(glow, paint.Upright(centre).Scale(11+opened), paint.Additive(figure.PortalBlue).Fade(0.8*paint.Smoothstep(0.45, 0, c.t)))
	rng := paint.RandAt(c.At)
	for range streaks {
		ray := paint.OnGround(centre, rng.Range(0, 2*math.Pi)-0.6*c.t).Translate(rng.Range(2, 13)*(1+2*c.t)+opened, 0)
		c.Unlit.Draw(disc, ray.ScaleXY(rng.Range(0.8, 2.4), 0.05), bright)
	}
}

// solid is one opaque pixel, and fading a line from an opaque top to a clear bottom.
var solid, fading = disc.Column(0.5, 0.5, 0.5), glow.Column(0.5, 0.5, 1)
