package inventory

import (
	"hearthbond/gameplay/intent"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// crafting lists the recipes for bare hands, and those of the open station.
type crafting struct{ catalogue }

func (c *crafting) layout(u *ui.Context, player local.Player, r ui.Rect) {
	recipes := player.Query().Recipes()
	if len(recipes) == 0 {
		panel := u.Parchment(r).Inset(40, 150)
		u.Paragraph(&panel, u.Catalog.Say("$ui_no_recipes"), ui.InkBody.Sized(18).Aligned(ui.Centre), 0)
		return
	}
	rows := make([]catalogueRow, len(recipes))
	for i, each := range recipes {
		rows[i] = catalogueRow{stack: each.Recipe.Makes(), enabled: each.Refusal.Empty()}
	}
	panel, triggered := c.catalogue.layout(u, player, r, rows, func(int) string { return u.Catalog.Say("$ui_craft") })
	recipe := recipes[c.selected].Recipe
	itemview.Cost(&u.Canvas, player.Query(), &panel, recipe.Cost)
	if triggered {
		player.Do(intent.Craft{Item: recipe.Item})
	}
}
