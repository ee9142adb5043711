package build

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// Layout shows what the hammer would do, at the bottom of area.
func (b *Builder) Layout(c *ui.Canvas, area ui.Rect) {
	c.Hints(area.CutBottom(34, 6), b.hints()...)
	if !b.Placing() {
		return
	}
	name, reason := c.Catalog.Name(b.piece.Prefab), ""
	nameWidth := ui.Width(name, ui.Heading.Sized(18))
	card := area.CutBottom(42, 6).Centred(nameWidth+float64(len(b.piece.Cost))*92+36, 42)
	c.Box(card, ui.Card)
	card = card.Inset(14, 0)
	c.Label(card.CutLeft(nameWidth, 12), name, ui.Heading.Sized(18))
	for _, cost := range b.piece.Cost {
		c.ItemIcon(card.CutLeft(30, 4), cost.Item, ui.White)
		have, colour := b.player.Query().Have(cost.Item), ui.Cream
		if have < cost.Count {
			colour = ui.Bad
		}
		c.Label(card.CutLeft(56, 2), format.Fraction(have, cost.Count), ui.Body.Sized(16).Coloured(colour))
	}
	if !b.refusal.Empty() {
		reason = c.Catalog.Words(b.refusal)
	}
	c.Label(area.CutBottom(24, 0), reason, ui.Heading.Sized(18).Coloured(ui.Bad).Aligned(ui.Centre).Outlined())
}

func (b *Builder) hints() []ui.Hint {
	hint := func(action config.Action, label text.Key) ui.Hint {
		return ui.Hint{Glyph: b.in.Glyph(b.player.View.Content.Text, action), Label: b.player.View.Content.Text.Say(label)}
	}
	hints := []ui.Hint{hint(config.BuildMenu, "$ui_pieces")}
	switch {
	case b.Placing():
		stop := config.Menu
		if b.in.OnPad() {
			stop = config.Dodge
		}
		return append(hints, hint(config.Attack, "$ui_place"), hint(config.TurnPiece, "$ui_turn"), hint(config.Crouch, "$ui_no_snap"), hint(stop, "$ui_cancel"))
	case b.target == 0:
		return hints
	case b.player.Query().Damaged(b.target):
		hints = append(hints, hint(config.Attack, "$ui_repair"))
	}
	return append(hints, hint(config.Dismantle, "$ui_dismantle"))
}
