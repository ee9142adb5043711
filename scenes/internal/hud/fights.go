package hud

import (
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// layoutChampion shows the health of the champion that the player fights, with a mark where
// each of its phases begins. It reports whether there is one.
func (h *HUD) layoutChampion(c *ui.Canvas) bool {
	champion, ok := h.deps.Player.Query().Champion()
	if !ok {
		return false
	}
	column := c.Bounds().Inset(c.Bounds().W*0.29, 14)
	c.Label(column.CutTop(30, 2), c.Catalog.Name(champion.Prefab), ui.Title.Sized(24).Coloured(ui.Cream).Aligned(ui.Centre).Outlined())
	bar := column.CutTop(22, 0)
	c.Gauge(bar, champion.Health, ui.Red)
	if attacks := c.Content.Creature(champion.Prefab).Attacks; attacks != nil {
		for _, phase := range attacks.Phases {
			c.GaugeMark(bar, phase.Below, champion.Health >= phase.Below)
		}
	}
	return true
}

// layoutRaid counts down to the next wave of a raid or to its end, and reports whether one is on.
func (h *HUD) layoutRaid(c *ui.Canvas, column *ui.Rect) bool {
	view := h.deps.Player.View
	raid, kind := view.Globals.Raid, view.Content.Raid(view.Globals.Raid.Kind)
	if kind == nil {
		return false
	}
	title := c.Catalog.Say("$ui_raid_coming")
	if raid.Wave > 0 {
		title = c.Catalog.Say("$ui_raid_wave", text.Number(raid.Wave), text.Number(len(kind.Waves)))
	}
	card := column.CutTop(58, 8).TopLeft(210, 58)
	c.Box(card, ui.Card)
	card = card.Inset(14, 7)
	c.Label(card.CutTop(24, 0), title, ui.Heading.Sized(19).Coloured(ui.Bad))
	c.Label(card, c.Catalog.Words(text.Duration(max(raid.Next-view.Tick, 0).Duration())), ui.Heading.Sized(18))
	return true
}
