package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	flagstones = paint.Parts("scatter/paving")
	flames     = mustFindAll("piece/upright/flame-", "a", "b", "c")
)

// billboard draws a piece that looks the same from every side, mirrored when it
// is turned more than a quarter round.
func (d *DrawList) billboard(p Prop) {
	sprite, outline := d.sprite(p), d.Content.Outline(p.Thing)
	d.roundShadow(p.At, max(outline.Radius, outline.Half.X)*1.45)
	opacity := occluderOpacity(d.Players, p.At, sprite.Bounds.Max.X*p.look.Scale+0.2, -sprite.Bounds.Min.Y*p.look.Scale-0.9)
	d.standing(sprite, p.upright().ScaleXY(math.Copysign(1, math.Cos(p.Yaw)), 1), p.Material.Fade(opacity))
}

// person draws someone who stands at rest, from a drawing in parts.
func (d *DrawList) person(p Prop) {
	d.roundShadow(p.At, 0.85*p.look.Scale)
	if beside := d.Atlas.Sprite(p.look.Beside); beside != nil {
		d.standing(beside, p.upright().Translate(1.2, -0.2).Scale(0.8), p.Material.WithTint(paint.Tint{}))
	}
	var idle entity.Actor
	body := Body{Actor: &idle, Material: p.Material}
	d.Standing.SetDepth(p.At.Y)
	d.drawRig(&d.Standing, newRig(d.Atlas.Sprites(p.look.Main()), fromSide, 1), body, d.sidePose(body), p.upright())
}

// groundRound shows on the ground that a thing has stood there long.
func (d *DrawList) groundRound(p Prop) {
	if p.look.Earth > 0 {
		d.wornEarth(p.At, p.look.Earth)
	}
	for _, radius := range p.look.Paving {
		d.flagstoneRing(p.At, radius)
	}
	if atStart := p.At.LenSq() < 1; atStart {
		for _, radius := range p.look.StartPaving {
			d.flagstoneRing(p.At, radius)
		}
	}
}

// flagstoneRing lays a ring of old flagstones, with a few missing.
func (d *DrawList) flagstoneRing(centre physics.Vec, radius float64) {
	const pitch, missing = 0.92, 0.12
	rng, count := paint.RandAt(centre.Add(physics.V(radius, 0))), math.Round(2*math.Pi*radius/pitch)
	d.Still.SetDepth(pavingDepth)
	for i := range int(count) {
		if rng.Float() >= missing {
			at := centre.Add(physics.Heading(2 * math.Pi * float64(i) / count).Scale(radius + rng.Range(-0.08, 0.08)))
			d.Still.Draw(rng.Pick(flagstones), paint.Upright(at).Scale(rng.Range(0.9, 1.12)), paint.Multiplied(paint.Hex(0xeef0e0)).Fade(0.78))
		}
	}
}

// ornaments adds whatever of a thing shines, at the current depth.
func (d *DrawList) ornaments(p Prop) {
	if fire := p.look.Fire; fire != nil && (p.Lit || !fire.Enclosed) {
		if !fire.Enclosed {
			d.groundGlow(p.At, paint.Upright(p.At).ScaleXY(3, 2.2).Scale(1+0.5*d.steppedDarkness()), ember, 0.45)
		}
		d.fire(p.At, p.upright().Translate(0, -fire.Height).Scale(fire.Scale), p.Material, fire.Light)
		if d.Roofs.Hides(p.At) {
			d.Standing.SetDepth(SkyDepth)
			d.smoke(paint.Raise(p.At, eaveHeight+1))
		} else {
			d.smoke(p.upright().Apply(0, -fire.Smoke))
		}
	}
	if p.Spent {
		return
	}
	if p.look.Overlay != nil {
		d.overlay(p, p.look.Overlay)
	}
	if sparks := p.look.Particles; sparks != nil {
		d.particles(p.upright().Translate(0, -sparks.Height).Scale(sparks.Spread), sparks.Count, sparks.Rise, paint.Hex(sparks.Colour))
	}
	if light := p.look.Light; light != nil {
		d.Lamp(p.At, p.At.Y-p.upright().Apply(0, -light.Height).Y, light.Radius, paint.Hex(light.Colour).Times(light.Strength))
	}
}

// overlay pulses in front of a thing. The light of a bonding runs up it.
func (d *DrawList) overlay(p Prop, o *content.Overlay) {
	sprite := d.Atlas.Sprite(o.Sprite)
	d.Standing.Draw(sprite, p.upright(), p.Material.Multiply(paint.Hex(o.Colour)).Fade(1-o.Pulse+o.Pulse*d.pulse(o.Rate)))
	if p.BondGlow > 0 {
		burning := sprite.Rows(1-p.BondGlow, 1)
		d.Unlit.Draw(glow, p.upright().Translate(0, -1.1).ScaleXY(0.9, 1.3), paint.Multiplied(PortalBlue).Fade(0.9*p.BondGlow))
		d.Unlit.Draw(&burning, p.upright(), paint.Silhouette(RuneCyan.Mix(paint.White, 0.6)))
	}
}

// fire burns over a foot at the current depth, and lights the night within reach.
func (d *DrawList) fire(foot physics.Vec, p paint.Transform, material paint.Material, reach float64) {
	const framesPerSecond = 9
	beat := math.Abs(d.Seconds*framesPerSecond + p.Origin.X)
	flicker := math.Sin(beat*1.3) * math.Sin(beat*0.47)
	d.Standing.Draw(flames[int(beat)%len(flames)], p.ScaleXY(1, 1+0.1*flicker).Shear(0.08*math.Sin(beat*0.6)), material)
	d.Lamp(foot, foot.Y-p.Apply(0, -0.3).Y, reach*(1+0.03*flicker), paint.Colour{1, 0.68, 0.3})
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
		d.Standing.Draw(puff, xf, paint.Multiplied(paint.Hex(0xcfccc4)).Fade(0.25*math.Sin(age*math.Pi)))
	}
}
