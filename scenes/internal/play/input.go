package play

import (
	"hearthbond/config"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/chat"
	"hearthbond/scenes/internal/inventory"
	"hearthbond/scenes/internal/ui"
	"hearthbond/scenes/internal/worldmap"
)

// handleInput gives the player's input to the world, unless a screen has it.
func (s *Scene) handleInput() {
	if s.deps.Screens.Empty() {
		s.controller.UpdateHover(s.now)
		s.handleHotkeys()
	}
	if !s.deps.Screens.Empty() {
		s.movement.Stop()
		s.controller.Suspend()
		return
	}
	s.viewport.UpdateZoom(s.deps.In)
	s.builder.Update(s.now)
	s.controller.Update(s.now, s.builder.Placing())
	s.movement.Sample(s.deps.In, s.controller.Aim())
}

func (s *Scene) handleHotkeys() {
	switch in, screens := s.deps.In, s.deps.Screens; {
	case in.Pressed(config.Menu) && s.builder.Placing() && !in.OnPad():
		s.builder.Cancel()
	case in.Pressed(config.Menu):
		screens.Push(pauseMenu{s})
	case in.Pressed(config.Inventory):
		screens.Push(inventory.New(s.player, 0))
	case in.Pressed(config.Map):
		screens.Push(worldmap.New(s.player, s.viewport.Renderer))
	case in.Pressed(config.Journal):
		screens.Push(s.journal)
	case in.Pressed(config.PlayerList):
		screens.Push(&playerList{view: s.player.View})
	case in.Pressed(config.Chat):
		screens.Push(s.newChat())
	case in.Pressed(config.Console):
		screens.Push(s.newConsole())
	case in.Pressed(config.PlacementOverlay):
		s.placement.Toggle()
	case in.Pressed(config.SavePlacement) && s.placement.Shown:
		s.savePlacement()
	}
}

func (s *Scene) newChat() ui.Screen { return chat.New(s.player, &s.feed.Chat) }

func (s *Scene) newConsole() ui.Screen {
	return chat.NewConsole(s.player, &s.feed.Console, &s.history, s.controller.Status().Hover.Target)
}

// savePlacement says in the chat's place where the case went, which stays long enough to be read.
func (s *Scene) savePlacement() {
	path, err := s.deps.SaveScenario(s.placement.Scenario())
	if err != nil {
		s.ShowError(err, s.now)
		return
	}
	s.feed.Chat.Add(s.player.Catalog().Say("$place_saved", text.Verbatim(path)), s.now)
}
