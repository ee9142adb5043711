package effect

import (
	"math"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/render/internal/paint"
)

var alert = paint.MustFind("fx/sign/alert")

// splash throws drops up from the water, and rings out to a radius.
func splash(radius float64) func(drawContext) {
	return func(c drawContext) {
		rng := paint.RandAt(c.At)
		c.ripple(c.At, 1.3*radius, c.t, paint.White)
		for range int(9 * radius) {
			drop := paint.Upright(c.At).Translate(rng.Range(-0.7, 0.7)*radius*c.t, -rng.Range(1.5, 4)*radius*c.t*(1-c.t))
			c.Unlit.Draw(dot, drop.Scale(0.3*(1-c.t*c.t)), paint.Multiplied(paint.Hex(0xe0f2f6)))
		}
	}
}

// bite lasts as long as the fish stays on the hook.
func bite(c drawContext) {
	c.Unlit.Draw(alert, paint.Upright(paint.Raise(c.At, 0.7)).Scale(easeOut(min(8*c.t, 1))*(1+0.1*math.Sin(c.t*25))), paint.Plain)
	_, c.t = math.Modf(3 * c.t)
	splash(0.8)(c)
}

// Tug returns how hard, from 0 to 1, a fish pulls on a player's line.
func (s *System) Tug(id entity.ID, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		if e.Kind == cue.Bite && e.Who == id {
			return paint.Smoothstep(0, 0.06, t) * paint.Smoothstep(1, 0.9, t)
		}
		return 0
	})
}
