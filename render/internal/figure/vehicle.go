package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	raftLogs = paint.Must("piece/vehicle/raft")
	hull     = paint.Must("piece/vehicle/hull")
	deck     = paint.Must("piece/vehicle/deck")
	prow     = paint.Must("piece/vehicle/prow")
	stern    = paint.Must("piece/vehicle/stern")
	sail     = paint.Must("piece/vehicle/sail")
	wheel    = paint.Must("piece/vehicle/wheel")
	cartSide = paint.Must("piece/vehicle/cart-side")
	cartBox  = box{top: paint.Must("piece/vehicle/cart-top"), front: cartSide, back: cartSide, side: cartSide}
)

func (s *Stage) cart(b Body) {
	const axleHeight, track = 0.34, 0.52
	ahead := physics.Heading(b.Facing)
	across := ahead.Perp().Scale(math.Copysign(track, ahead.X))
	bed := physics.Box(paint.Raise(b.At, axleHeight), physics.V(0.6, 0.45), b.Facing)
	roll := func(hub physics.Vec) {
		s.Standing.Draw(wheel, panel(hub, ahead).Turn(physics.Vec{}, math.Copysign(b.phase/2, ahead.X)), b.Ink)
	}
	s.underBox(physics.Box(b.At, bed.Half, b.Facing))
	roll(bed.Center.Sub(across))
	for _, side := range [...]float64{-0.65, 0.65} {
		root := bed.Center.Add(across.Scale(side))
		s.beam(root, root.Add(ahead.Scale(1.4)), 0.7, b.Ink)
	}
	s.box(cartBox, bed, b.Ink)
	roll(bed.Center.Add(across))
}

// afloat sets the depth of a boat below that of anyone on board, and returns
// the plane of its waterline.
func (s *Stage) afloat(b Body, length float64) paint.Plane {
	water := paint.Lying(paint.Raise(b.At, 0.03*math.Sin(s.Seconds*1.7)), b.Facing)
	s.shade(water.Stretch(length*1.1, length*0.7))
	s.wake(water.Stretch(length*0.85, length*0.55), 0.25+0.2*b.effort)
	s.churn(b, water, length)
	s.Standing.Depth(b.At.Y - length)
	return water
}

func (s *Stage) raft(b Body) {
	plane := s.afloat(b, 1.3)
	s.Standing.Draw(raftLogs, plane, b.Ink.Shade(paint.White.Times(0.55)))
	plane.Origin.Y -= 0.14
	s.Standing.Draw(raftLogs, plane, b.Ink)
	s.mast(b, plane.At(0.7, 0), 0.8)
}

func (s *Stage) karve(b Body) {
	const strakes, freeboard, size = 4, 0.42, 1.25
	plane := s.afloat(b, 2).Scale(size)
	for i := range strakes {
		t := float64(i) / strakes
		s.Standing.Draw(hull, plane.Scale(0.88+0.12*t), b.Ink.Shade(paint.White.Times(0.7+0.3*t)))
		plane.Origin.Y -= freeboard / strakes
	}
	s.Standing.Draw(deck, plane, b.Ink)
	near := math.Copysign(1, plane.Y.Y)
	for _, x := range [...]float64{-0.75, -0.38, 0, 0.38, 0.75} {
		at := plane.At(x, near*(0.76-0.24*x*x))
		s.Standing.Draw(roundShield, panel(paint.Raise(at, -0.12), plane.X), b.Ink)
	}
	s.stand(stern, b.facing(plane.At(-1.55, 0)), b.Ink)
	s.stand(prow, b.facing(plane.At(1.62, 0)), b.Ink)
	s.mast(b, plane.At(0.6, 0), 1.25)
}

// mast raises a sail, braced so that some of it always shows. It turns faint
// when it would hide the crew.
func (s *Stage) mast(b Body, foot physics.Vec, size float64) {
	const height = 2.85
	yard := physics.Heading(b.Facing).Perp()
	yard = splay(yard)
	plane := panel(foot, physics.V(yard.X, yard.Y*0.35).Unit()).Scale(size)
	s.Standing.Depth(foot.Y)
	s.beam(foot, paint.Raise(foot, height*size), 0.9, b.Ink)
	s.Standing.Draw(sail, plane, b.Ink.Fade(s.clearance(foot, 1.5*size, height*size)))
}
