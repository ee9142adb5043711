package items

import (
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
)

// RecoverGrave gives its owner back their things, each in its old slot if that is free.
func RecoverGrave(s *store.Store, p *store.Player, grave *store.Thing) text.Message {
	inventory.Restore(s.Content, s.EditSlots(grave.ID()), p.Slots())
	p.Opened = grave.ID()
	return TakeAll(s, p)
}

// removeEmptyGrave takes away the grave that a player has open, once nothing is in it.
func removeEmptyGrave(s *store.Store, p *store.Player) {
	if t := s.Thing(p.Opened); t != nil && t.Kind().Grave && t.Slots().Empty() {
		things.Destroy(s, t)
	}
}
