package rules

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/worldkey"
)

// Pieces lists all that the hammer can build in a world with these keys.
func (s *Set) Pieces(keys worldkey.Set) []content.Piece {
	return slices.Concat(content.Pieces(), s.Bond.Pieces(keys))
}

// Shelf lists all that Haldor sells in a world with these keys.
func (s *Set) Shelf(keys worldkey.Set) []content.Ware {
	if tome, stocked := s.Portal.Ware(keys); stocked {
		return append([]content.Ware{tome}, content.Wares()...)
	}
	return content.Wares()
}
