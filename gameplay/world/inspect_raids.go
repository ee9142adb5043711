package world

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
)

// Raid returns the raid that is under way, or the wait for the next.
func (w *World) Raid() view.Raid { return w.store.Raid }

// Raider reports whether there is a creature with an ID that came with a raid.
func (w *World) Raider(id entity.ID) bool {
	c, found := w.store.Creature(id)
	return found && c.Raids()
}
