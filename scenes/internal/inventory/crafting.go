package inventory

import (
	"slices"

	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// crafting lists the recipes for bare hands, and those of the open station.
type crafting struct {
	catalogue
	tab int
	// ready are the items that could be made when the list was first shown. They lead it, and
	// keep their places, or a second press would make whatever had moved up.
	ready map[entity.Item]bool
	// times is the quantity that was set for the item timesOf.
	times   int
	timesOf entity.Item
}

// layoutGroups takes a tab for each group of a long list off r, and returns the recipes of the open one.
func (c *crafting) layoutGroups(u *ui.Context, r *ui.Rect, recipes []interact.Craftable) []interact.Craftable {
	const shortList = 9
	groupOf := func(each interact.Craftable) itemview.Group { return itemview.GroupOf(u.Content, each.Recipe.Item) }
	groups := slices.DeleteFunc(itemview.Groups(), func(group itemview.Group) bool {
		return !slices.ContainsFunc(recipes, func(each interact.Craftable) bool { return groupOf(each) == group })
	})
	if len(recipes) <= shortList || len(groups) < 2 {
		return recipes
	}
	names := []string{u.Catalog.Say("$ui_group_all")}
	for _, group := range groups {
		names = append(names, u.Catalog.Say(text.Key(group)))
	}
	if u.Tabs(r.CutTop(tabHeight, 10), names, &c.tab) {
		c.catalogue = catalogue{}
	}
	return slices.DeleteFunc(recipes, func(each interact.Craftable) bool { return c.tab > 0 && groupOf(each) != groups[c.tab-1] })
}

// inOrder puts a station's own recipes before those for bare hands, and of each the ready ones first.
func (c *crafting) inOrder(recipes []interact.Craftable) []interact.Craftable {
	if c.ready == nil {
		c.ready = map[entity.Item]bool{}
		for _, each := range recipes {
			c.ready[each.Recipe.Item] = each.Refusal.Empty()
		}
	}
	rank := func(each interact.Craftable) (rank int) {
		if each.Recipe.Station == "" {
			rank += 2
		}
		if !c.ready[each.Recipe.Item] {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(recipes, func(a, b interact.Craftable) int { return rank(a) - rank(b) })
	return recipes
}

// layout lists some recipes. With shortcuts, the commands for stacks set the quantity.
func (c *crafting) layout(u *ui.Context, player local.Player, r ui.Rect, recipes []interact.Craftable, shortcuts bool) {
	if len(recipes) == 0 {
		u.EmptyPage(r, "$ui_no_recipes")
		return
	}
	query, recipes := player.Query(), c.inOrder(recipes)
	level, rows := max(query.StationLevel(), 1), make([]catalogueRow, len(recipes))
	for i, each := range recipes {
		rows[i] = catalogueRow{stack: each.Recipe.Makes(), enabled: each.Refusal.Empty()}
		if each.Recipe.Level > level {
			rows[i].detail = u.Catalog.Say("$ui_level", text.Number(each.Recipe.Level))
		}
	}
	triggered := c.layoutList(u, &r, rows)
	recipe, buttons := recipes[c.selected].Recipe, r.CutBottom(44, 8)
	if recipe.Item != c.timesOf {
		c.times, c.timesOf = 1, recipe.Item
	}
	c.layoutQuantity(u, buttons.CutRight(124, 8), max(query.MostCrafts(recipe), 1), shortcuts)
	if u.PrimaryButton(buttons, u.Catalog.Say("$ui_craft"), rows[c.selected].enabled) || triggered {
		player.Do(intent.Craft{Item: recipe.Item, Times: c.times})
	}

	panel, cost := layoutPage(u, player, r, entity.Stack{Item: recipe.Item, Count: c.times * recipe.Count}), slices.Clone(recipe.Cost)
	if recipe.Level > level {
		u.Label(panel.CutBottom(20, 0), u.Catalog.Say("$ui_needs", format.Station(recipe.Station, recipe.Level)), ui.InkSmall.Coloured(ui.InkBad))
	}
	for i := range cost {
		cost[i].Count *= c.times
	}
	itemview.Cost(&u.Canvas, query.Supply, &panel, cost)
}

// layoutQuantity goes round, so that the most is one step back from one.
func (c *crafting) layoutQuantity(u *ui.Context, r ui.Rect, most int, shortcuts bool) {
	c.times = min(c.times, most)
	turn := u.Stepper(r, u.Catalog.Say("$ui_times", text.Number(c.times)))
	if shortcuts && u.Triggered(input.Transfer) {
		turn = 1
	} else if shortcuts && u.Triggered(input.Split) {
		turn = -1
	}
	c.times = (c.times-1+turn+most)%most + 1
}
