package figure

import (
	"cmp"
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

// shadowRadius returns the radius of the shadow under one of a thing's sprites.
func (d *DrawList) shadowRadius(p Prop, sprite *paint.Sprite) float64 {
	_, radius := d.variants(p)
	return cmp.Or(radius, sprite.Bounds.Max.X)
}

func (d *DrawList) tree(p Prop) {
	if p.Spent {
		if stump := d.Atlas.Sprite(p.look.Spent); stump != nil {
			d.Decal(stump, p.upright().Scale(0.8), p.Material)
		}
		return
	}
	rng := paint.RandAt(p.At)
	sprite := d.pick(p, &rng)
	xf := p.upright().ScaleXY(1, rng.Range(0.94, 1.08)).Shear(0.012 * ground.Wind(p.At, d.Seconds))
	xf = xf.Rotate(physics.Vec{}, p.Shake)
	tone := paint.White.Times(rng.Range(0.9, 1.04))
	size := sprite.Size().Scale(p.size())
	d.roundShadow(xf.Apply(0.15, 0), d.shadowRadius(p, sprite)*p.size())
	d.standing(sprite, xf, p.Material.Multiply(tone).Fade(d.occluderOpacity(p.At, size.X/2, size.Y-0.6)))
}

// boulder draws something that is mined, or the rubble that is left of it.
func (d *DrawList) boulder(p Prop) {
	xf := p.upright().Translate(p.Shake, 0)
	if !p.Spent {
		d.shadow(xf.Translate(0, 0.15).ScaleXY(1.2, 0.7))
		d.standing(d.sprite(p), xf, p.Material)
	} else if rubble := d.Atlas.Sprites(p.look.Spent); len(rubble) > 0 {
		for i, piece := range [...]struct{ x, y, size float64 }{{-0.3, -0.1, 0.22}, {0.35, 0.05, 0.14}, {0, 0.3, 0.17}} {
			d.Decal(rubble[i%len(rubble)], xf.Translate(piece.x, piece.y).Scale(piece.size), p.Material)
		}
	}
}

// scenery draws what is tall enough to hide someone.
func (d *DrawList) scenery(p Prop) {
	sprite := d.sprite(p)
	radius := d.shadowRadius(p, sprite)
	d.shadow(p.upright().Translate(0, sprite.Bounds.Max.Y*0.4).ScaleXY(radius*1.1, radius*0.6))
	opacity := d.occluderOpacity(p.At, sprite.Bounds.Max.X*p.size(), -sprite.Bounds.Min.Y*p.size()-1)
	d.standing(sprite, p.upright(), p.Material.Fade(opacity))
}

func (d *DrawList) pickup(p Prop) {
	if !p.Spent {
		rng := paint.RandAt(p.At)
		xf := p.upright().ScaleXY(math.Copysign(1, rng.Float()-0.5), 1).Scale(rng.Range(0.85, 1.05))
		xf = xf.Rotate(physics.Vec{}, rng.Range(-0.25, 0.25))
		d.roundShadow(p.At, 0.36)
		d.standing(d.pick(p, &rng), xf, p.Material)
	}
}

func (d *DrawList) bush(p Prop) {
	sprite := d.sprite(p)
	if p.Spent {
		sprite = d.Atlas.Sprite(p.look.Spent)
	}
	if sprite != nil {
		d.roundShadow(p.upright().Apply(0, 0.08), 0.8*p.size())
		d.standing(sprite, p.upright().Shear(0.03*ground.Wind(p.At, d.Seconds)), p.Material)
	}
}
