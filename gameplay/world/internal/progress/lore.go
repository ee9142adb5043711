package progress

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// Read shows a player what is written on a thing. The things of a kind take its texts
// in turn, oldest first, so none repeats in a world until all are used.
func Read(s *store.Store, p *store.Player, t *store.Thing) {
	lore, older := t.Kind().Lore, 0
	for _, other := range s.WithLore() {
		if other.Kind() == t.Kind() && other.ID() < t.ID() {
			older++
		}
	}
	Count(p, content.Read, t.Visible().Prefab)
	s.Tell(p.ID, view.Lore, text.Say(lore[older%len(lore)]))
}
