package portals

import (
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Journey takes a traveller to a waystone.
func Journey(s *store.Store, p *store.Player, to *store.Thing) text.Message {
	return pass(s, p, spots.FrontOf(to))
}

// TogglePrivate keeps a waystone for its builder alone, or opens it to all again.
func TogglePrivate(s *store.Store, stone *store.Thing) {
	s.UpdateThing(stone, func(r *worldsave.ThingRecord) {
		if r.Owner == 0 {
			r.Owner = r.Builder
		} else {
			r.Owner = 0
		}
	})
}

// enterWaystone has a traveller choose where to go, as Use does.
func enterWaystone(p *store.Player, stone *store.Thing) text.Message {
	why := travel.MayUseWaystone(stone.Visible().Owner, p.ID)
	if why.Empty() {
		p.Opened = stone.ID()
	}
	return why
}
