package hud

import (
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

const (
	buffHeight = 44
	buffGap    = 3
	// mostBuffCards is how many buffs are named. The rest are tiles, buffsAcross to a row.
	mostBuffCards = 4
	buffsAcross   = 4
)

// layoutBuffs shows every buff. Where the column is too short even for tiles, their rows grow to the left.
func (h *HUD) layoutBuffs(c *ui.Canvas, column ui.Rect) {
	buffs := h.deps.Player.Query().Buffs()
	if h.deps.Player.Query().Laden() {
		buffs = append(buffs, interact.Buff{Title: text.Say("$ui_laden"), Icon: string(c.Content.Game.LadenIcon)})
	}
	rows, cards := max(int(column.H/(buffHeight+buffGap)), 1), min(len(buffs), mostBuffCards)
	for cards > 0 && len(buffs)-cards > (rows-cards)*buffsAcross {
		cards--
	}
	for _, buff := range buffs[:cards] {
		layoutBuffCard(c, column.CutTop(buffHeight, buffGap), buff)
	}
	tiles, rowsLeft := buffs[cards:], max(rows-cards, 1)
	across := max(buffsAcross, (len(tiles)+rowsLeft-1)/rowsLeft)
	for i, buff := range tiles {
		tile := column.Column(buffsAcross-across+i%across, buffsAcross, buffGap)
		layoutBuffTile(c, tile.TopLeft(tile.W, buffHeight).Moved(0, float64(i/across)*(buffHeight+buffGap)), buff)
	}
}

func layoutBuffCard(c *ui.Canvas, card ui.Rect, buff interact.Buff) {
	c.Box(card, ui.Card)
	card = card.Inset(8, 2)
	c.Icon(card.CutLeft(32, 6), buff.Icon, ui.White)
	if buff.Left > 0 {
		c.Label(card.CutBottom(16, 0), c.Catalog.Words(text.Duration(buff.Left)), ui.Heading.Sized(14).Coloured(ui.Magic))
	}
	c.Label(card, c.Catalog.Words(buff.Title), ui.Heading.Sized(15))
}

func layoutBuffTile(c *ui.Canvas, tile ui.Rect, buff interact.Buff) {
	c.Box(tile, ui.Card)
	tile = tile.Inset(2, 3)
	if buff.Left > 0 {
		c.Label(tile.CutBottom(14, -3), c.Catalog.Words(text.Duration(buff.Left)), ui.Count.Sized(13).Coloured(ui.Magic).Aligned(ui.Centre))
	}
	c.Icon(tile, buff.Icon, ui.White)
}
