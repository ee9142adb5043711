package itemview

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

var tabNames = map[content.Tab]text.Key{
	content.TabMisc: "$ui_tab_misc", content.TabCrafting: "$ui_tab_crafting",
	content.TabBuilding: "$ui_tab_building", content.TabFurniture: "$ui_tab_furniture",
}

// TabName names a page of the hammer's menu.
func TabName(tab content.Tab) text.Message { return text.Say(tabNames[tab]) }

// PieceIcon draws a piece, or a bond stone in its own colour.
func PieceIcon(c *ui.Canvas, r ui.Rect, piece content.Piece, tint ui.Colour) {
	if piece.Model == "" {
		c.PieceIcon(r, piece.Prefab, tint)
		return
	}
	tint.RGB = uint32(piece.Tint)
	c.ColouredBox(r.Inset(-10, -10), ui.SoftShadow, tint.Faded(0.3))
	c.BondStoneIcon(r, piece.Model, tint)
}
