package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	wantsHelp   = paint.MustFind("fx/sign/help")
	brokenGuard = paint.MustFind("fx/sign/broken")

	// OpeningGold is the colour of a parry, and of the opening that it makes.
	OpeningGold = paint.Hex(0xffd75e)
)

// helpSign calls friends to a player who has fallen.
func (d *DrawList) helpSign(b Body) {
	if b.PastHelp {
		return
	}
	shown := b.easeIn(0.6)
	_, age := math.Modf(d.Seconds * 0.8)
	d.Unlit.Draw(ring, paint.Upright(paint.Raise(b.At, 0.15)).ScaleXY(1, 0.55).Scale(1.1+0.9*age), paint.Multiplied(paint.Hex(0xffe2b0)).Fade(shown*(1-age)))
	d.Unlit.Draw(wantsHelp, paint.Upright(paint.Raise(b.At, 1+0.1*d.pulse(1.6))).Scale(shown), paint.Plain)
}

// exposedSign is a split shield and a ring of stars, round the head of a creature whose guard is broken.
func (d *DrawList) exposedSign(head physics.Vec, radius float64) {
	const stars = 3
	for i := range stars {
		orbit := physics.Heading(d.Seconds*5 + 2*math.Pi*float64(i)/stars)
		d.Unlit.Draw(star, paint.Upright(head).Translate(orbit.X*radius, orbit.Y*radius*0.3).Scale(0.7+0.15*orbit.Y), paint.Plain)
	}
	d.Unlit.Draw(brokenGuard, paint.Upright(paint.Raise(head, 0.85)).Scale(1+0.12*d.pulse(2.5)), paint.Plain)
}

// lurkingSign gives away an ambush to whoever watches for it: a stir in the ground, and now and then a glint.
func (d *DrawList) lurkingSign(b Body, length float64) {
	d.waterRings(paint.Upright(b.At).ScaleXY(0.45*length, 0.15*length), 0.2)
	glint := paint.Smoothstep(0.9, 1, math.Sin(d.Seconds*1.9+float64(b.ID%64)))
	d.Unlit.Draw(spark, b.facing(b.At).Translate(0.35*length, -0.12).Scale(0.6*glint), paint.Multiplied(OpeningGold))
}

// windUpSign is a glint before a creature that is about to strike. It shows in any light.
func (d *DrawList) windUpSign(b Body, at physics.Vec) {
	grown := b.easeIn(0.25)
	d.Unlit.Draw(glow, paint.Upright(at).Scale(0.5*grown), paint.Multiplied(paint.Hex(0xf0482f)).Fade(0.7))
	d.Unlit.Draw(spark, paint.Upright(at).Rotate(physics.Vec{}, 1.6*grown).Scale(1.1*grown), paint.Plain)
}
