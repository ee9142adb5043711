// Package itemview draws items the same way in the HUD, the inventory and the build menu.
package itemview

import (
	"slices"
	"strconv"

	"hearthbond/config"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/townportal"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// Stack draws a stack in a slot, marked if portals refuse it.
func Stack(c *ui.Canvas, query interact.Player, slot ui.Rect, stack entity.Stack) {
	if stack.Count == 0 {
		return
	}
	c.ItemIcon(slot.Inset(5, 5), stack.Item, ui.White)
	if query.PortalsRefuse(stack.Item) {
		c.Icon(ui.Rect{X: slot.X + slot.W - 22, Y: slot.Y + 2, W: 20, H: 20}, "ui/blocked", ui.White)
	}
	if stack.Count > 1 {
		c.Label(slot.CutBottom(22, 0).Inset(6, 0), strconv.Itoa(stack.Count), ui.Count)
	}
}

// InUse marks a slot of the pack whose item is worn, or works from where it lies.
func InUse(c *ui.Canvas, query interact.Player, slot ui.Rect, index int) {
	if query.InUse(index) {
		badge := ui.Rect{X: slot.X + slot.W - 23, Y: slot.Y + slot.H - 23, W: 20, H: 20}
		c.Box(badge, ui.Card)
		c.Icon(badge.Inset(2, 2), "ui/tick", ui.White)
	}
}

// Description describes an item on parchment, and takes the room that it used off panel.
func Description(c *ui.Context, query interact.Player, panel *ui.Rect, item entity.Item) {
	c.Paragraph(panel, c.Catalog.Words(text.About(item)), ui.InkBody, 2)
	if townportal.OpensDoor(item) {
		c.Hint(panel.CutTop(28, 2), c.ActionHint(c.In, config.TownPortal, text.Say("$ui_open_door")), ui.Ink)
	}
	c.Paragraph(panel, stats(c.Content, c.Catalog, item), ui.InkSmall.Coloured(ui.InkGood), 2)
	if query.PortalsRefuse(item) {
		c.Paragraph(panel, c.Catalog.Say("$ui_trait_blocked"), ui.InkSmall.Coloured(ui.InkBad), 2)
	}
}

// Cost lists a cost on parchment, beside how many of each item the player can supply.
func Cost(c *ui.Canvas, supply func(entity.Item) int, panel *ui.Rect, cost []entity.Stack) {
	height := min(30, panel.H/float64(max(len(cost), 1)))
	for _, stack := range cost {
		row, have, colour := panel.CutTop(height, 0), supply(stack.Item), ui.InkGood
		if have < stack.Count {
			colour = ui.InkBad
		}
		c.ItemIcon(row.CutLeft(28, 8), stack.Item, ui.White)
		c.Label(row.CutRight(74, 4), format.Fraction(have, stack.Count), ui.InkHeading.Sized(16).Coloured(colour).Aligned(ui.Right))
		c.Label(row, c.Catalog.ItemName(stack.Item), ui.InkBody)
	}
}

// SlotNumber marks a slot of the hotbar with its key.
func SlotNumber(c *ui.Canvas, slot ui.Rect, index int) {
	c.Label(slot.Inset(6, 4).TopLeft(12, 14), strconv.Itoa(index+1), ui.Small.Sized(12).Outlined())
}

// Verb says what using an item from the pack is called. It is empty if the item has no such use.
func Verb(defs *content.Registry, item entity.Item) text.Key {
	switch kind := defs.Item(item); {
	case kind.Food != nil:
		return "$ui_eat"
	case kind.Draught != nil:
		return "$ui_drink"
	case kind.Gear != nil:
		return "$ui_wear"
	}
	return ""
}

// ByName returns some items in the order of their names.
func ByName(tr *catalog.Catalog, items []entity.Item) []entity.Item {
	return slices.SortedFunc(slices.Values(items), func(a, b entity.Item) int { return tr.Compare(tr.ItemName(a), tr.ItemName(b)) })
}
