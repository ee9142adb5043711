package play

import (
	"fmt"
	"image"

	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/inventory"
	"hearthbond/scenes/internal/journal"
	"hearthbond/scenes/internal/worldmap"
)

// StillTime is the time of a still scene, in seconds.
const StillTime = 100

// NewStill returns a scene that can only be drawn, a moment after the news came,
// with one of the screens "play", "map", "inventory", "build", "placement" and
// "journal" or "herd" open. cueAges says how long ago each cue came.
func NewStill(deps Deps, conn scenes.Connection, size image.Point, screen string, news client.News, cueAges []clock.Tick) (*Scene, error) {
	s := newScene(deps, conn)
	s.conn, s.joined, s.ending = conn, true, journal.NewEndingTrigger(s.player)
	s.viewport.Size = size
	s.replay(news, cueAges)
	s.controller.UpdateHover(s.now)
	s.builder.SyncHand()
	switch screen {
	case "play":
	case "map":
		deps.Screens.Push(worldmap.New(s.player, s.viewport.Renderer))
	case "inventory":
		deps.Screens.Push(inventory.New(s.player, s.player.View.Self.Opened))
	case "build":
		deps.Screens.Push(s.builder.Menu())
	case "placement":
		s.placement.Shown = true
	case "journal":
		deps.Screens.Push(s.journal)
	case "herd":
		s.journal.TurnToHerd()
		deps.Screens.Push(s.journal)
	default:
		return nil, fmt.Errorf("there is no screen %q to draw", screen)
	}
	return s, nil
}

// replay shows news as if it had come at least stillDelay ago. A warning or a
// missile keeps its true age, so that it agrees with the pose of its maker.
func (s *Scene) replay(news client.News, cueAges []clock.Tick) {
	for i, cue := range news.Cues {
		age := cueAges[i].Seconds()
		if cue.Ticks == 0 {
			age = max(age, stillDelay)
		}
		s.now = StillTime - age
		s.showCue(cue)
	}
	s.now, news.Cues = StillTime-stillDelay, nil
	s.showNews(news)
	s.now = StillTime
}

// stillDelay is long enough for a door to have opened, and short enough for a
// bond to be still under way, in seconds.
const stillDelay = 1.2
