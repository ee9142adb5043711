package scenes

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// Shot draws what a player's window shows, with the default settings, a moment
// after the news came. cueAges says how long ago each of its cues did. The
// screen is "play", "map", "inventory", "build", "placement", "journal",
// "settings" or "title". Shot must be called from the game loop, and changes
// nothing in the client.
func Shot(dst *ebiten.Image, conn Connection, screen string, news client.News, cueAges []core.Tick) error {
	s := newStage(config.Defaults())
	s.size, s.play = dst.Bounds().Size(), watch(conn)
	p := s.play
	p.arrived = true
	p.replay(s, news, cueAges)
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
	case "journal":
		s.open(&journal{})
	case "settings":
		s.play = nil
		s.open(newSettings(s))
	case "title":
		s.play = nil
		s.open(&title{})
	default:
		return fmt.Errorf("there is no screen %q to draw", screen)
	}
	s.layTop() // places the focus
	s.layTop()
	if s.playing() {
		s.drawPlay(dst)
	} else {
		s.drawMenus(dst)
	}
	return nil
}

// replay shows news as if it had come at least shotDelay ago. A warning or a
// missile keeps its true age, so that it agrees with the pose of its maker.
func (p *play) replay(s *Stage, news client.News, cueAges []core.Tick) {
	const now = 100
	for i, cue := range news.Cues {
		age := cueAges[i].Seconds()
		if cue.Ticks == 0 {
			age = max(age, shotDelay)
		}
		s.seconds = now - age
		p.showCue(s, cue)
	}
	s.seconds, news.Cues = now-shotDelay, nil
	p.show(s, news)
	s.seconds = now
}

// shotDelay is long enough for a door to have opened, and short enough for a
// bond to be still under way, in seconds.
const shotDelay = 1.2
