package scenes

import (
	"strconv"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// shop lists a trader's shelf, and below it the player's valuables.
type shop struct{ catalogue }

func (h *shop) lay(s *Stage, r kit.Rect) {
	deals := s.play.sight().Deals()
	rows := make([]listing, len(deals))
	for i, deal := range deals {
		rows[i] = listing{deal.Goods, strconv.Itoa(deal.Price), deal.Refusal.Empty()}
		if deal.Selling {
			rows[i].aside = "+" + rows[i].aside
		}
	}
	note, asked := h.catalogue.lay(s, r, rows, func(i int) string {
		if deals[i].Selling {
			return say("$ui_sell", strconv.Itoa(deals[i].Price))
		}
		return say("$ui_buy", strconv.Itoa(deals[i].Price))
	})
	deal := deals[h.chosen]
	if !deal.Selling {
		layCost(s, &note, []core.Stack{{Item: content.Coins, Count: deal.Price}})
	}
	hint := note.CutBottom(2*inkSmall.Leading(), 0)
	s.ui.Paragraph(&hint, say("$ui_shop_about"), inkSmall, 0)
	if asked {
		s.play.conn.Do(deal.Intent())
	}
}
