package items

import (
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
)

// Craft makes an item from its recipe, at the stations within reach, as often as was asked and can be done.
func Craft(s *store.Store, p *store.Player, asked intent.Craft) (why text.Message) {
	recipe, ok := s.Content.RecipeFor(asked.Item)
	if !ok {
		return text.Say("$msg_no_recipe")
	}
	var stations []*entity.Thing
	for _, t := range s.ThingsInReach(p, store.AnyLayer) {
		stations = append(stations, t.Visible())
	}
	workshop := building.Workshop{Content: s.Content, Space: s.Land.Space, Thing: s.VisibleThing}
	if why = workshop.Serves(stations, recipe.Station, recipe.Level); !why.Empty() {
		return why
	}
	supply, made := SupplyOf(s, p), entity.Stack{Item: recipe.Item}
	for range min(max(asked.Times, 1), intent.MaxCraft) {
		if why = supply.Trade(recipe.Cost, recipe.Makes()); !why.Empty() {
			break
		}
		made.Count += recipe.Count
		s.Sink(ledger.Crafting, recipe.Cost...)
		progress.Count(p, content.Crafted, recipe.Station)
	}
	if made.Count == 0 {
		return why
	}
	s.Source(ledger.Crafting, made)
	s.Tell(p.ID, view.Feed, text.Say("$msg_received", text.Stack(made)))
	s.CueAt(cue.Craft, p.Body.At)
	return text.Message{}
}
