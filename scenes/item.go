package scenes

import (
	"strconv"
	"strings"

	"hearthbond/game/client/sight"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

var countText = kit.Style{Size: 14, Bold: true, Colour: kit.Cream, Align: kit.Right, Outline: true}

// layStack draws a stack in a slot, marked if portals refuse it.
func (p *play) layStack(c *kit.Canvas, slot kit.Rect, stack core.Stack) {
	if stack.Count == 0 {
		return
	}
	c.Icon(slot.Inset(5, 5), iconOf(stack.Item), kit.White)
	if p.sight().Blocked(stack.Item) {
		c.Icon(kit.Rect{X: slot.X + slot.W - 22, Y: slot.Y + 2, W: 20, H: 20}, "ui/blocked", kit.White)
	}
	if stack.Count > 1 {
		c.Label(slot.CutBottom(22, 0).Inset(6, 0), strconv.Itoa(stack.Count), countText)
	}
}

// traits says in a line what an item's figures are.
func traits(item core.Item) string {
	kind := content.Item(item)
	var parts []string
	if food := kind.Food; sight.Edible(item) {
		parts = append(parts, say("$ui_trait_food", whole(food.Health), whole(food.Stamina), whole(food.Lasts.Seconds()/60)))
	}
	if weapon := kind.Weapon; weapon.Tool != content.NoTool {
		parts = append(parts, say("$ui_trait_weapon", whole(weapon.Damage), whole(weapon.Stamina)))
	}
	if kind.Guard > 0 {
		parts = append(parts, say("$ui_trait_guard", whole(kind.Guard*100)))
	}
	if kind.Value > 0 {
		parts = append(parts, say("$ui_trait_value", strconv.Itoa(kind.Value)))
	}
	return strings.Join(parts, " ")
}

// layAbout describes an item on parchment, and takes the room that it used off note.
func layAbout(s *Stage, note *kit.Rect, item core.Item) {
	s.ui.Paragraph(note, content.About(item), inkBody, 2)
	s.ui.Paragraph(note, traits(item), inkSmall.In(kit.InkGood), 2)
	if s.play.sight().Blocked(item) {
		s.ui.Paragraph(note, say("$ui_trait_blocked"), inkSmall.In(kit.InkBad), 2)
	}
}

// layCost lists a cost on parchment, beside what the player has.
func layCost(s *Stage, note *kit.Rect, cost []core.Stack) {
	ui := &s.ui
	height := min(30, note.H/float64(max(len(cost), 1)))
	for _, stack := range cost {
		row, have, colour := note.CutTop(height, 0), s.play.sight().Have(stack.Item), kit.InkGood
		if have < stack.Count {
			colour = kit.InkBad
		}
		ui.Icon(row.CutLeft(28, 8), iconOf(stack.Item), kit.White)
		ui.Label(row.CutRight(62, 4), outOf(have, stack.Count), inkHeading.Sized(16).In(colour).At(kit.Right))
		ui.Label(row, content.Name(stack.Item), inkBody)
	}
}
