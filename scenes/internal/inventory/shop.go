package inventory

import (
	"strconv"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// shop lists a trader's shelf, and below it the player's valuables.
type shop struct{ catalogue }

func (s *shop) layout(u *ui.Context, player local.Player, trader entity.Prefab, r ui.Rect) {
	deals := player.Query().Deals(trader)
	rows := make([]catalogueRow, len(deals))
	for i, deal := range deals {
		rows[i] = catalogueRow{deal.Stack(), strconv.Itoa(deal.Price), deal.Refusal.Empty()}
		if deal.Selling {
			rows[i].detail = "+" + rows[i].detail
		}
	}
	panel, triggered := s.catalogue.layout(u, player, r, rows, func(i int) string {
		if deals[i].Selling {
			return u.Catalog.Say("$ui_sell", text.Count(deals[i].Price))
		}
		return u.Catalog.Say("$ui_buy", text.Count(deals[i].Price))
	})
	deal := deals[s.selected]
	if !deal.Selling {
		itemview.Cost(&u.Canvas, player.Query(), &panel, []entity.Stack{{Item: player.View.Content.Game.Money, Count: deal.Price}})
	}
	hint := panel.CutBottom(2*ui.InkSmall.LineHeight(), 0)
	u.Paragraph(&hint, u.Catalog.Say("$ui_shop_about"), ui.InkSmall, 0)
	if triggered {
		player.Do(deal.Intent())
	}
}
