package inventory

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// crafting lists the recipes for bare hands, and those of the open station.
type crafting struct{ catalogue }

func (c *crafting) layout(u *ui.Context, player local.Player, r ui.Rect) {
	recipes := player.Sight().Recipes()
	if len(recipes) == 0 {
		note := u.Parchment(r).Inset(40, 150)
		u.Paragraph(&note, content.Say("$ui_no_recipes"), ui.InkBody.Sized(18).At(ui.Centre), 0)
		return
	}
	rows := make([]listing, len(recipes))
	for i, each := range recipes {
		rows[i] = listing{goods: each.Recipe.Makes, ready: each.Refusal.Empty()}
	}
	note, asked := c.catalogue.layout(u, player, r, rows, func(int) string { return content.Say("$ui_craft") })
	recipe := recipes[c.chosen].Recipe
	itemview.Cost(&u.Canvas, player.Sight(), &note, recipe.Cost)
	if asked {
		player.Do(core.Craft{Item: recipe.Makes.Item})
	}
}
