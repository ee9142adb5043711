package build

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// Layout shows what the hammer would do, at the bottom of area.
func (b *Builder) Layout(c *ui.Canvas, area ui.Rect) {
	c.Hints(area.CutBottom(34, 6), b.hints(c)...)
	if !b.Placing() {
		return
	}
	b.layoutCost(c, area.CutBottom(42, 6))
	c.Label(area.CutBottom(24, 0), c.Catalog.Words(b.refusal()), ui.Heading.Sized(18).Coloured(ui.Bad).Aligned(ui.Centre).Outlined())
}

// layoutCost names the piece, and sets the cost of all the ghosts that could stand against what the player has.
func (b *Builder) layoutCost(c *ui.Canvas, row ui.Rect) {
	const costWidth = 104
	name, cost, count := c.Catalog.Name(b.piece.Prefab), b.piece.Cost, max(b.player.Query().Standing(b.piece, b.plan), 1)
	if b.moving != 0 {
		name, cost = c.Catalog.Say("$ui_moving", text.Name(b.piece.Prefab)), nil
	} else if count > 1 {
		name = c.Catalog.Say("$ui_several", text.Name(b.piece.Prefab), text.Count(count))
	}
	nameWidth := ui.Width(name, ui.Heading.Sized(18))
	card := row.Centred(nameWidth+float64(len(cost))*costWidth+36, row.H)
	c.Box(card, ui.Card)
	card = card.Inset(14, 0)
	c.Label(card.CutLeft(nameWidth, 12), name, ui.Heading.Sized(18))
	for _, part := range cost {
		c.ItemIcon(card.CutLeft(30, 4), part.Item, ui.White)
		have, colour := b.player.Query().Supply(part.Item), ui.Cream
		if have < count*part.Count {
			colour = ui.Bad
		}
		c.Label(card.CutLeft(costWidth-36, 2), format.Fraction(have, count*part.Count), ui.Body.Sized(16).Coloured(colour))
	}
}

func (b *Builder) hints(c *ui.Canvas) []ui.Hint {
	query := b.player.Query()
	hint := func(action config.Action, label text.Key) ui.Hint { return c.ActionHint(b.in, action, text.Say(label)) }
	strike, cancel := config.Attack, hint(config.Menu, "$ui_cancel")
	if b.in.OnPad() {
		cancel = hint(config.Dodge, "$ui_cancel")
	} else if !b.in.MouseInUse() {
		strike = config.SecondAttack
	}
	hints := []ui.Hint{hint(config.BuildMenu, "$ui_pieces")}
	switch {
	case b.drag != nil && b.in.Toggles(strike):
		return []ui.Hint{hint(b.drag.action, "$ui_press_to_build"), cancel}
	case b.drag != nil:
		return []ui.Hint{hint(b.drag.action, "$ui_release_to_build"), cancel}
	case b.Placing():
		place := hint(strike, "$ui_place")
		if b.drags() && !b.in.Toggles(strike) {
			place = hint(strike, "$ui_place_or_drag")
		}
		return append(hints, place, hint(config.TurnPiece, "$ui_turn"), hint(config.Crouch, "$ui_no_snap"), cancel)
	case b.target == 0:
		return hints
	case query.Damaged(b.target):
		hints = append(hints, hint(strike, "$ui_repair"))
	}
	if _, why := query.Like(b.target); why.Empty() {
		hints = append(hints, hint(config.PickPiece, "$ui_pick_piece"))
	}
	if query.MayMove(b.target).Empty() {
		hints = append(hints, hint(config.MovePiece, "$ui_move_piece"))
	}
	if offer := query.Dismantling(b.target); offer.Allowed() {
		hints = append(hints, c.ActionHint(b.in, config.Dismantle, offer.Label))
	}
	return hints
}
