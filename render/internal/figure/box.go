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
	headboard         = paint.Must("piece/box/bed-head")
	feed              = paint.Must("piece/box/trough-feed")
)

// rim is how far a drawing's outline reaches past the edge that it marks.
const rim = 0.035

func furniture(name string) drawer {
	b := newBox(name)
	return func(s *Stage, p Prop) {
		s.underBox(p.outline())
		s.box(b, p.outline(), p.Ink)
	}
}

func trough(s *Stage, p Prop) {
	s.underBox(p.outline())
	top := s.box(troughBox, p.outline(), p.Ink)
	if p.Lit {
		s.Standing.Draw(feed, top, p.Ink)
	}
}

func bed(s *Stage, p Prop) {
	shape := p.outline()
	head := paint.Plane{Origin: p.At.Sub(p.Front().Scale(shape.Half.Y)), X: shape.Axis.Scale(p.Scale()), Y: physics.V(0, 1)}
	s.underBox(shape)
	if head.Origin.Y <= p.At.Y {
		s.Standing.Draw(headboard, head, p.Ink)
	}
	s.box(bedBox, shape, p.Ink)
	if head.Origin.Y > p.At.Y {
		s.Standing.Draw(headboard, head, p.Ink)
	}
	// A rail along its top is all that shows of the headboard seen end-on.
	if math.Abs(shape.Axis.X) < 0.5 {
		s.beam(head.At(-0.6, -0.55), head.At(0.6, -0.55), 1, p.Ink)
	}
}

// underBox casts a box's shadow and sets its depth.
func (s *Stage) underBox(shape physics.Shape) {
	s.shade(paint.Lying(shape.Center, shape.Axis.Angle()).Stretch(shape.Half.X+0.28, shape.Half.Y+0.28))
	s.Standing.Depth(shape.Center.Y)
}

// box draws the faces at the current depth and returns the plane of the top.
func (s *Stage) box(b box, shape physics.Shape, ink paint.Ink) paint.Plane {
	along, out := shape.Axis.Scale(shape.Half.X), shape.Axis.Perp().Scale(shape.Half.Y)
	// The far faces show between the legs, so they are drawn too, and first.
	for _, near := range [...]float64{-1, 1} {
		s.face(b.side, shape.Center, along.Scale(near*math.Copysign(1, along.Y)), out, ink)
		front, toward := b.front, out.Scale(near*math.Copysign(1, out.Y))
		if toward != out {
			front = b.back
		}
		s.face(front, shape.Center, toward, along, ink)
	}
	size := b.top.Size()
	top := paint.Plane{
		Origin: paint.Raise(shape.Center, -b.front.Bounds.Min.Y-rim),
		X:      along.Scale(1 / (size.X/2 - rim)), Y: out.Scale(1 / (size.Y/2 - rim)),
	}
	s.Standing.Draw(b.top, top, ink)
	return top
}

// face stands a sprite on the edge that lies toward from centre and reaches half to each side.
func (s *Stage) face(sprite *paint.Sprite, centre, toward, half physics.Vec, ink paint.Ink) {
	plane := paint.Plane{Origin: centre.Add(toward), X: half.Scale(1 / (sprite.Size().X/2 - rim)), Y: physics.V(0, 1)}
	normal := toward.Unit()
	light := 0.86 + 0.14*normal.Y - 0.16*normal.X
	s.Standing.Draw(sprite, plane, ink.Shade(paint.White.Times(light)))
}
