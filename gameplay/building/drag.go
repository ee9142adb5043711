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

// Row returns the first wall and the drag of the row that a builder means, who pressed at one place
// with a ghost showing and now points at another. The row runs along whichever of the ghost's two
// axes is nearer to that way. It begins at the nearest corner of a wall or floor, unless snap is off.
func (c Context) Row(ghost entity.Thing, pressed, now physics.Vec, snap bool) (first entity.Thing, drag physics.Vec) {
	half, way := c.Content.KindOf(&ghost).Half().X, now.Sub(pressed)
	local := way.Rotate(-ghost.Yaw)
	turns := math.Abs(local.Y) > max(math.Abs(local.X), half)
	start, cornered := pressed, false
	if snap {
		start, cornered = c.cornerNear(pressed, half+snapRange)
	}
	if turns {
		ghost.Yaw = math.Remainder(ghost.Yaw+math.Pi/2, 2*math.Pi)
	} else if !cornered || math.Abs(local.X) < half || c.joined(&ghost) {
		return ghost, way
	}
	along := physics.Heading(ghost.Yaw)
	along = along.Scale(math.Copysign(1, along.Dot(way)))
	ghost.At = start.Add(along.Scale(half))
	return ghost, along.Scale(max(along.Dot(now.Sub(start))-float64(2*half), 0))
}

// Dragged returns the ghosts that a drag lays out, beginning with the first. Walls make a row
// along their own length. Floors, roofs and crops fill a rectangle. Any other piece stays alone.
func Dragged(defs *content.Registry, first entity.Thing, drag physics.Vec) []entity.Thing {
	kind := defs.KindOf(&first)
	if !Drags(kind) {
		return []entity.Thing{first}
	}
	pitch := physics.V(max(kind.Size[0], 2*kind.Radius+joint), max(kind.Size[1], 2*kind.Radius+joint))
	local := drag.Limit(2 * DragReach).Rotate(-first.Yaw)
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
