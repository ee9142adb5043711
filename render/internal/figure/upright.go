package figure

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	vegvisirStone = crag(sprites("place/stone/", "vegvisir"), 1)
	vegvisirRunes = paint.Must("place/stone/vegvisir-runes")
	altarStone    = crag(sprites("place/altar/", "altar"), 1.5)
	graveStone    = ornament("piece/upright/grave")
	smelterKiln   = ornament("place/heap/smelter")
	flagstones    = paint.Parts("scatter/paving")
	hearth        = paint.Must("piece/upright/firepit")
	flames        = sprites("piece/upright/flame-", "a", "b", "c")
	wares         = paint.Must("place/camp/wares")
	traderBody    = newRig("place/trader")
)

// ornament draws a piece that looks the same from every side, mirrored when it
// is turned more than a quarter round.
func ornament(name string) drawer {
	sprite := paint.Must(name)
	return func(s *Stage, p Prop) {
		s.shadeUnder(p.At, p.outline().Radius*1.45)
		opacity := clearanceFor(s.Players, p.At, sprite.Bounds.Max.X+0.2, -sprite.Bounds.Min.Y-0.9)
		s.stand(sprite, p.upright().Stretch(math.Copysign(1, math.Cos(p.Yaw)), 1), p.Ink.Fade(opacity))
	}
}

// pave lays a ring of old flagstones, with a few missing.
func (s *Stage) pave(centre physics.Vec, radius float64) {
	const pitch, missing = 0.92, 0.12
	dice, count := paint.DiceAt(centre.Add(physics.V(radius, 0))), math.Round(2*math.Pi*radius/pitch)
	s.Floor.Depth(pavingDepth)
	for i := range int(count) {
		if dice.Roll() >= missing {
			at := centre.Add(physics.Heading(2 * math.Pi * float64(i) / count).Scale(radius + dice.Between(-0.08, 0.08)))
			s.Floor.Draw(dice.Pick(flagstones), paint.Upright(at).Scale(dice.Between(0.9, 1.12)), paint.Dye(paint.Hex(0xeef0e0)).Fade(0.78))
		}
	}
}

func vegvisir(s *Stage, p Prop) {
	red := paint.Hex(0xff6a55)
	s.wear(p.At, 2.8)
	s.pave(p.At, 1.75)
	if atStart := p.At.Len() < 1; atStart {
		s.pave(p.At, 2.65)
		s.pave(p.At, 4.9)
	}
	vegvisirStone(s, p)
	s.Standing.Draw(vegvisirRunes, p.upright(), p.Ink.Shade(red).Fade(0.75+0.25*s.pulse(0.25)))
	if p.Kindled > 0 {
		burning := vegvisirRunes.Rows(1-p.Kindled, 1)
		s.Air.Draw(glow, p.upright().Move(0, -1.1).Stretch(0.9, 1.3), paint.Dye(PortalBlue).Fade(0.9*p.Kindled))
		s.Air.Draw(&burning, p.upright(), paint.Flat(RuneCyan.Mix(paint.White, 0.6)))
	}
	s.Light(paint.Raise(p.At, 1), 4, paint.Color{0.8, 0.6, 0.35})
}

func altar(s *Stage, p Prop) {
	s.wear(p.At, 3.8)
	s.pave(p.At, 2.3)
	s.pave(p.At, 3.2)
	altarStone(s, p)
	s.motes(p.upright().Move(0, -0.7).Scale(0.45), 5, 1.6, ElderGreen)
	s.Light(paint.Raise(p.At, 0.5), 4.5, ElderGreen.Times(0.8))
}

func gravestone(s *Stage, p Prop) {
	graveStone(s, p)
	s.motes(p.upright().Scale(0.5), 4, 1.8, ember)
	s.Light(paint.Raise(p.At, 0.5), 2.5, ember)
}

func trader(s *Stage, p Prop) {
	s.wear(p.At, 3)
	s.shadeUnder(p.At, 0.85)
	s.stand(wares, p.upright().Move(1.2, -0.2).Scale(0.8), p.Ink)
	s.Standing.Depth(p.At.Y)
	s.puppet(traderBody, Body{Actor: &core.Actor{}, Ink: p.Ink}, p.upright())
	s.Light(paint.Raise(p.At, 0.7), 5, paint.Hex(0xffd9a0))
}

func firePit(s *Stage, p Prop) {
	s.halo(paint.Upright(p.At).Stretch(3, 2.2).Scale(1+0.5*s.Dark), ember, 0.42+0.06*s.pulse(2.3))
	s.wear(p.At, 1.7)
	s.stand(hearth, p.upright(), p.Ink)
	s.fire(p.upright().Move(0, 0.05).Scale(1.1), p.Ink, 8)
	s.smoke(paint.Raise(p.At, 0.9))
}

func smelter(s *Stage, p Prop) {
	smelterKiln(s, p)
	if p.Lit {
		s.fire(p.upright().Move(0, 0.42).Scale(0.55), p.Ink, 4.5)
		s.smoke(p.upright().At(0, -1.6))
	}
}

// fire burns at the current depth, and lights the night out to reach.
func (s *Stage) fire(p paint.Plane, ink paint.Ink, reach float64) {
	const framesPerSecond = 9
	beat := math.Abs(s.Seconds*framesPerSecond + p.Origin.X)
	flicker := math.Sin(beat*1.3) * math.Sin(beat*0.47)
	s.Standing.Draw(flames[int(beat)%len(flames)], p.Stretch(1, 1+0.1*flicker).Lean(0.08*math.Sin(beat*0.6)), ink)
	s.Light(p.At(0, -0.3), reach*(1+0.03*flicker), paint.Color{1, 0.68, 0.3})
	s.Light(p.At(0, -0.3), reach/6, paint.White.Times(0.4))
	s.motes(p.Move(0, -0.3).Scale(0.25), 4, 1.4, paint.Hex(0xffd75e))
}

// smoke rises at the current depth.
func (s *Stage) smoke(from physics.Vec) {
	const puffs = 4
	if s.Sparing {
		return
	}
	for i := range puffs {
		_, age := math.Modf(s.Seconds*0.3 + float64(i)/puffs)
		plane := paint.Upright(from).Move(age*age*0.7, -age*1.7).Scale(0.5+1.3*age).Turn(physics.Vec{}, age*2+float64(i))
		s.Standing.Draw(puff, plane, paint.Dye(paint.Hex(0xcfccc4)).Fade(0.25*math.Sin(age*math.Pi)))
	}
}
