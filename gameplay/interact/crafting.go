package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/text"
)

// Craftable is a recipe, and why it cannot be made just now, if it cannot.
type Craftable struct {
	Recipe  content.Recipe
	Refusal text.Message
}

// Recipes lists the recipes that the player knows: those made by hand, and
// those of the station that they have open. At a station where they know none, it is empty.
func (p Player) Recipes() []Craftable {
	var stations []*entity.Thing
	if open := p.view.Things[p.view.Self.Opened]; open != nil {
		stations = append(stations, open)
	}
	var list []Craftable
	for _, recipe := range p.view.Content.Recipes() {
		if !p.workshop().Serves(stations, recipe.Station, 1).Empty() || !crafting.Shown(recipe, p.view.Journal.Known) {
			continue
		}
		why := p.workshop().Serves(stations, recipe.Station, recipe.Level)
		if why.Empty() {
			_, why = slices.Clone(p.pack()).TradeWith(p.view.Content, p.view.Self.Stock, recipe.Cost, recipe.Makes())
		}
		list = append(list, Craftable{recipe, why})
	}
	if len(stations) > 0 && !slices.ContainsFunc(list, func(each Craftable) bool { return each.Recipe.Station != "" }) {
		return nil
	}
	return list
}
