package figure

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

var (
	stump     = paint.MustFind("nature/forage/stump")
	rocks     = paint.Parts("nature/rock")
	snowRocks = paint.Parts("nature/snowrock")
)

func tree(drawing string, shadowSize float64) drawFunc {
	variants := paint.Parts(drawing)
	return func(d *DrawList, p Prop) {
		if p.Spent {
			d.Decal(stump, p.upright().Scale(0.8), p.Material)
			return
		}
		rng := paint.RandAt(p.At)
		sprite := rng.Pick(variants)
		xf := p.upright().ScaleXY(1, rng.Range(0.94, 1.08)).Shear(0.012 * ground.Wind(p.At, d.Seconds))
		xf = xf.Rotate(physics.Vec{}, p.Shake)
		tone := paint.White.Times(rng.Range(0.9, 1.04))
		size := sprite.Size().Scale(p.Scale())
		d.roundShadow(xf.Apply(0.15, 0), shadowSize*p.Scale())
		d.standing(sprite, xf, p.Material.Multiply(tone).Fade(d.occluderOpacity(p.At, size.X/2, size.Y-0.6)))
	}
}

var pine, snowyFir = tree("nature/pine", 1.3), tree("nature/fir", 1.2)

// fir bears snow only where snow lies.
func fir(d *DrawList, p Prop) {
	if d.Terrain.At(p.At).Biome == terrain.Mountains {
		snowyFir(d, p)
	} else {
		pine(d, p)
	}
}

func rock(d *DrawList, p Prop) {
	variants := rocks
	if d.Terrain.At(p.At).Biome == terrain.Mountains {
		variants = snowRocks
	}
	rng := paint.RandAt(p.At)
	d.boulder(p, rng.Pick(variants), 1)
}

func oreVein(name string, size float64) drawFunc {
	sprite := paint.MustFind(name)
	return func(d *DrawList, p Prop) { d.boulder(p, sprite, size) }
}

// boulder draws something that is mined, or the rubble that is left of it.
func (d *DrawList) boulder(p Prop, sprite *paint.Sprite, size float64) {
	xf := p.upright().Scale(size).Translate(p.Shake, 0)
	if p.Spent {
		d.Decal(rocks[0], xf.Translate(-0.3, -0.1).Scale(0.22), p.Material)
		d.Decal(rocks[1], xf.Translate(0.35, 0.05).Scale(0.14), p.Material)
		d.Decal(rocks[2], xf.Translate(0, 0.3).Scale(0.17), p.Material)
		return
	}
	d.shadow(xf.Translate(0, 0.15).ScaleXY(1.2, 0.7))
	d.standing(sprite, xf, p.Material)
}

// tallScenery draws scenery that is tall enough to hide someone.
func tallScenery(variants []*paint.Sprite, shadowSize float64) drawFunc {
	return func(d *DrawList, p Prop) {
		rng := paint.RandAt(p.At)
		sprite := rng.Pick(variants)
		d.shadow(p.upright().Translate(0, sprite.Bounds.Max.Y*0.4).ScaleXY(shadowSize*1.1, shadowSize*0.6))
		opacity := d.occluderOpacity(p.At, sprite.Bounds.Max.X*p.Scale(), -sprite.Bounds.Min.Y*p.Scale()-1)
		d.standing(sprite, p.upright(), p.Material.Fade(opacity))
	}
}

func pickup(name string) drawFunc {
	sprite := paint.MustFind(name)
	return func(d *DrawList, p Prop) {
		if !p.Spent {
			rng := paint.RandAt(p.At)
			xf := p.upright().ScaleXY(math.Copysign(1, rng.Float()-0.5), 1).Scale(rng.Range(0.85, 1.05))
			d.roundShadow(p.At, 0.36)
			d.standing(sprite, xf.Rotate(physics.Vec{}, rng.Range(-0.25, 0.25)), p.Material)
		}
	}
}

func bush(name string) drawFunc {
	ripe, picked := paint.MustFind(name), paint.MustFind(name+"-picked")
	return func(d *DrawList, p Prop) {
		sprite := ripe
		if p.Spent {
			sprite = picked
		}
		d.roundShadow(p.upright().Apply(0, 0.08), 0.8*p.Scale())
		d.standing(sprite, p.upright().Shear(0.03*ground.Wind(p.At, d.Seconds)), p.Material)
	}
}

// lootSite draws a place whose loot glows until it has been taken.
func lootSite(place, loot string, light paint.Colour) drawFunc {
	body, treasure := tallScenery(sprites(place, ""), paint.MustFind(place).Bounds.Max.X), paint.MustFind(loot)
	return func(d *DrawList, p Prop) {
		body(d, p)
		if !p.Spent {
			d.Standing.Draw(treasure, p.upright(), p.Material.Fade(0.8+0.2*d.pulse(0.5)))
			d.Light(p.upright().Apply(0, treasure.Bounds.Max.Y), 3, light)
		}
	}
}
