package figure

import (
	"cmp"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// outlineWidth is how far a drawing's outline reaches past the edge that it marks.
const outlineWidth = 0.035

// furniture is put together from its faces, so that it stands on its collider at any yaw.
func (d *DrawList) furniture(p Prop) {
	shape, headboard := d.Content.Outline(p.Thing), d.Atlas.Sprite(p.look.Box.Headboard)
	if shape.Radius > 0 {
		shape = physics.Box(p.At, physics.V(shape.Radius, shape.Radius), p.Yaw)
	}
	head := paint.Transform{Origin: p.At.Sub(p.Front().Scale(shape.Half.Y)), X: shape.Axis.Scale(p.Scale()), Y: physics.V(0, 1)}
	d.boxShadow(shape)
	if d.drawnKind(p.Thing).Wall {
		d.boxWall(p, shape)
		return
	}
	if headboard != nil && head.Origin.Y <= p.At.Y {
		d.Standing.Draw(headboard, head, p.Material)
	}
	top := d.box(p.look.Box, shape, p.Material)
	if filling := d.Atlas.Sprite(p.look.Box.Filling); filling != nil && p.Lit {
		d.Standing.Draw(filling, top, p.Material.WithTint(paint.Tint{}))
	}
	if headboard != nil && head.Origin.Y > p.At.Y {
		d.Standing.Draw(headboard, head, p.Material)
	}
	// A rail along its top is all that shows of the headboard seen end-on.
	if headboard != nil && math.Abs(shape.Axis.X) < 0.5 {
		rail, arm := paint.Raise(head.Origin, -0.62*headboard.Bounds.Min.Y), shape.Axis.Scale(shape.Half.X+outlineWidth)
		d.beam(rail.Sub(arm), rail.Add(arm), 1, p.Material)
	}
}

// boxWall draws a closed box that turns faint while it hides someone.
func (d *DrawList) boxWall(p Prop, shape physics.Shape) {
	const hidesAside = 0.6
	// A wall that runs away from the camera hides nobody.
	hides := (1 - d.occluderOpacity(p.At, shape.Half.X+hidesAside, d.boxHeight(p.look.Box)+shape.Half.Y)) * math.Abs(shape.Axis.X)
	material := p.Material.Fade(1 - hides)
	d.faces(p.look.Box, shape, nearFaces, material)
	d.lid(p.look.Box, shape, material)
}

// boxShadow casts a box's shadow and sets its depth.
func (d *DrawList) boxShadow(shape physics.Shape) {
	d.shadow(paint.OnGround(shape.Center, shape.Axis.Angle()).ScaleXY(shape.Half.X+0.28, shape.Half.Y+0.28))
	d.Standing.SetDepth(shape.Center.Y)
}

// The two halves of a box's faces, as the sign of their y.
const (
	farFaces  = -1
	nearFaces = 1
)

// box draws a box at the current depth and returns the transform of its top.
func (d *DrawList) box(b *content.BoxLook, shape physics.Shape, material paint.Material) paint.Transform {
	// The far faces show between the legs, so they are drawn too, and first.
	d.faces(b, shape, farFaces, material)
	d.faces(b, shape, nearFaces, material)
	return d.lid(b, shape, material)
}

// faces draws the two faces of one half of a box.
func (d *DrawList) faces(b *content.BoxLook, shape physics.Shape, half float64, material paint.Material) {
	along, out := shape.Axis.Scale(shape.Half.X), shape.Axis.Perp().Scale(shape.Half.Y)
	d.face(b.Side, shape.Center, along.Scale(half*math.Copysign(1, along.Y)), out, material)
	front, toward := b.Front, out.Scale(half*math.Copysign(1, out.Y))
	if toward != out {
		front = cmp.Or(b.Back, b.Front)
	}
	d.face(front, shape.Center, toward, along, material)
}

// lid draws the top of a box and returns its transform.
func (d *DrawList) lid(b *content.BoxLook, shape physics.Shape, material paint.Material) paint.Transform {
	sprite := d.Atlas.Sprite(b.Top)
	size := sprite.Size()
	top := paint.Transform{
		Origin: paint.Raise(shape.Center, d.boxHeight(b)),
		X:      shape.Axis.Scale(shape.Half.X / (size.X/2 - outlineWidth)),
		Y:      shape.Axis.Perp().Scale(shape.Half.Y / (size.Y/2 - outlineWidth)),
	}
	d.Standing.Draw(sprite, top, material)
	return top
}

func (d *DrawList) boxHeight(b *content.BoxLook) float64 {
	return -d.Atlas.Sprite(b.Front).Bounds.Min.Y - outlineWidth
}

// face stands a picture on the edge that lies toward from centre and reaches half to each side.
func (d *DrawList) face(picture content.Picture, centre, toward, half physics.Vec, material paint.Material) {
	sprite := d.Atlas.Sprite(picture)
	xf := paint.Transform{Origin: centre.Add(toward), X: half.Scale(1 / (sprite.Size().X/2 - outlineWidth)), Y: physics.V(0, 1)}
	normal := toward.Unit()
	light := 0.86 + 0.14*normal.Y - 0.16*normal.X
	d.Standing.Draw(sprite, xf, material.Multiply(paint.White.Times(light)))
}
