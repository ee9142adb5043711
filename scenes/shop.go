package scenes

import (
	"slices"
	"strconv"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// shop lists a trader's shelf, and below it the player's valuables.
type shop struct{ catalogue }

func (h *shop) lay(s *Stage, r kit.Rect) {
	eyes := s.play.sight()
	wares := slices.Clone(eyes.Shelf())
	forSale := len(wares)
	var rows []listing
	for _, ware := range wares {
		rows = append(rows, listing{ware.Goods, strconv.Itoa(ware.Price), eyes.Have(content.Coins) >= ware.Price})
	}
	// What has been sold keeps its row, or a second press would buy the ware that took its place.
	for _, item := range s.play.view.Journal.Known {
		if value, have := content.Item(item).Value, eyes.Have(item); value > 0 {
			lot := content.Ware{Goods: core.Stack{Item: item, Count: have}, Price: value * have}
			wares, rows = append(wares, lot), append(rows, listing{lot.Goods, "+" + strconv.Itoa(lot.Price), have > 0})
		}
	}
	note, asked := h.catalogue.lay(s, r, rows, func(i int) string {
		if i < forSale {
			return say("$ui_buy", strconv.Itoa(wares[i].Price))
		}
		return say("$ui_sell", strconv.Itoa(wares[i].Price))
	})
	ware := wares[h.chosen]
	var deal core.Intent = core.Sell{Item: ware.Goods.Item}
	if h.chosen < forSale {
		deal = core.Buy{Item: ware.Goods.Item}
		layCost(s, &note, []core.Stack{{Item: content.Coins, Count: ware.Price}})
	}
	hint := note.CutBottom(2*inkSmall.Leading(), 0)
	s.ui.Paragraph(&hint, say("$ui_shop_about"), inkSmall, 0)
	if asked {
		s.play.conn.Do(deal)
	}
}
