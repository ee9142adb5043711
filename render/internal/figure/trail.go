package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// MaxTrailLength is in metres.
const MaxTrailLength = 14

// TrailEnd returns the spot at a thing that a trail leads to, if it has one.
func (d *DrawList) TrailEnd(t *entity.Thing) (physics.Vec, bool) {
	switch kind, known := d.Content.Thing(t.Prefab); {
	case !known || kind.Look.Trail == content.NoTrail:
		return physics.Vec{}, false
	case kind.Look.Trail == content.TrailToFront:
		return t.At.Add(t.Front()), true
	default:
		return t.At, true
	}
}

// Trail draws a winding path between two spots.
func (d *DrawList) Trail(from, to physics.Vec) {
	const pace, radius = 0.55, 0.85
	rng, way := paint.RandAt(from), to.Sub(from)
	bow, wiggle := rng.Range(-0.12, 0.12), rng.Range(-0.05, 0.05)
	paces := math.Ceil(way.Len() / pace)
	for i := 0.0; i < paces; i++ {
		t := i / paces
		at := from.Lerp(to, t).Add(way.Perp().Scale(bow*math.Sin(t*math.Pi) + wiggle*math.Sin(t*2*math.Pi)))
		d.earthPatch(paint.OnGround(at, rng.Range(0, 2*math.Pi)).Scale(radius*rng.Range(0.85, 1.15)), 0.7)
	}
}

// wornEarth shows bare earth round a place where people gather.
func (d *DrawList) wornEarth(at physics.Vec, radius float64) {
	d.earthPatch(paint.Upright(at).Scale(radius), 0.85)
}

// earthPatch shows the earth within a metre under a transform. Snow and sand stay as they are.
func (d *DrawList) earthPatch(p paint.Transform, strength float64) {
	const drawnRadius, beach = 2, 2.0
	cell, biome := d.Terrain.At(p.Origin), d.BiomeAt(p.Origin)
	if d.LowEffects || biome.Snowy || biome.Ground == nil || float64(cell.Shore)/terrain.ShoreSteps < beach+p.X.Len() {
		return
	}
	soil := paint.Hex(biome.Ground.Earth)
	d.Still.SetDepth(earthDepth)
	d.Still.Draw(earth, p.Scale(1.0/drawnRadius), paint.Multiplied(soil).Fade(strength))
}

// dustTrail leaves puffs of dust or snow behind a body that runs.
func (d *DrawList) dustTrail(b Body, size float64) {
	const puffs, running, lasts = 3, 4.8, 0.36
	if b.Speed < running {
		return
	}
	colour := paint.Hex(0xddd2b8)
	if d.BiomeAt(b.At).Snowy {
		colour = paint.Hex(0xb9c8da)
	}
	for i := range puffs {
		_, age := math.Modf(d.Seconds/lasts + float64(i)/puffs)
		at := b.At.Sub(physics.Heading(b.Facing).Scale(b.Speed * lasts * age))
		d.Decal(puff, paint.Upright(paint.Raise(at, 0.25*age)).Scale(size*(0.5+0.7*age)), paint.Multiplied(colour).Fade(0.55*(1-age)))
	}
}

// foamTrail spreads two lines of foam astern of a boat under way.
func (d *DrawList) foamTrail(b Body, water paint.Transform, length float64) {
	const flecks, lasts = 9, 1.1
	for i := range flecks {
		_, age := math.Modf(d.Seconds/lasts + float64(i)/flecks)
		material := paint.Plain.Fade(0.6 * min(b.Speed/4, 1) * (1 - age) * paint.Smoothstep(0, 0.1, age))
		for _, side := range [...]float64{-1, 1} {
			fleck := water.Translate(length*0.6-b.Speed*lasts*age, side*(length*0.4+1.3*age))
			d.Decal(shadow, fleck.Rotate(physics.Vec{}, -side*0.25).ScaleXY(0.3+0.25*age, 0.09), material)
		}
	}
}
