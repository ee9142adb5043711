package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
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

// StationLevel returns the level of the station that the player has open. It is zero if
// there is none, or if nothing could ever raise it.
func (p Player) StationLevel() int {
	defs, station := p.view.Content, p.view.Things[p.view.Self.Opened]
	if station == nil || !slices.ContainsFunc(defs.Pieces(), func(piece content.Piece) bool {
		kind, _ := defs.Thing(piece.Prefab)
		return defs.KindOf(station).Serves(kind.Improves)
	}) {
		return 0
	}
	return p.workshop().Level(station)
}

// KnownRecipes lists every recipe that the player is shown, at whichever station.
func (p Player) KnownRecipes() []content.Recipe {
	return slices.DeleteFunc(slices.Clone(p.view.Content.Recipes()), func(recipe content.Recipe) bool { return !crafting.Shown(recipe, p.view.Journal.Known) })
}

// MostCrafts returns how many times over the player has the materials and the room for a recipe.
func (p Player) MostCrafts(recipe content.Recipe) (times int) {
	pack, stock := slices.Clone(p.pack()), slices.Clone(p.supply()[entity.PackSlots:])
	for ; times < intent.MaxCraft; times++ {
		drawn, why := pack.TradeWith(p.view.Content, stock, recipe.Cost, recipe.Makes())
		if !why.Empty() {
			break
		}
		for _, part := range drawn {
			stock.Take(part.Item, part.Count)
		}
	}
	return times
}
