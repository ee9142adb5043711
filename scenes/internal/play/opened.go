package play

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/scenes/internal/inventory"
	"hearthbond/scenes/internal/ui"
	"hearthbond/scenes/internal/worldmap"
)

// opened is what a screen was last shown for, and that screen. It keeps a chest that
// was just shut from opening again before the host knows.
type opened struct {
	id     entity.ID
	screen ui.Screen
}

// followOpened shows a screen for as long as the host has something open for the player.
func (s *Scene) followOpened() {
	view, screens, last := s.player.View, s.deps.Screens, s.opened
	switch id, thing := view.Self.Opened, view.Things[view.Self.Opened]; {
	case id == last.id:
		return
	case id == 0:
		if s.opened = (opened{}); slices.Contains(slices.Collect(screens.All), last.screen) {
			screens.Clear()
		}
		return
	case thing != nil && view.Content.KindOf(thing).Waystone:
		s.opened = opened{id, worldmap.NewJourney(s.player, s.viewport.Renderer)}
	default:
		s.opened = opened{id, inventory.New(s.player, id)}
	}
	screens.Replace(s.opened.screen)
}
