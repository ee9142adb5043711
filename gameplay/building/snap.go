package building

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// snapRange is the farthest that a ghost jumps to meet a neighbour.
const snapRange = 0.8

// Snap returns where a ghost stands once its nearest corner has met that of a
// wall or floor nearby. With none near it stays where it is.
func (c Context) Snap(ghost *entity.Thing) physics.Vec {
	best, nearest := ghost.At, snapRange
	for _, theirs := range c.cornersRound(ghost.At) {
		for _, ours := range corners(c.Content, ghost) {
			moved := *ghost
			moved.At = ghost.At.Add(theirs.Sub(ours))
			if gap := ours.Dist(theirs); gap < nearest && c.fits(&moved).Empty() {
				best, nearest = moved.At, gap
			}
		}
	}
	return best
}

// cornerNear returns the nearest corner of a wall or floor within a distance of a place, or else the place.
func (c Context) cornerNear(at physics.Vec, within float64) (nearest physics.Vec, found bool) {
	nearest = at
	for _, corner := range c.cornersRound(at) {
		if gap := corner.Dist(at); gap < within {
			nearest, within, found = corner, gap, true
		}
	}
	return nearest, found
}

// joined reports whether a ghost has a corner on that of a wall or floor.
func (c Context) joined(ghost *entity.Thing) bool {
	return slices.ContainsFunc(corners(c.Content, ghost), func(ours physics.Vec) bool {
		_, met := c.cornerNear(ours, joint)
		return met
	})
}

func (c Context) cornersRound(at physics.Vec) (all []physics.Vec) {
	for _, other := range c.touching(physics.Circle(at, 2+snapRange), physics.Piece|physics.Wall|physics.PieceNonsolid) {
		all = append(all, corners(c.Content, other)...)
	}
	return all
}

func corners(defs *content.Registry, t *entity.Thing) []physics.Vec {
	kind := defs.KindOf(t)
	along, across := physics.Heading(t.Yaw).Scale(kind.Half().X), t.Front().Scale(kind.Half().Y)
	left, right := t.At.Sub(along), t.At.Add(along)
	switch {
	case kind.Barrier():
		return []physics.Vec{left, right}
	case kind.Floor, kind.Roof:
		return []physics.Vec{left.Sub(across), left.Add(across), right.Sub(across), right.Add(across)}
	}
	return nil
}
