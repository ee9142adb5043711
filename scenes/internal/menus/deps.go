// Package menus has the screens that lead from the title into a world.
package menus

import (
	"sync"

	"hearthbond/scenes"
	"hearthbond/scenes/internal/ui"
)

// Deps is what the menus need from their owner.
type Deps struct {
	Launcher scenes.Launcher
	// Background runs the launcher's blocking calls.
	Background *sync.WaitGroup
	// Enter takes over a session that has started. Leave gives that session up
	// before its client has joined, and closes the loading screen.
	Enter func(scenes.Session)
	Leave func()
	// IsPlayed reports whether someone at this window has a character already.
	IsPlayed func(character string) bool

	OpenSettings, OpenLab, Quit func()
}

// launch starts a session behind the loading screen.
func (d Deps) launch(u *ui.Context, options scenes.SessionOptions) {
	u.Screens.Push(newLoading(u.Catalog, d, options, u.Seconds))
}

// JoinBeside asks for a character, and takes it into the world of another player at this window.
func (d Deps) JoinBeside(u *ui.Context, first scenes.Session) {
	d.chooseCharacter(u, func(u *ui.Context, character string) {
		d.launch(u, scenes.SessionOptions{Character: character, Beside: first})
	})
}
