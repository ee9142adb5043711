package manager

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/menus"
	"hearthbond/scenes/internal/play"
	"hearthbond/scenes/internal/settings"
)

// Screenshot draws what a player's window shows, with the default settings, a moment
// after the news came. cueAges says how long ago each of its cues did. The
// screen is "play", "map", "inventory", "build", "placement", "journal",
// "settings" or "title". Screenshot must be called from the game loop, and changes
// nothing in the client.
func Screenshot(dst *ebiten.Image, conn scenes.Connection, screen string, news client.News, cueAges []clock.Tick) (err error) {
	m := newManager(conn.View().Content, config.Defaults())
	m.size, m.ui.Seconds = dst.Bounds().Size(), play.StillTime
	switch screen {
	case "settings":
		m.screens.Push(settings.New(m.schema, &m.settings, nil, false))
	case "title":
		m.screens.Push(&menus.Title{})
	default:
		if m.scene, err = play.NewStill(m.playDeps(nil, nil), conn, m.size, screen, news, cueAges); err != nil {
			return err
		}
	}
	m.updateTopScreen() // places the focus
	m.updateTopScreen()
	m.draw(dst)
	return nil
}
