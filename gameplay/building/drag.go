package building

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// DragReach is how far from the builder a row or an area may run, in metres.
const DragReach = 2 * content.BuildReach

// Drags reports whether a kind of piece is built in rows or areas.
func Drags(kind *content.ThingKind) bool {
	return kind.Wall || kind.Floor || kind.Roof || kind.Pickable
}

// Dragged returns the ghosts that a drag lays out, beginning with the first. Walls make a row
// along whichever of their two axes is nearer to the drag, from one end of the first. Floors,
// roofs and crops fill a rectangle. Any other piece stays alone.
func Dragged(defs *content.Registry, first entity.Thing, drag physics.Vec) []entity.Thing {
	kind := defs.KindOf(&first)
	if !Drags(kind) {
		return []entity.Thing{first}
	}
	pitch := physics.V(max(kind.Size[0], 2*kind.Radius+joint), max(kind.Size[1], 2*kind.Radius+joint))
	local := drag.Limit(2 * DragReach).Rotate(-first.Yaw)
	if kind.Wall && math.Abs(local.Y) > max(math.Abs(local.X), pitch.X/2) {
		// The row turns about the end of the first wall that the drag leans toward.
		pivot := physics.V(math.Copysign(pitch.X/2, local.X), math.Copysign(pitch.X/2, local.Y))
		first.At, first.Yaw, local = first.At.Add(pivot.Rotate(first.Yaw)), math.Mod(first.Yaw+math.Pi/2, 2*math.Pi), physics.V(local.Y-pivot.Y, 0)
	}
	across, down := math.Round(local.X/pitch.X), math.Round(local.Y/pitch.Y)
	if kind.Wall {
		down = 0
	}
	var ghosts []entity.Thing
	for y := 0.0; y <= math.Abs(down); y++ {
		for x := 0.0; x <= math.Abs(across) && len(ghosts) < maxDragged; x++ {
			ghost := first
			ghost.At = first.At.Add(physics.V(math.Copysign(x, across)*pitch.X, math.Copysign(y, down)*pitch.Y).Rotate(first.Yaw))
			ghosts = append(ghosts, ghost)
		}
	}
	return ghosts
}

// maxDragged bounds the pieces of one drag.
const maxDragged = 100
