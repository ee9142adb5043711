package figure

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	vegvisirStone = tallScenery(sprites("place/stone/", "vegvisir"), 1)
	vegvisirRunes = paint.MustFind("place/stone/vegvisir-runes")
	altarStone    = tallScenery(sprites("place/altar/", "altar"), 1.5)
	graveStone    = billboard("piece/upright/grave")
	smelterKiln   = billboard("place/heap/smelter")
	flagstones    = paint.Parts("scatter/paving")
	hearth        = paint.MustFind("piece/upright/firepit")
	flames        = sprites("piece/upright/flame-", "a", "b", "c")
	wares         = paint.MustFind("place/camp/wares")
	traderBody    = newRig("place/trader")
)

// billboard draws a piece that looks the same from every side, mirrored when it
// is turned more than a quarter round.
func billboard(name string) drawFunc {
	sprite := paint.MustFind(name)
	return func(d *DrawList, p Prop) {
		d.roundShadow(p.At, d.Content.Outline(p.Thing).Radius*1.45)
		opacity := occluderOpacity(d.Players, p.At, sprite.Bounds.Max.X+0.2, -sprite.Bounds.Min.Y-0.9)
		d.standing(sprite, p.upright().ScaleXY(math.Copysign(1, math.Cos(p.Yaw)), 1), p.Material.Fade(opacity))
	}
}

// flagstoneRing lays a ring of old flagstones, with a few missing.
func (d *DrawList) flagstoneRing(centre physics.Vec, radius float64) {
	const pitch, missing = 0.92, 0.12
	rng, count := paint.RandAt(centre.Add(physics.V(radius, 0))), math.Round(2*math.Pi*radius/pitch)
	d.Floor.SetDepth(pavingDepth)
	for i := range int(count) {
		if rng.Float() >= missing {
			at := centre.Add(physics.Heading(2 * math.Pi * float64(i) / count).Scale(radius + rng.Range(-0.08, 0.08)))
			d.Floor.Draw(rng.Pick(flagstones), paint.Upright(at).Scale(rng.Range(0.9, 1.12)), paint.Tinted(paint.Hex(0xeef0e0)).Fade(0.78))
		}
	}
}

func vegvisir(d *DrawList, p Prop) {
	red := paint.Hex(0xff6a55)
	d.wornEarth(p.At, 2.8)
	d.flagstoneRing(p.At, 1.75)
	if atStart := p.At.Len() < 1; atStart {
		d.flagstoneRing(p.At, 2.65)
		d.flagstoneRing(p.At, 4.9)
	}
	vegvisirStone(d, p)
	d.Standing.Draw(vegvisirRunes, p.upright(), p.Material.Multiply(red).Fade(0.75+0.25*d.pulse(0.25)))
	if p.BondGlow > 0 {
		burning := vegvisirRunes.Rows(1-p.BondGlow, 1)
		d.Unlit.Draw(glow, p.upright().Translate(0, -1.1).ScaleXY(0.9, 1.3), paint.Tinted(PortalBlue).Fade(0.9*p.BondGlow))
		d.Unlit.Draw(&burning, p.upright(), paint.Silhouette(RuneCyan.Mix(paint.White, 0.6)))
	}
	d.Light(paint.Raise(p.At, 1), 4, paint.Colour{0.8, 0.6, 0.35})
}

func altar(d *DrawList, p Prop) {
	d.wornEarth(p.At, 3.8)
	d.flagstoneRing(p.At, 2.3)
	d.flagstoneRing(p.At, 3.2)
	altarStone(d, p)
	d.particles(p.upright().Translate(0, -0.7).Scale(0.45), 5, 1.6, ElderGreen)
	d.Light(paint.Raise(p.At, 0.5), 4.5, ElderGreen.Times(0.8))
}

func gravestone(d *DrawList, p Prop) {
	graveStone(d, p)
	d.particles(p.upright().Scale(0.5), 4, 1.8, ember)
	d.Light(paint.Raise(p.At, 0.5), 2.5, ember)
}

func trader(d *DrawList, p Prop) {
	d.wornEarth(p.At, 3)
	d.roundShadow(p.At, 0.85)
	d.standing(wares, p.upright().Translate(1.2, -0.2).Scale(0.8), p.Material)
	d.Standing.SetDepth(p.At.Y)
	d.drawRig(traderBody, Body{Actor: &entity.Actor{}, Material: p.Material}, p.upright())
	d.Light(paint.Raise(p.At, 0.7), 5, paint.Hex(0xffd9a0))
}

func firePit(d *DrawList, p Prop) {
	d.groundGlow(paint.Upright(p.At).ScaleXY(3, 2.2).Scale(1+0.5*d.Darkness), ember, 0.42+0.06*d.pulse(2.3))
	d.wornEarth(p.At, 1.7)
	d.standing(hearth, p.upright(), p.Material)
	d.fire(p.upright().Translate(0, 0.05).Scale(1.1), p.Material, 8)
	d.smoke(paint.Raise(p.At, 0.9))
}

func smelter(d *DrawList, p Prop) {
	smelterKiln(d, p)
	if p.Lit {
		d.fire(p.upright().Translate(0, 0.42).Scale(0.55), p.Material, 4.5)
		d.smoke(p.upright().Apply(0, -1.6))
	}
}

// fire burns at the current depth, and lights the night within reach.
func (d *DrawList) fire(p paint.Transform, material paint.Material, reach float64) {
	const framesPerSecond = 9
	beat := math.Abs(d.Seconds*framesPerSecond + p.Origin.X)
	flicker := math.Sin(beat*1.3) * math.Sin(beat*0.47)
	d.Standing.Draw(flames[int(beat)%len(flames)], p.ScaleXY(1, 1+0.1*flicker).Shear(0.08*math.Sin(beat*0.6)), material)
	d.Light(p.Apply(0, -0.3), reach*(1+0.03*flicker), paint.Colour{1, 0.68, 0.3})
	d.Light(p.Apply(0, -0.3), reach/6, paint.White.Times(0.4))
	d.particles(p.Translate(0, -0.3).Scale(0.25), 4, 1.4, paint.Hex(0xffd75e))
}

// smoke rises at the current depth.
func (d *DrawList) smoke(from physics.Vec) {
	const puffs = 4
	if d.LowEffects {
		return
	}
	for i := range puffs {
		_, age := math.Modf(d.Seconds*0.3 + float64(i)/puffs)
		xf := paint.Upright(from).Translate(age*age*0.7, -age*1.7).Scale(0.5+1.3*age).Rotate(physics.Vec{}, age*2+float64(i))
		d.Standing.Draw(puff, xf, paint.Tinted(paint.Hex(0xcfccc4)).Fade(0.25*math.Sin(age*math.Pi)))
	}
}
