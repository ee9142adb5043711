package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	stakes       = sprites("piece/wall/stake-", "a", "b", "c")
	wallStones   = sprites("piece/wall/stone-", "a", "b", "c", "d", "e")
	doorPost     = paint.Must("piece/wall/doorpost")
	fencePost    = paint.Must("piece/wall/fencepost")
	doorLeaf     = paint.Must("piece/timber/door")
	gateLeaf     = paint.Must("piece/timber/gate")
	rottenBoards = paint.Must("piece/timber/floor-rotten")
	floorboards  = paint.Must("piece/timber/floor")
)

// palisade builds a wall from stakes. Each stands on its own foot at its own
// depth, so the wall agrees with its collider and sorts rightly at any yaw.
func palisade(s *Stage, p Prop) {
	const count, hidesBehind, hidesAside = 7, 1.5, 1.3
	shape, dice := p.outline(), paint.DiceAt(p.At)
	from, to := ends(shape, 0)
	s.underWall(shape)
	for i := range count {
		foot := from.Lerp(to, (float64(i)+0.5)/count)
		// A wall that runs away from the camera hides nobody.
		opacity := 1 - (1-s.clearance(foot, hidesAside, hidesBehind))*math.Abs(shape.Axis.X)
		plane, ink := paint.Upright(foot).Scale(p.Scale()), p.Ink.Fade(opacity)
		if p.Weathered {
			plane, ink = plane.Stretch(1, dice.Between(0.68, 1.02)).Lean(dice.Between(-0.06, 0.06)), ink.Drain(0.35)
		}
		s.stand(dice.Pick(stakes), plane, ink)
	}
}

// ruinWall lays stones in courses, each over a joint of the one below. It is too low to hide anyone.
func ruinWall(s *Stage, p Prop) {
	const perCourse, courses, rise, fallen = 4, 3, 0.33, 0.45
	shape, dice := p.outline(), paint.DiceAt(p.At)
	from, to := ends(shape, 0)
	s.underWall(shape)
	for course := range courses {
		for i := range perCourse - course/2 {
			if course == courses-1 && dice.Roll() < fallen {
				continue
			}
			foot := from.Lerp(to, (float64(i)+0.3+float64(course)*0.4)/perCourse)
			// A stone must cover both of those that it rests on.
			s.Standing.Depth(foot.Y + float64(course)*(0.26*math.Abs(shape.Axis.Y)+sliver))
			plane := paint.Upright(foot).Scale(p.Scale()).Move(dice.Between(-0.04, 0.04), -rise*float64(course))
			s.Standing.Draw(dice.Pick(wallStones), plane, p.Ink)
		}
	}
}

func fence(s *Stage, p Prop) {
	from, to := ends(p.outline(), 0)
	s.underWall(p.outline())
	s.stand(fencePost, paint.Upright(from), p.Ink)
	s.stand(fencePost, paint.Upright(to), p.Ink)
	s.Standing.Depth(p.At.Y - sliver)
	for _, height := range [...]float64{0.25, 0.62} {
		s.beam(paint.Raise(from, height), paint.Raise(to, height), 0.9, p.Ink)
	}
}

// sliver is a difference of depth that only settles ties.
const sliver = 0.01

func gate(s *Stage, p Prop) { s.hinged(p, fencePost, gateLeaf) }

func door(s *Stage, p Prop) {
	const lintelHeight = 1.5
	left, right := s.hinged(p, doorPost, doorLeaf)
	s.Standing.Depth(max(left.Y, right.Y))
	over := right.Sub(left).Scale(0.12)
	s.beam(paint.Raise(left.Sub(over), lintelHeight), paint.Raise(right.Add(over), lintelHeight), 1.4, p.Ink)
}

// hinged hangs a leaf between two posts, and returns their feet.
func (s *Stage) hinged(p Prop, post, leaf *paint.Sprite) (left, right physics.Vec) {
	const inset, openAngle = 0.14, -1.9
	left, right = ends(p.outline(), inset)
	span := right.Sub(left)
	if p.Open {
		span = span.Rotate(openAngle).Scale(0.8)
	} else {
		s.underWall(p.outline())
	}
	middle, height := left.Add(span.Scale(0.5)), -leaf.Bounds.Min.Y-rim
	ink := p.Ink.Fade(s.clearance(middle, 1.3, height+0.2))
	s.Standing.Depth(middle.Y - sliver)
	s.Standing.Draw(leaf, paint.Plane{Origin: middle, X: span.Scale(1 / leaf.Size().X), Y: physics.V(0, 1)}, ink)
	// Its top edge is all that shows of a leaf seen end-on.
	s.beam(paint.Raise(left, height), paint.Raise(left.Add(span), height), 1, ink)
	s.stand(post, paint.Upright(left), p.Ink)
	s.stand(post, paint.Upright(right), p.Ink)
	return left, right
}

func floor(s *Stage, p Prop) {
	boards, plane := floorboards, paint.Lying(p.At, p.Yaw).Scale(p.Scale())
	if p.Weathered {
		dice := paint.DiceAt(p.At)
		boards, plane = rottenBoards, plane.Stretch(math.Copysign(1, dice.Roll()-0.5), math.Copysign(1, dice.Roll()-0.5))
		s.wear(p.At, 2)
	}
	s.Floor.Depth(floorboardDepth)
	s.Floor.Draw(boards, plane, p.Ink)
}

func (s *Stage) underWall(shape physics.Shape) {
	s.shade(paint.Lying(shape.Center.Add(physics.V(0, 0.1)), shape.Axis.Angle()).Stretch(shape.Half.X*1.2, shape.Half.Y+0.22))
}

// ends returns the two ends of a box's middle line, each drawn in by inset.
func ends(shape physics.Shape, inset float64) (from, to physics.Vec) {
	arm := shape.Axis.Scale(shape.Half.X - inset)
	return shape.Center.Sub(arm), shape.Center.Add(arm)
}
