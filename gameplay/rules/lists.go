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
	wares := slices.DeleteFunc(slices.Clone(trader.Wares), func(ware content.Ware) bool { return ware.After != "" && !keys.Has(ware.After) })
	if tome, stocked := s.Portal.Ware(keys); stocked && trader.SellsTome {
		return slices.Insert(wares, 0, tome)
	}
	return wares
}
