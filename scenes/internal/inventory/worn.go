package inventory

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/render"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// layoutWorn shows the Viking between the things that they wear, over the total of all that is lent to them.
func layoutWorn(u *ui.Context, player local.Player, r ui.Rect) {
	const rowHeight, columnWidth = 62, 206
	kit, top := player.Query().Kit(), r.CutTop(3*rowHeight+2*ui.RowGap, 10)
	left, right := top.CutLeft(columnWidth, 8), top.CutRight(columnWidth, 8)
	for _, slot := range []entity.GearSlot{entity.Head, entity.Torso, entity.Cloak} {
		layoutWornItem(u, left.CutTop(rowHeight, ui.RowGap), itemview.GearSlot(slot), kit.Worn[slot])
	}
	layoutWornItem(u, right.CutTop(rowHeight, ui.RowGap), itemview.GearSlot(entity.Charm), kit.Worn[entity.Charm])
	layoutWornItem(u, right.CutTop(rowHeight, ui.RowGap), text.Say("$ui_slot_shield"), kit.Shield)
	layoutWornItem(u, right.CutTop(rowHeight, ui.RowGap), text.Say("$ui_slot_light"), kit.Light)
	layoutViking(u, player, top)
	layoutGift(u, u.Parchment(r), player.Query().Gift().Describe().Args)
}

func layoutWornItem(u *ui.Context, r ui.Rect, slot text.Message, item entity.Item) {
	u.Box(r, ui.Card)
	r = r.Inset(8, 8)
	if item == "" {
		u.Label(r, u.Catalog.Words(slot), ui.Small.Coloured(ui.Muted.Faded(0.6)).Aligned(ui.Centre))
		return
	}
	u.ItemIcon(r.CutLeft(42, 6), item, ui.White)
	u.Label(r.CutTop(20, 0), u.Catalog.Words(slot), ui.Small.Sized(14))
	u.Label(r, u.Catalog.ItemName(item), ui.Body.Sized(16))
}

func layoutViking(u *ui.Context, player local.Player, r ui.Rect) {
	u.Box(r, ui.Parchment)
	self := player.View.Actor(player.View.Self.ID)
	if self == nil {
		return
	}
	looks, kit := self.Looks, self.Kit
	defs, scale, seconds, feet := u.Content, u.Scale(), u.Seconds, r.CutBottom(56, 0).Centre().Scale(u.Scale())
	u.Custom(func(dst *ebiten.Image) {
		render.Portrait(dst, defs, feet.X, feet.Y, 2*scale, looks, kit, seconds)
	})
}

func layoutGift(u *ui.Context, panel ui.Rect, lines []text.Message) {
	const columns = 2
	if len(lines) == 0 {
		u.Paragraph(&panel, u.Catalog.Say("$ui_worn_about"), ui.InkBody.Coloured(ui.InkSoft), 0)
		return
	}
	u.Label(panel.CutTop(26, 4), u.Catalog.Say("$ui_lent"), ui.InkHeading.Sized(18))
	rows := (len(lines) + columns - 1) / columns
	height := min(24, panel.H/float64(rows))
	for i, line := range lines {
		u.Label(panel.Column(i/rows, columns, 12).Moved(0, float64(i%rows)*height).TopLeft(panel.W/columns, height), u.Catalog.Words(line), ui.InkBody)
	}
}
