package movement

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// InReach reports whether a body of the given radius at p can use a target:
// it is near enough, and no wall but the target itself stands between them.
func InReach(space *physics.Space, p physics.Vec, radius float64, target entity.ID, outline physics.Shape) bool {
	if outline.Distance(p) > content.Reach+radius-content.PlayerRadius {
		return false
	}
	// The nearest point of a wall may be a joint that its neighbour covers.
	for _, spot := range [...]physics.Vec{outline.Center, outline.Closest(p)} {
		if _, blocked := space.Raycast(p, spot, physics.Wall, uint64(target)); !blocked {
			return true
		}
	}
	return false
}
