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
	m := newManager(conn.View().Content, config.Defaults(), nil, nil)
	m.setFrame(dst.Bounds().Size(), play.StillTime)
	s := m.first()
	switch screen {
	case "settings":
		s.screens.Push(settings.New(m.schema, &m.settings, nil, false))
	case "title":
		s.screens.Push(&menus.Title{})
	default:
		if s.scene, err = play.NewStill(m.playDeps(s, nil, nil), conn, m.size, screen, news, cueAges); err != nil {
			return err
		}
	}
	m.updateTopScreen(s) // places the focus
	m.updateTopScreen(s)
	m.drawSeat(dst, s)
	return nil
}
