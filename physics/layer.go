package physics

import (
	"fmt"
	"strings"
)

// Layer is a set of kinds of collider. A query names the set that it wants to meet.
type Layer uint16

// The layers.
const (
	Static        Layer = 1 << iota // trees, rocks and whatever else the land itself holds
	Piece                           // built pieces that block the way
	PieceNonsolid                   // built pieces that take up room but can be walked through
	Creature
	Player
	Item
	Wall // walls and shut doors, built or ruined, which stop a reaching hand as well

	// Solid is everything that stops a walker.
	Solid = Static | Piece | Wall
)

var layerNames = [...]string{"static", "piece", "piece_nonsolid", "creature", "player", "item", "wall"}

// String returns the names of the layers in l joined by "|", or "none".
func (l Layer) String() string {
	if l == 0 {
		return "none"
	}
	var names []string
	for bit, name := range layerNames {
		if l&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	if unnamed := l &^ (1<<len(layerNames) - 1); unnamed != 0 {
		names = append(names, fmt.Sprintf("%#x", uint16(unnamed)))
	}
	return strings.Join(names, "|")
}
