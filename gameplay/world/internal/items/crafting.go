package items

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// Craft makes an item from its recipe, at the stations within reach.
func Craft(s *store.Store, p *store.Player, item entity.Item) text.Message {
	recipe, ok := s.Content.RecipeFor(item)
	if !ok {
		return text.Say("$msg_no_recipe")
	}
	var stations []entity.Prefab
	for _, t := range s.ThingsInReach(p, store.AnyLayer) {
		if t.Kind().Station {
			stations = append(stations, t.Visible().Prefab)
		}
	}
	why := crafting.Craft(s.Content, p.Slots(), recipe, stations)
	if why.Empty() {
		s.Sink(ledger.Crafting, recipe.Cost...)
		s.Source(ledger.Crafting, recipe.Makes())
		s.Tell(p.ID, view.Feed, text.Say("$msg_received", text.Stack(recipe.Makes())))
		s.CueAt(cue.Craft, p.Body.At)
	}
	return why
}
