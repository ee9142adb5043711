// Package itemview draws items the same way in the HUD, the inventory and the build menu.
package itemview

import (
	"math"
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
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

// stats says in a line what an item's figures are.
func stats(defs *content.Registry, item entity.Item) string {
	kind := defs.Item(item)
	var parts []string
	if food := kind.Food; food != nil {
		parts = append(parts, defs.Text.Say("$ui_trait_food", text.Number(math.Round(food.Health)), text.Number(math.Round(food.Stamina)), text.Count(int(math.Round(food.Lasts.Seconds()/60)))))
	}
	if weapon := kind.Weapon; weapon != nil {
		parts = append(parts, defs.Text.Say("$ui_trait_weapon", text.Number(math.Round(weapon.Damage)), text.Number(math.Round(weapon.Stamina))))
	}
	if kind.Shield != nil {
		parts = append(parts, defs.Text.Say("$ui_trait_guard", text.Number(math.Round(kind.Shield.Stops*100))))
	}
	if kind.Value > 0 {
		parts = append(parts, defs.Text.Say("$ui_trait_value", text.Count(kind.Value)))
	}
	return strings.Join(parts, " ")
}

// Description describes an item on parchment, and takes the room that it used off panel.
func Description(defs *content.Registry, c *ui.Canvas, query interact.Player, panel *ui.Rect, item entity.Item) {
	c.Paragraph(panel, defs.Text.Words(text.About(item)), ui.InkBody, 2)
	c.Paragraph(panel, stats(defs, item), ui.InkSmall.Coloured(ui.InkGood), 2)
	if query.PortalsRefuse(item) {
		c.Paragraph(panel, defs.Text.Say("$ui_trait_blocked"), ui.InkSmall.Coloured(ui.InkBad), 2)
	}
}

// Cost lists a cost on parchment, beside what the player has.
func Cost(c *ui.Canvas, query interact.Player, panel *ui.Rect, cost []entity.Stack) {
	height := min(30, panel.H/float64(max(len(cost), 1)))
	for _, stack := range cost {
		row, have, colour := panel.CutTop(height, 0), query.Have(stack.Item), ui.InkGood
		if have < stack.Count {
			colour = ui.InkBad
		}
		c.ItemIcon(row.CutLeft(28, 8), stack.Item, ui.White)
		c.Label(row.CutRight(62, 4), format.Fraction(have, stack.Count), ui.InkHeading.Sized(16).Coloured(colour).Aligned(ui.Right))
		c.Label(row, c.Catalog.ItemName(stack.Item), ui.InkBody)
	}
}

// SlotNumber marks a slot of the hotbar with its key.
func SlotNumber(c *ui.Canvas, slot ui.Rect, index int) {
	c.Label(slot.Inset(6, 4).TopLeft(12, 14), strconv.Itoa(index+1), ui.Small.Sized(12).Outlined())
}
