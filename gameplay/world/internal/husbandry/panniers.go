package husbandry

import (
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/store"
)

// FitPanniers moves panniers from a player's pack onto an animal.
func FitPanniers(s *store.Store, p *store.Player, c *store.Creature, panniers entity.Item) {
	s.FitPanniers(c, p.Slots().TakeOne(panniers))
	s.CueOn(cue.Creak, c)
}

// RemovePanniers gives a player an animal's panniers, and whatever was in them.
func RemovePanniers(s *store.Store, p *store.Player, c *store.Creature) {
	items.Give(s, p, s.TakePanniers(c)...)
	s.CueOn(cue.Creak, c)
}
