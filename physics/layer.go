package physics

// Layer is a set of kinds of collider. A query names the set that it wants to meet.
type Layer uint16

// The layers.
const (
	Static        Layer = 1 << iota // trees, rocks and whatever else the land itself holds
	Piece                           // built pieces that block the way
	PieceNonsolid                   // built pieces that take up room but can be walked through
	Body                            // players and creatures, which are in no Space
	Item
	Wall // walls and shut doors, built or ruined, which stop a reaching hand as well

	// Solid is everything that stops a walker.
	Solid = Static | Piece | Wall
)
