package figure

import (
	"cmp"
	"math"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	blot    = paint.MustFind("fx/face/blot")
	stripe  = paint.MustFind("fx/face/stripe")
	star    = paint.MustFind("fx/face/star")
	pannier = paint.MustFind("piece/farm/pannier")

	happyEye  = paint.MustFind("fx/face/happy")
	closedEye = paint.MustFind("fx/face/asleep")
	moodEyes  = [...]*paint.Sprite{
		creature.MoodContent: paint.MustFind("fx/face/content"),
		creature.MoodHungry:  paint.MustFind("fx/face/hungry"),
		creature.MoodAfraid:  paint.MustFind("fx/face/afraid"),
	}

	// collars are the colours that tell the temperaments apart. A Steady tame's is as it is drawn.
	collars = map[entity.Temperament]entity.Tint{entity.Rider: 0x3f86d8, entity.Ornery: 0x3a3440, entity.Pudgy: 0xf0c040}
)

// quirks returns the factors on the size and the colours of an animal that can be tamed. They follow from
// its ID, so that even two of one coat and one litter differ.
func quirks(kind *content.CreatureKind, id entity.ID) (size float64, shade paint.Colour) {
	if kind.Tameable == nil || id == 0 {
		return 1, paint.White
	}
	// Multiples of an irrational number keep neighbours far apart.
	spread := func(step float64) float64 { return 2*math.Mod(float64(id%4096)*step, 1) - 1 }
	warmth := float32(0.05 * spread(math.Sqrt2))
	return 1 + 0.05*spread(math.E), paint.Colour{1 + warmth, 1, 1 - warmth}.Times(1 + 0.11*spread(math.Phi))
}

// girth returns the factor on the width of an animal's trunk.
func girth(care entity.Care) float64 {
	if care.Temperament == entity.Pudgy {
		return 1.12
	}
	return 1
}

// coat is an animal's colours, as tints of its drawing.
type coat struct {
	content.Coat
	ground, markings, collar paint.Tint
	shade                    paint.Colour
}

func (d *DrawList) coatOf(b Body) coat {
	kind := d.Content.Creature(b.Prefab)
	if kind == nil {
		return coat{ground: b.Material.Tint(), shade: paint.White}
	}
	shown, drawing := d.Content.Coats(b.Prefab).Find(b.Coat), kind.Look.Drawing
	_, shade := quirks(kind, b.ID)
	return coat{
		shown, d.Atlas.Tint(cmp.Or(shown.Colour, kind.Tint), drawing), d.Atlas.Tint(shown.Markings, drawing), d.Atlas.Tint(collars[b.Care.Temperament], ""), shade,
	}
}

func (c *coat) material(joint string, b Body) paint.Material {
	switch {
	case joint == "saddle":
		return b.Material.WithTint(paint.Tint{})
	case joint == "collar":
		return b.Material.WithTint(c.collar)
	case c.Pattern == content.PatternPoints && (joint == "tail" || strings.HasPrefix(joint, "leg")):
		return b.Material.WithTint(c.markings)
	}
	return b.Material.WithTint(c.ground).Multiply(c.shade)
}

// drawMarkings lays a pattern on the middle of a trunk, and so fits any drawing. No two animals have theirs quite alike.
func (c *coat) drawMarkings(batch *paint.Batch, b Body, trunk *paint.Sprite, xf paint.Transform) {
	size, rng := trunk.Size(), paint.RandAt(physics.V(float64(b.ID%1024), 7))
	ink := b.Material.WithTint(paint.Tint{}).Multiply(paint.Hex(c.Markings))
	// mark takes a place in the trunk from -1 to 1 each way, and a size as a share of its height.
	mark := func(shape *paint.Sprite, at physics.Vec, width, height float64) {
		place := xf.Translate(trunk.Pivot.X+0.33*size.X*at.X, trunk.Pivot.Y+0.25*size.Y*at.Y)
		batch.Draw(shape, place.ScaleXY(width*size.Y/shape.Size().X, height*size.Y/shape.Size().Y), ink)
	}
	switch c.Pattern {
	case content.PatternSpots:
		const count, goldenAngle = 9, 2.4
		turn := rng.Range(0, 7)
		for i := range count {
			across := rng.Range(0.11, 0.18)
			mark(blot, physics.Heading(turn+goldenAngle*float64(i)).Scale(math.Sqrt((float64(i)+0.5)/count)), across, across)
		}
	case content.PatternPatches:
		for i := range 3 {
			across := rng.Range(0.26, 0.38)
			mark(blot, physics.V(0.7*float64(i-1), rng.Range(-0.5, 0.3)), across*1.15, across)
		}
	case content.PatternStripes:
		for i := range 5 {
			x := 0.45 * float64(i-2)
			mark(stripe, physics.V(x, rng.Range(-0.2, 0.1)), 0.12, 0.62-0.3*x*x)
		}
	case content.PatternMantle:
		for _, depth := range [...]float64{0.3, 0.38, 0.46} {
			back := trunk.Rows(0, depth)
			batch.Draw(&back, xf, b.Material.WithTint(c.markings).Fade(0.6))
		}
	case content.PatternSolid, content.PatternPoints:
	}
}

// drawEyes draws an animal's eye, or from the front both, as its mood has them.
func drawEyes(batch *paint.Batch, r *rig, b Body, eye *paint.Sprite, xf paint.Transform) {
	const drawnFor = 0.125 // the width of the eye that the moods are drawn for, in metres
	mood, material := moodEyes[creature.MoodOf(b.Actor)], b.Material.WithTint(paint.Tint{})
	switch b.Act {
	case entity.Sleeping:
		mood = closedEye
	case entity.Petted, entity.Greeting, entity.Playing:
		mood = happyEye
	default:
	}
	draw := func(xf paint.Transform, noseward float64) {
		if mood == nil {
			batch.Draw(eye, xf, material)
			return
		}
		middle, size := eye.Bounds.Min.Lerp(eye.Bounds.Max, 0.5), eye.Size().X/drawnFor
		batch.Draw(mood, xf.Translate(middle.X, middle.Y).ScaleXY(noseward*size, size), material)
	}
	if r.aspect == fromSide {
		draw(xf, 1)
	} else {
		draw(xf, -1)
		draw(xf.ScaleXY(-1, 1), -1)
	}
}

func drawPanniers(batch *paint.Batch, r *rig, b Body, trunk paint.Transform) {
	size, material := r.body.Size(), b.Material.WithTint(paint.Tint{})
	hang := func(across float64) {
		batch.Draw(pannier, trunk.Translate(r.body.Pivot.X+across*size.X, r.body.Pivot.Y).Scale(size.Y*0.75), material)
	}
	if r.aspect == fromSide {
		hang(-0.28)
	} else {
		hang(-0.5)
		hang(0.5)
	}
}

// stars shows an animal's stars over its back.
func (d *DrawList) stars(b Body, height float64) {
	const apart, size = 0.27, 0.62
	count := min(b.Stars, entity.MaxStars)
	if b.Driver != 0 {
		return
	}
	for i := range count {
		at := paint.Raise(b.At, height+0.14).Add(physics.V(apart*(float64(i)-float64(count-1)/2), 0))
		d.Unlit.Draw(star, paint.Upright(at).Scale(size), paint.Plain)
	}
}
