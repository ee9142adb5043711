package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// box is furniture that is put together from its faces, so that it stands on
// its collider at any yaw.
type box struct{ top, front, back, side *paint.Sprite }

func newBox(name string) box {
	faces := sprites("piece/box/"+name+"-", "top", "front", "side")
	b := box{top: faces[0], front: faces[1], back: faces[1], side: faces[2]}
	if back, ok := paint.Find("piece/box/" + name + "-back"); ok {
		b.back = &back
	}
	return b
}

var (
	bedBox, troughBox = newBox("bed"), newBox("trough")
	headboard         = paint.MustFind("piece/box/bed-head")
	feed              = paint.MustFind("piece/box/trough-feed")
)

// outlineWidth is how far a drawing's outline reaches past the edge that it marks.
const outlineWidth = 0.035

func furniture(name string) drawFunc {
	b := newBox(name)
	return func(d *DrawList, p Prop) {
		d.boxShadow(d.Content.Outline(p.Thing))
		d.box(b, d.Content.Outline(p.Thing), p.Material)
	}
}

func trough(d *DrawList, p Prop) {
	d.boxShadow(d.Content.Outline(p.Thing))
	top := d.box(troughBox, d.Content.Outline(p.Thing), p.Material)
	if p.Lit {
		d.Standing.Draw(feed, top, p.Material)
	}
}

func bed(d *DrawList, p Prop) {
	shape := d.Content.Outline(p.Thing)
	head := paint.Transform{Origin: p.At.Sub(p.Front().Scale(shape.Half.Y)), X: shape.Axis.Scale(p.Scale()), Y: physics.V(0, 1)}
	d.boxShadow(shape)
	if head.Origin.Y <= p.At.Y {
		d.Standing.Draw(headboard, head, p.Material)
	}
	d.box(bedBox, shape, p.Material)
	if head.Origin.Y > p.At.Y {
		d.Standing.Draw(headboard, head, p.Material)
	}
	// A rail along its top is all that shows of the headboard seen end-on.
	if math.Abs(shape.Axis.X) < 0.5 {
		d.beam(head.Apply(-0.6, -0.55), head.Apply(0.6, -0.55), 1, p.Material)
	}
}

// boxShadow casts a box's shadow and sets its depth.
func (d *DrawList) boxShadow(shape physics.Shape) {
	d.shadow(paint.OnGround(shape.Center, shape.Axis.Angle()).ScaleXY(shape.Half.X+0.28, shape.Half.Y+0.28))
	d.Standing.SetDepth(shape.Center.Y)
}

// box draws the faces at the current depth and returns the transform of the top.
func (d *DrawList) box(b box, shape physics.Shape, material paint.Material) paint.Transform {
	along, out := shape.Axis.Scale(shape.Half.X), shape.Axis.Perp().Scale(shape.Half.Y)
	// The far faces show between the legs, so they are drawn too, and first.
	for _, near := range [...]float64{-1, 1} {
		d.face(b.side, shape.Center, along.Scale(near*math.Copysign(1, along.Y)), out, material)
		front, toward := b.front, out.Scale(near*math.Copysign(1, out.Y))
		if toward != out {
			front = b.back
		}
		d.face(front, shape.Center, toward, along, material)
	}
	size := b.top.Size()
	top := paint.Transform{
		Origin: paint.Raise(shape.Center, -b.front.Bounds.Min.Y-outlineWidth),
		X:      along.Scale(1 / (size.X/2 - outlineWidth)), Y: out.Scale(1 / (size.Y/2 - outlineWidth)),
	}
	d.Standing.Draw(b.top, top, material)
	return top
}

// face stands a sprite on the edge that lies toward from centre and reaches half to each side.
func (d *DrawList) face(sprite *paint.Sprite, centre, toward, half physics.Vec, material paint.Material) {
	xf := paint.Transform{Origin: centre.Add(toward), X: half.Scale(1 / (sprite.Size().X/2 - outlineWidth)), Y: physics.V(0, 1)}
	normal := toward.Unit()
	light := 0.86 + 0.14*normal.Y - 0.16*normal.X
	d.Standing.Draw(sprite, xf, material.Multiply(paint.White.Times(light)))
}
