package figure

import "hearthbond/physics"

// Open reports whether a point has no block on it, and is joined to a player or a town door below ground.
func (r *Rock) Open(p physics.Vec) bool {
	tile := r.at(p)
	return tile != nil && *tile == reached
}
