package hud

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// firstHintsSeconds is how long a newcomer is shown the first buttons.
const firstHintsSeconds = 45

// layoutHeld names what is in hand, and says how to use it where that is not plain.
func (h *HUD) layoutHeld(r ui.Rect) {
	const duration = 3
	c, view := &h.canvas, h.deps.Player.View
	held, row := view.Self.Held(), r.Moved(0, -6)
	kind, verb := view.Content.Item(held), itemview.Verb(view.Content, held)
	switch justChosen := held != "" && h.state.Seconds < h.state.Control.SlotChosen+duration; {
	case h.deps.Player.Query().ReadyToRead(held):
		c.Hints(row, h.hint(config.Attack, "$ui_open_door"), h.hint(config.TownPortal, "$ui_open_door_from_pack"))
	case verb != "":
		c.Hints(row, h.hint(config.Attack, "$ui_use_item", text.Say(verb), text.Name(held)))
	case kind.Rod:
		h.layoutFishing(row)
	case justChosen && kind.Second != nil:
		c.Hints(row, c.ActionHint(h.deps.In, config.Attack, text.Name(held)), h.hint(config.SecondAttack, kind.Second.Label))
	case justChosen:
		c.Label(r, c.Catalog.ItemName(held), ui.Heading.Sized(18).Aligned(ui.Centre).Outlined())
	case len(view.Journal.Counts) == 0 && h.state.Seconds < h.state.JoinedAt+firstHintsSeconds:
		c.Hints(row, h.firstHints()...)
	}
}

func (h *HUD) hint(action config.Action, label text.Key, args ...text.Message) ui.Hint {
	return h.canvas.ActionHint(h.deps.In, action, text.Say(label, args...))
}

// longPress chooses the label for the way in which the player makes a long press.
func (h *HUD) longPress(hold, twice text.Key) text.Key {
	if h.deps.In.DoubleTaps() {
		return twice
	}
	return hold
}

// float returns where the player's line lies in the water, or zero.
func (h *HUD) float() physics.Vec {
	if self := h.deps.Player.View.Actor(h.deps.Player.View.Self.ID); self != nil {
		return self.Float
	}
	return physics.Vec{}
}

// layoutFishing says what the rod would do. A bite is called out over the float, where the player is looking.
func (h *HUD) layoutFishing(row ui.Rect) {
	const biteSeconds = 1.2
	c, float := &h.canvas, h.float()
	if float == (physics.Vec{}) {
		c.Hints(row, h.hint(config.Attack, "$ui_cast"))
		return
	}
	if h.deps.Feed.Bite.Fade(h.state.Seconds, biteSeconds) > 0 {
		row = ui.Around(h.toCanvas(float), 220, 76).Moved(0, -70).ClampedTo(c.Bounds())
		c.Label(row.CutTop(40, 0), c.Catalog.Say("$ui_bite"), ui.Title.Aligned(ui.Centre).Outlined())
	}
	c.Hints(row, h.hint(config.Attack, "$ui_pull_in"))
}

func (h *HUD) firstHints() []ui.Hint {
	tr, in := h.canvas.Catalog, h.deps.In
	hints := []ui.Hint{h.hint(config.Use, "$ui_use"), h.hint(config.Inventory, "$ui_pack"), h.hint(config.Menu, "$ui_menu")}
	if in.OnPad() {
		return hints
	}
	walk := ui.Hint{Label: tr.Say("$ui_walk")}
	for _, action := range []config.Action{config.MoveUp, config.MoveLeft, config.MoveDown, config.MoveRight} {
		walk.Glyph.Names = append(walk.Glyph.Names, in.Glyph(tr, action).Names...)
	}
	return append([]ui.Hint{walk}, hints...)
}
