package inventory

import (
	"slices"
	"strconv"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// shop lists a trader's shelf, or on another tab the player's valuables.
type shop struct {
	catalogue
	tab int
}

const sellingTab = 1

func (s *shop) layout(u *ui.Context, player local.Player, trader entity.Prefab, r ui.Rect) {
	if u.Tabs(r.CutTop(tabHeight, 10), []string{u.Catalog.Say("$ui_tab_buy"), u.Catalog.Say("$ui_tab_sell")}, &s.tab) {
		s.catalogue = catalogue{}
	}
	deals := slices.DeleteFunc(player.Query().Deals(trader), func(deal interact.Deal) bool { return deal.Selling != (s.tab == sellingTab) })
	if len(deals) == 0 {
		u.EmptyPage(r, "$ui_no_valuables")
		return
	}
	rows := make([]catalogueRow, len(deals))
	for i, deal := range deals {
		rows[i] = catalogueRow{deal.Stack(), strconv.Itoa(deal.Price), deal.Refusal.Empty()}
		if deal.Selling {
			rows[i].detail = "+" + rows[i].detail
		}
	}
	u.DefaultFocus()
	triggered := s.layoutList(u, &r, rows)
	deal, action := deals[s.selected], text.Key("$ui_buy")
	if deal.Selling {
		action = "$ui_sell"
	}
	triggered = u.PrimaryButton(r.CutBottom(44, 8), u.Catalog.Say(action, text.Count(deal.Price)), deal.Refusal.Empty()) || triggered
	panel := layoutPage(u, player, r, deal.Stack())
	if !deal.Selling {
		itemview.Cost(&u.Canvas, player.Query().Have, &panel, []entity.Stack{{Item: player.View.Content.Game.Money, Count: deal.Price}})
	}
	strike := func() { player.Do(deal.Intent()) }
	switch question := deal.Question(); {
	case !triggered:
	case question.Empty():
		strike()
	default:
		u.Screens.Push(dialog.NewConfirm(u.Catalog.Words(question), u.Catalog.Say(action, text.Count(deal.Price)), strike))
	}
}
