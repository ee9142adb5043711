package scenes

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content"
)

// Shot draws what a player's window shows, with the default settings, a moment
// after the news came. The screen is "play", "map", "inventory", "build" or
// "placement". It must be called from the game loop, and changes nothing in the client.
func Shot(dst *ebiten.Image, conn Connection, screen string, news client.News) error {
	s := newStage(config.Defaults())
	s.size, s.play = dst.Bounds().Size(), watch(conn)
	p := s.play
	p.arrived = true
	s.seconds = 100
	p.show(s, news)
	s.seconds += shotDelay
	p.look(s)
	p.builder.inHand = p.view.Self.Held() == content.Hammer
	switch screen {
	case "play":
	case "map":
		s.open(newChart(p.view))
	case "inventory":
		s.open(newInventory(p.view.Self.Opened))
	case "build":
		s.open(newHammer(p))
	case "placement":
		p.placement.shown = true
	default:
		return fmt.Errorf("there is no screen %q to draw: use play, map, inventory, build or placement", screen)
	}
	s.layTop() // places the focus
	s.layTop()
	s.drawPlay(dst)
	return nil
}

// shotDelay is long enough for a door to have opened, and short enough for a
// bond to be still under way, in seconds.
const shotDelay = 1.2
