package game

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/game/client"
	"hearthbond/game/devtools/script"
	"hearthbond/game/internal/window"
	"hearthbond/gameplay/clock"
	"hearthbond/scenes/manager"
)

// Script plays scenario files, over QUIC on loopback if overNet is set, and
// returns the exit code of [script.Run]. Each starts from a copy of the data
// folder from, if one is named. Only a `shot` opens the display.
func (a App) Script(files []string, from string, overNet bool) (code int) {
	defer a.ShowProgress("Playing the scenarios")()
	window.WithOffscreen(func(offscreen *window.Offscreen) {
		code = script.Run(files, script.Options{Net: overNet, From: from, Camera: camera{offscreen}, Out: a.Out, Warnings: a.Log})
	})
	return code
}

// camera is a [script.Camera] that draws with the game's own screens.
type camera struct{ offscreen *window.Offscreen }

func (c camera) Shoot(player *client.Client, screen string, news client.News, cueAges []clock.Tick) (image.Image, error) {
	return c.offscreen.Capture(image.Pt(1280, 720), func(dst *ebiten.Image) error {
		return manager.Screenshot(dst, player, screen, news, cueAges)
	})
}
