package building

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// snapRange is the farthest that a ghost jumps to meet a neighbour.
const snapRange = 0.8

// Snap returns where a ghost stands once its nearest corner has met that of a
// wall or floor nearby. With none near it stays where it is.
func (s Context) Snap(ghost *entity.Thing) physics.Vec {
	best, nearest := ghost.At, snapRange
	around := physics.Circle(ghost.At, 2+snapRange)
	for _, other := range s.touching(around, physics.Piece|physics.Wall|physics.PieceNonsolid) {
		for _, theirs := range corners(s.Content, other) {
			for _, ours := range corners(s.Content, ghost) {
				moved := *ghost
				moved.At = ghost.At.Add(theirs.Sub(ours))
				if gap := ours.Dist(theirs); gap < nearest && s.fits(&moved).Empty() {
					best, nearest = moved.At, gap
				}
			}
		}
	}
	return best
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
