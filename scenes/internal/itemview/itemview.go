// Package itemview draws items the same way in the HUD, the inventory and the build menu.
package itemview

import (
	"strconv"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// Stack draws a stack in a slot, marked if portals refuse it.
func Stack(c *ui.Canvas, query interact.Player, slot ui.Rect, stack entity.Stack) {
	if stack.Count == 0 {
		return
	}
	c.Icon(slot.Inset(5, 5), ui.IconOf(stack.Item), ui.White)
	if query.Blocked(stack.Item) {
		c.Icon(ui.Rect{X: slot.X + slot.W - 22, Y: slot.Y + 2, W: 20, H: 20}, "ui/blocked", ui.White)
	}
	if stack.Count > 1 {
		c.Label(slot.CutBottom(22, 0).Inset(6, 0), strconv.Itoa(stack.Count), ui.Count)
	}
}

// stats says in a line what an item's figures are.
func stats(item entity.Item) string {
	kind := content.Item(item)
	var parts []string
	if food := kind.Food; interact.Edible(item) {
		parts = append(parts, content.Say("$ui_trait_food", format.Round(food.Health), format.Round(food.Stamina), format.Round(food.Lasts.Seconds()/60)))
	}
	if weapon := kind.Weapon; weapon.Tool != content.NoTool {
		parts = append(parts, content.Say("$ui_trait_weapon", format.Round(weapon.Damage), format.Round(weapon.Stamina)))
	}
	if kind.Guard > 0 {
		parts = append(parts, content.Say("$ui_trait_guard", format.Round(kind.Guard*100)))
	}
	if kind.Value > 0 {
		parts = append(parts, content.Say("$ui_trait_value", strconv.Itoa(kind.Value)))
	}
	return strings.Join(parts, " ")
}

// Description describes an item on parchment, and takes the room that it used off panel.
func Description(c *ui.Canvas, query interact.Player, panel *ui.Rect, item entity.Item) {
	c.Paragraph(panel, content.About(item), ui.InkBody, 2)
	c.Paragraph(panel, stats(item), ui.InkSmall.Coloured(ui.InkGood), 2)
	if query.Blocked(item) {
		c.Paragraph(panel, content.Say("$ui_trait_blocked"), ui.InkSmall.Coloured(ui.InkBad), 2)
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
		c.Icon(row.CutLeft(28, 8), ui.IconOf(stack.Item), ui.White)
		c.Label(row.CutRight(62, 4), format.Fraction(have, stack.Count), ui.InkHeading.Sized(16).Coloured(colour).Aligned(ui.Right))
		c.Label(row, content.Name(stack.Item), ui.InkBody)
	}
}

// SlotNumber marks a slot of the hotbar with its key.
func SlotNumber(c *ui.Canvas, slot ui.Rect, index int) {
	c.Label(slot.Inset(6, 4).TopLeft(12, 14), strconv.Itoa(index+1), ui.Small.Sized(12).Outlined())
}
