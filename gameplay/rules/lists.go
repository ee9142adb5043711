package rules

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/worldkey"
)

// Pieces lists all that the hammer can build in a world with these keys.
func (s *Set) Pieces(defs *content.Registry, keys worldkey.Set) []content.Piece {
	return slices.Concat(defs.Pieces(), s.Bond.Pieces(defs, keys))
}

// Wares lists all that a trader sells in a world with these keys.
func (s *Set) Wares(trader *content.Trader, keys worldkey.Set) []content.Ware {
	if tome, stocked := s.Portal.Ware(keys); stocked && trader.SellsTome {
		return append([]content.Ware{tome}, trader.Wares...)
	}
	return slices.Clone(trader.Wares)
}
