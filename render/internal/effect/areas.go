package effect

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	root   = paint.MustFind("fx/strike/root")
	spike  = paint.MustFind("fx/harm/spike")
	icicle = paint.MustFind("fx/harm/icicle")
	bubble = paint.MustFind("fx/harm/bubble")
	tongue = paint.MustFind("fx/harm/tongue")
)

// telegraph marks exactly the ground that will be struck, and fills as the blow nears. Its
// rim has a dark edge for pale or red ground, and shows through darkness and whatever stands there.
// Pale lines mark the rim and the edge of the fill, for those to whom red and grass are alike.
func telegraph(c drawContext) {
	red, area := paint.Multiplied(paint.Hex(0xf0482f)), paint.Upright(c.At).Scale(c.Size)
	c.Decal(disc, area.Scale(1.08), red.Fade(0.16))
	c.Decal(disc, area.Scale(1.08*c.t), red.Fade(0.4))
	figure.Circle(c.At, c.Size+0.06, 0.23).Draw(&c.Floor, paint.Multiplied(paint.Hex(0x3a1410)).Fade(0.6))
	rim := figure.Circle(c.At, c.Size, 0.11)
	rim.Draw(&c.Floor, red)
	rim.Draw(&c.Unlit, paint.Multiplied(paint.Hex(0xff6a48).Mix(paint.Hex(0xffe2b0), paint.Smoothstep(0.75, 1, c.t))).Fade(0.4+0.3*c.Darkness))
	pale := paint.Multiplied(paint.Hex(0xfff0d8))
	figure.Circle(c.At, c.Size-0.11, 0.05).Draw(&c.Floor, pale)
	figure.Circle(c.At, c.Size*c.t, min(0.06, c.Size*c.t)).Draw(&c.Floor, pale.Fade(0.7))
	c.Light(c.At, c.Size*2, paint.Hex(0xa03020))
}

func stomp(c drawContext) {
	c.Decal(ring, paint.Upright(c.At).Scale(c.Size*easeOut(c.t)), paint.Plain.Fade(1-c.t))
	c.dustRing(c.Size, 22)
}

// spots yields places that cover the struck disc evenly, about so many metres apart, each with a number from 0 to 1 of its own.
func (c drawContext) spots(apart float64, yield func(at physics.Vec, own float64)) {
	const goldenAngle, most = 2.4, 48
	rng, count := paint.RandAt(c.At), min(3+int(math.Pi*c.Size*c.Size/(apart*apart)), most)
	turn := rng.Range(0, 7)
	for i := range count {
		out := 0.88 * c.Size * math.Sqrt((float64(i)+0.5)/float64(count))
		yield(c.At.Add(physics.Heading(turn+goldenAngle*float64(i)).Scale(out)), rng.Float())
	}
}

// erupt has sprites shoot out of the ground and sink back. They fan outward by a lean at the rim.
func (c drawContext) erupt(sprite *paint.Sprite, apart, height, lean float64) {
	risen := easeOut(min(c.t*8, 1)) * paint.Smoothstep(1, 0.7, c.t)
	c.Light(c.At, 2*c.Size, paint.White.Times(0.6*risen))
	c.spots(apart, func(at physics.Vec, own float64) {
		size := height * (0.7 + 0.6*own)
		xf := paint.Upright(at).Shear(lean*(at.X-c.At.X)/c.Size).ScaleXY(math.Sqrt(size), size*risen)
		c.Standing.SetDepth(at.Y)
		c.Standing.Draw(sprite, xf, paint.Plain.Fade(paint.Smoothstep(0, 0.1, risen)))
	})
}

// stain colours the struck disc for a while.
func (c drawContext) stain(colour paint.Colour, strength float64) {
	c.Decal(disc, paint.Upright(c.At).Scale(1.1*c.Size*easeOut(min(c.t*6, 1))), paint.Multiplied(colour).Fade(strength*paint.Smoothstep(1, 0.55, c.t)))
}

func roots(c drawContext) {
	c.dustRing(c.Size, 6)
	c.erupt(root, 1.3, 1.35, 0.15)
}

func spikes(c drawContext) {
	c.erupt(spike, 0.65, 1, 0.08)
}

func frost(c drawContext) {
	colour := harmColours[entity.Cold]
	c.stain(paint.Hex(0x7fc4ec), 0.5)
	c.erupt(icicle, 1, 1.05, 0.4)
	c.sparks(paint.Raise(c.At, 0.5), 10, 1.2*c.Size, c.t, paint.White)
	c.Light(c.At, 2*c.Size, colour.Times(0.8*(1-c.t)))
}

func venom(c drawContext) {
	colour := harmColours[entity.Poison]
	c.stain(paint.Hex(0x4a2c58), 0.75)
	c.spots(0.9, func(at physics.Vec, own float64) {
		c.Standing.SetDepth(at.Y)
		if t, on := c.phase(0.45*own, 0.45*own+0.55); on {
			c.Standing.Draw(bubble, paint.Upright(at).Scale((1.1+own)*easeOut(t)), paint.Plain.Fade(paint.Smoothstep(1, 0.85, t)))
		}
		fume := paint.Upright(paint.Raise(at, 0.3+(0.6+own)*c.t)).Rotate(physics.Vec{}, 6*own).Scale(0.6 + 1.2*easeOut(c.t))
		c.Standing.Draw(puff, fume, paint.Multiplied(colour).Fade(0.5*math.Sin(math.Pi*c.t)))
	})
	c.Light(c.At, 2*c.Size, colour.Times(0.7*(1-c.t)))
}

func flame(c drawContext) {
	c.stain(paint.Hex(0x1c1210), 0.55)
	c.spots(0.95, func(at physics.Vec, own float64) {
		if t, on := c.phase(0.1*own, 0.6+0.4*own); on {
			flicker, size := math.Sin(c.Seconds*17+9*own), (0.7+0.6*own)*easeOut(min(6*t, 1))*(1-t*t)
			c.Standing.SetDepth(at.Y)
			c.Standing.Draw(tongue, paint.Upright(at).Shear(0.12*flicker).ScaleXY(math.Copysign(size, own-0.5), size*(1.1+0.12*flicker)), paint.Plain)
		}
	})
	c.sparks(paint.Raise(c.At, 0.8+c.t), 10, c.Size, c.t, figure.OpeningGold)
	c.flash(paint.Upright(c.At).Scale(1.5*c.Size), 0.45*(1-c.t), harmColours[entity.Fire])
	c.Light(c.At, 2*c.Size, paint.White.Times(1-c.t*c.t))
}
