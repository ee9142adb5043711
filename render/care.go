package render

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var (
	heart  = paint.MustFind("fx/mote/heart")
	bubble = paint.MustFind("fx/mote/bubble")
)

// careIcon shows over one of the player's own animals what it needs of them:
// a heart that fills as it is tamed, and its food when its belly is empty.
func (r *Renderer) careIcon(defs *content.Registry, body figure.Body, seconds float64) {
	const overHead, overLabel = 0.5, 0.45
	kind := defs.Creature(body.Prefab)
	if kind == nil || kind.Tameable == nil {
		return
	}
	above := paint.Upright(paint.Raise(body.At, r.list.Height(body)+overHead+0.04*math.Sin(seconds*2)))
	if body.Name != "" {
		above = above.Translate(0, -overLabel)
	}
	if !body.Care.Tamed {
		r.fillHeart(above, body, seconds)
		above = above.Translate(0.65, 0)
	}
	if body.Care.Hunger <= 0 {
		r.list.Unlit.Draw(bubble, above, paint.Plain)
		r.list.Icon(&r.list.Unlit, kind.Foods()[0], above, 0.42, paint.Plain)
	}
}

func (r *Renderer) fillHeart(p paint.Transform, body figure.Body, seconds float64) {
	const least = 0.22 // the tip below this is all outline
	size, full := 1.15, least+(0.9-least)*body.Care.Domestication
	if body.Care.Ready {
		size, full = size+0.3*math.Abs(math.Sin(seconds*4)), 1
	}
	filled := heart.Rows(1-full, 1)
	r.list.Unlit.Draw(heart, p.Scale(size), paint.Recoloured(hoverColour, 0.5))
	r.list.Unlit.Draw(&filled, p.Scale(size), paint.Plain)
}
