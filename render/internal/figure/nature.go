package figure

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

var (
	stump     = paint.Must("nature/forage/stump")
	rocks     = paint.Parts("nature/rock")
	snowRocks = paint.Parts("nature/snowrock")
)

func tree(drawing string, shade float64) drawer {
	variants := paint.Parts(drawing)
	return func(s *Stage, p Prop) {
		if p.Spent {
			s.Decal(stump, p.upright().Scale(0.8), p.Ink)
			return
		}
		dice := paint.DiceAt(p.At)
		sprite := dice.Pick(variants)
		plane := p.upright().Stretch(1, dice.Between(0.94, 1.08)).Lean(0.012 * ground.Wind(p.At, s.Seconds))
		plane = plane.Turn(physics.Vec{}, p.Shake)
		tone := paint.White.Times(dice.Between(0.9, 1.04))
		size := sprite.Size().Scale(p.Scale())
		s.shadeUnder(plane.At(0.15, 0), shade*p.Scale())
		s.stand(sprite, plane, p.Ink.Shade(tone).Fade(s.clearance(p.At, size.X/2, size.Y-0.6)))
	}
}

var pine, snowyFir = tree("nature/pine", 1.3), tree("nature/fir", 1.2)

// fir bears snow only where snow lies.
func fir(s *Stage, p Prop) {
	if s.Terrain.At(p.At).Biome == core.Mountains {
		snowyFir(s, p)
	} else {
		pine(s, p)
	}
}

func rock(s *Stage, p Prop) {
	variants := rocks
	if s.Terrain.At(p.At).Biome == core.Mountains {
		variants = snowRocks
	}
	dice := paint.DiceAt(p.At)
	s.boulder(p, dice.Pick(variants), 1)
}

func lode(name string, size float64) drawer {
	sprite := paint.Must(name)
	return func(s *Stage, p Prop) { s.boulder(p, sprite, size) }
}

// boulder draws something that is mined, or the rubble that is left of it.
func (s *Stage) boulder(p Prop, sprite *paint.Sprite, size float64) {
	plane := p.upright().Scale(size).Move(p.Shake, 0)
	if p.Spent {
		s.Decal(rocks[0], plane.Move(-0.3, -0.1).Scale(0.22), p.Ink)
		s.Decal(rocks[1], plane.Move(0.35, 0.05).Scale(0.14), p.Ink)
		s.Decal(rocks[2], plane.Move(0, 0.3).Scale(0.17), p.Ink)
		return
	}
	s.shade(plane.Move(0, 0.15).Stretch(1.2, 0.7))
	s.stand(sprite, plane, p.Ink)
}

// crag draws scenery that is tall enough to hide someone.
func crag(variants []*paint.Sprite, shade float64) drawer {
	return func(s *Stage, p Prop) {
		dice := paint.DiceAt(p.At)
		sprite := dice.Pick(variants)
		s.shade(p.upright().Move(0, sprite.Bounds.Max.Y*0.4).Stretch(shade*1.1, shade*0.6))
		opacity := s.clearance(p.At, sprite.Bounds.Max.X*p.Scale(), -sprite.Bounds.Min.Y*p.Scale()-1)
		s.stand(sprite, p.upright(), p.Ink.Fade(opacity))
	}
}

func litter(name string) drawer {
	sprite := paint.Must(name)
	return func(s *Stage, p Prop) {
		if !p.Spent {
			dice := paint.DiceAt(p.At)
			plane := p.upright().Stretch(math.Copysign(1, dice.Roll()-0.5), 1).Scale(dice.Between(0.85, 1.05))
			s.shadeUnder(p.At, 0.36)
			s.stand(sprite, plane.Turn(physics.Vec{}, dice.Between(-0.25, 0.25)), p.Ink)
		}
	}
}

func bush(name string) drawer {
	ripe, picked := paint.Must(name), paint.Must(name+"-picked")
	return func(s *Stage, p Prop) {
		sprite := ripe
		if p.Spent {
			sprite = picked
		}
		s.shadeUnder(p.upright().At(0, 0.08), 0.8*p.Scale())
		s.stand(sprite, p.upright().Lean(0.03*ground.Wind(p.At, s.Seconds)), p.Ink)
	}
}

// trove draws a place whose prize glows until it has been taken.
func trove(place, prize string, light paint.Color) drawer {
	body, treasure := crag(sprites(place, ""), paint.Must(place).Bounds.Max.X), paint.Must(prize)
	return func(s *Stage, p Prop) {
		body(s, p)
		if !p.Spent {
			s.Standing.Draw(treasure, p.upright(), p.Ink.Fade(0.8+0.2*s.pulse(0.5)))
			s.Light(p.upright().At(0, treasure.Bounds.Max.Y), 3, light)
		}
	}
}
