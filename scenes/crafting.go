package scenes

import (
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// crafting lists the recipes for bare hands, and those of the open station.
type crafting struct{ catalogue }

func (c *crafting) lay(s *Stage, r kit.Rect) {
	recipes := s.play.sight().Recipes()
	if len(recipes) == 0 {
		note := sheet(&s.ui, r).Inset(40, 150)
		s.ui.Paragraph(&note, say("$ui_no_recipes"), inkBody.Sized(18).At(kit.Centre), 0)
		return
	}
	rows := make([]listing, len(recipes))
	for i, each := range recipes {
		rows[i] = listing{goods: each.Recipe.Makes, ready: each.Refusal.Empty()}
	}
	note, asked := c.catalogue.lay(s, r, rows, func(int) string { return say("$ui_craft") })
	recipe := recipes[c.chosen].Recipe
	layCost(s, &note, recipe.Cost)
	if asked {
		s.play.conn.Do(core.Craft{Item: recipe.Makes.Item})
	}
}
