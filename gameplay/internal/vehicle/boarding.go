package vehicle

// In metres.
const (
	// boardingRange is how near a tame must be to its owner to come aboard.
	boardingRange = 12
	// callingRange is how near its owner must stand for a tame to leave a boat.
	callingRange = 30
)

// Boards reports whether a tame, this far from its owner, goes aboard with them.
func Boards(following, carriedOwner bool, gap float64) bool {
	return (following || carriedOwner) && gap <= boardingRange
}

// FollowsAshore reports whether a tame leaves its boat for an owner who is this
// far away. It does not jump in after one who is still at sea.
func FollowsAshore(following, ownerOnLand bool, gap float64) bool {
	return following && ownerOnLand && gap <= callingRange
}
