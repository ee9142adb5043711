package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

func (d *DrawList) cart(b Body, look *content.CreatureLook) {
	const axleHeight, track = 0.34, 0.52
	ahead := physics.Heading(b.Facing)
	across := ahead.Perp().Scale(math.Copysign(track, ahead.X))
	bed := physics.Box(paint.Raise(b.At, axleHeight), physics.V(0.6, 0.45), b.Facing)
	roll := func(hub physics.Vec) {
		d.Standing.Draw(d.Atlas.Sprite(look.Wheel), verticalPanel(hub, ahead).Rotate(physics.Vec{}, math.Copysign(b.phase/2, ahead.X)), b.Material)
	}
	d.boxShadow(physics.Box(b.At, bed.Half, b.Facing))
	roll(bed.Center.Sub(across))
	for _, side := range [...]float64{-0.65, 0.65} {
		root := bed.Center.Add(across.Scale(side))
		d.beam(root, root.Add(ahead.Scale(1.4)), 0.7, b.Material)
	}
	d.box(look.Box, bed, b.Material)
	roll(bed.Center.Add(across))
}

// boatBase sets the depth of a boat below that of anyone on board, and returns
// the transform of its waterline.
func (d *DrawList) boatBase(b Body, length float64) paint.Transform {
	water := paint.OnGround(paint.Raise(b.At, 0.03*math.Sin(d.Seconds*1.7)), b.Facing)
	d.shadow(water.ScaleXY(length*1.1, length*0.7))
	d.waterRings(water.ScaleXY(length*0.85, length*0.55), 0.25+0.2*b.intensity)
	d.foamTrail(b, water, length)
	d.Standing.SetDepth(b.At.Y - length)
	return water
}

func (d *DrawList) raft(b Body, look *content.CreatureLook) {
	xf, logs := d.boatBase(b, 1.3*look.Scale).Scale(look.Scale), d.Atlas.Sprite(look.Deck)
	d.Standing.Draw(logs, xf, b.Material.Multiply(paint.White.Times(0.55)))
	xf.Origin.Y -= 0.14
	d.Standing.Draw(logs, xf, b.Material)
	d.mast(b, look.Sail, xf.Apply(0.7, 0), 0.8*look.Scale)
}

// ship takes its length and its beam from the picture of its hull.
func (d *DrawList) ship(b Body, look *content.CreatureLook) {
	const strakes, freeboard, size = 4, 0.42, 1.25
	const stemInset = 0.15
	hull := d.Atlas.Sprite(look.Hull)
	xf := d.boatBase(b, 0.58*hull.Size().X*look.Scale).Scale(size * look.Scale)
	for i := range strakes {
		t := float64(i) / strakes
		d.Standing.Draw(hull, xf.Scale(0.88+0.12*t), b.Material.Multiply(paint.White.Times(0.7+0.3*t)))
		xf.Origin.Y -= freeboard / strakes
	}
	d.Standing.Draw(d.Atlas.Sprite(look.Deck), xf, b.Material)
	if shield := d.Atlas.Sprite(look.Shields); shield != nil {
		d.shieldRow(shield, xf, hull.Size().Scale(0.5), b.Material)
	}
	if stern := d.Atlas.Sprite(look.Stern); stern != nil {
		d.standing(stern, b.facing(xf.Apply(hull.Bounds.Min.X+stemInset, 0)).Scale(look.Scale), b.Material)
	}
	if prow := d.Atlas.Sprite(look.Prow); prow != nil {
		d.standing(prow, b.facing(xf.Apply(hull.Bounds.Max.X-stemInset, 0)).Scale(look.Scale), b.Material)
	}
	d.mast(b, look.Sail, xf.Apply(0.6, 0), size*look.Scale)
}

// shieldRow hangs as many shields as fit along the near side of a deck that reaches half each way.
func (d *DrawList) shieldRow(shield *paint.Sprite, deck paint.Transform, half physics.Vec, material paint.Material) {
	const pitch, bareEnd = 0.38, 0.95
	near, eachWay := math.Copysign(1, deck.Y.Y), int((half.X-bareEnd)/pitch)
	for i := -eachWay; i <= eachWay; i++ {
		x := float64(i) * pitch
		taper := 0.96 - 0.8*x*x/(half.X*half.X)
		d.Standing.Draw(shield, verticalPanel(paint.Raise(deck.Apply(x, near*half.Y*taper), -0.12), deck.X), material)
	}
}

// mast raises a sail, if there is one, braced so that some of it always shows. It turns faint
// when it would hide the crew.
func (d *DrawList) mast(b Body, picture content.Picture, foot physics.Vec, size float64) {
	const aboveYard = 0.16
	sail := d.Atlas.Sprite(picture)
	if sail == nil {
		return
	}
	height := aboveYard - sail.Bounds.Min.Y
	yard := physics.Heading(b.Facing).Perp()
	yard = minWidthAxis(yard)
	xf := verticalPanel(foot, physics.V(yard.X, yard.Y*0.35).Unit()).Scale(size)
	d.Standing.SetDepth(foot.Y)
	d.beam(foot, paint.Raise(foot, height*size), 0.9, b.Material)
	d.Standing.Draw(sail, xf, b.Material.Fade(d.occluderOpacity(foot, 1.5*size, height*size)))
}
