package play

import (
	"image"

	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/ui"
)

// Pane is a scene's part of the window, and how its player stands with the others there.
type Pane struct {
	// Size and Window are in pixels. They are equal unless the screen is split.
	Size, Window image.Point
	// Guest is set for all but the player who opened the game.
	Guest bool
	// Private is set if only those at this window can be in the world, and Paused if it waits for them.
	Private, Paused bool
	PadLost         bool
	// RemoveUnplugged has the guests whose pads are lost leave. It is nil if there are none.
	RemoveUnplugged func()
}

func (p Pane) split() bool { return p.Size != p.Window }

// Private reports whether the scene's player hosts the world, and has not opened it to friends.
func (s *Scene) Private() bool { return s.session.Hosting() && !s.open }

// InMenu reports whether the player has the menu open, and so would have the world wait.
func (s *Scene) InMenu() bool {
	_, inMenu := ui.Find[pauseMenu](s.deps.Screens)
	return inMenu
}

// Tell shows the player a line from the window itself, unless it is showing already.
func (s *Scene) Tell(message text.Message) {
	const showsFor = 4 // seconds
	line := s.player.Catalog().Words(message)
	if recent := s.feed.Chat.Recent(s.now, showsFor, 1); len(recent) == 0 || recent[0].Text != line {
		s.feed.Chat.Add(line, s.now)
	}
}

// setPane pauses or resumes the world, and opens the menu for a player who has just lost their pad.
func (s *Scene) setPane(pane Pane) {
	if pane.PadLost && !s.pane.PadLost && !s.InMenu() {
		s.deps.Screens.Push(pauseMenu{s})
	}
	if pane.Paused != s.pane.Paused {
		s.session.SetPaused(pane.Paused)
		s.pausedAt = s.now
	}
	s.pane, s.viewport.Size, s.viewport.Window = pane, pane.Size, image.Point{}
	if pane.split() {
		s.viewport.Window = pane.Window
	}
}
