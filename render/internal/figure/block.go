package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

const (
	// faceHeight is that of a block's south face.
	faceHeight = 1.5
	// rimStone is the spacing of the stones on a block's top, and rimWidth how far in they fade out.
	rimStone, rimWidth = 0.5, 1.7
)

// block draws rock that joins its neighbours. Face and top both keep within the ground
// that it stands on, as if it were cut away, so it lies under every figure and hides none.
func (d *DrawList) block(p Prop) {
	eachTile(d.Content.Outline(p.Thing).Bounds(), func(middle physics.Vec) { d.blockTile(p, middle) })
	d.Standing.SetDepth(rockMarkDepth + p.At.Y) // for its ornaments
}

// SealedRock covers with rock whatever of an area is sealed off.
func (d *DrawList) SealedRock(area physics.Rect) {
	filler := Prop{Thing: &d.Rock.filler, Material: paint.Plain, look: d.drawnKind(&d.Rock.filler).Look}
	if filler.ID == 0 {
		return
	}
	area = physics.Rect{Min: tileMiddle(area.Min), Max: tileMiddle(area.Max)}
	eachTile(area.Grow(tileSize/2), func(middle physics.Vec) {
		if d.Rock.Seals(middle) {
			d.blockTile(filler, middle)
		}
	})
}

func (d *DrawList) blockTile(p Prop, middle physics.Vec) {
	d.Standing.SetDepth(rockTopDepth)
	d.Standing.DrawQuad(&solid, cornersOf(physics.Around(middle, tileSize/2)), p.Material.WithTint(paint.Tint{}).Multiply(paint.Hex(p.look.Block.Top)))
	// A hollow is open ground, with the face that rises behind it.
	var room [8]physics.Rect
	hollows := room[:0]
	for i := range 9 {
		if next := middle.Add(physics.V(float64(i%3-1), float64(i/3-1)).Scale(tileSize)); next != middle && !d.Rock.solid(next) {
			hollow := physics.Around(next, tileSize/2)
			hollow.Min.Y -= faceHeight
			hollows = append(hollows, hollow)
		}
	}
	if len(hollows) > 0 {
		d.tileShadow(paint.Upright(middle).Translate(0.3, 0.45), 2)
	}
	if !d.Rock.solid(middle.Add(physics.V(0, tileSize))) {
		d.blockFace(p, middle)
	}
	d.blockRim(p, middle, hollows)
}

func (d *DrawList) blockFace(p Prop, middle physics.Vec) {
	const half = tileSize / 2
	rng, foot := paint.RandAt(middle), paint.Upright(middle).Translate(0, half)
	whole := d.pick(p, &rng)
	face := whole.Crop(physics.V(-half, -faceHeight), physics.V(half, whole.Bounds.Max.Y))
	d.Standing.SetDepth(rockFaceDepth + foot.Origin.Y)
	d.Standing.Draw(&face, foot, p.Material)
	corner := d.Atlas.Sprite(p.look.Block.Corner)
	for _, side := range [...]float64{-1, 1} {
		// A face ends where the rock does, and where the rock beside it juts further south.
		ends, juts := !d.Rock.solid(middle.Add(physics.V(side*tileSize, 0))), d.Rock.solid(middle.Add(physics.V(side*tileSize, tileSize)))
		if corner != nil && (ends || juts) {
			d.Standing.SetDepth(rockFaceDepth + foot.Origin.Y + depthBias)
			d.Standing.Draw(corner, foot.Translate(side*(half-0.7*corner.Bounds.Max.X), 0), p.Material)
		}
	}
}

// blockRim lays stones on a tile's top, which sink into its darkness away from the hollows.
func (d *DrawList) blockRim(p Prop, middle physics.Vec, hollows []physics.Rect) {
	const across, faintest, sparse = tileSize / rimStone, 0.11, 0.16
	stones, top := d.Atlas.Sprites(p.look.Block.Rim), paint.Hex(p.look.Block.Top)
	rng := paint.RandAt(middle)
	for i := range int(across * across) {
		at := middle.Add(physics.V(float64(i%across)-(across-1)/2, float64(i/across)-(across-1)/2).Scale(rimStone))
		inside := math.Inf(1)
		for _, hollow := range hollows {
			inside = min(inside, hollow.Distance(at))
		}
		// Every stone draws as many numbers, so that opening a way changes none but those beside it.
		stone, luck, size, aside := rng.Pick(stones), rng.Float(), rng.Range(1.2, 2), physics.V(rng.Range(-0.15, 0.15), rng.Range(-0.15, 0.15))
		switch {
		case inside == 0:
		case inside < rimStone:
			d.Standing.SetDepth(rockRimDepth + at.Y)
			d.Standing.Draw(stone, paint.Upright(at), p.Material)
		case luck < max(1.4-inside/rimWidth, sparse) && !d.LowEffects:
			light := faintest + 0.5*paint.Smoothstep(rimWidth, 0, inside)*(1-0.3*luck)
			d.Standing.SetDepth(rockTopDepth + 1 + light)
			d.Standing.Draw(stone, paint.Upright(at.Add(aside)).Scale(size), p.Material.BlendTo(top, 1-light))
		}
	}
}

// cornersOf returns a rectangle as [paint.Batch.DrawQuad] takes it.
func cornersOf(r physics.Rect) [4]physics.Vec {
	return [4]physics.Vec{r.Min, physics.V(r.Max.X, r.Min.Y), physics.V(r.Min.X, r.Max.Y), r.Max}
}
