package script

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"hearthbond/game/client"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
)

// Camera draws a player's window for the `shot` statement.
type Camera interface {
	// Shoot returns a 1280 by 720 picture of one of the screens that `shot`
	// names. news is what the player was told since their last action began,
	// and cueAges how long ago each of its cues came. Shoot is called on Run's
	// goroutine, and may read the client until it returns, but must neither
	// poll nor steer it.
	Shoot(player *client.Client, screen string, news client.News, cueAges []clock.Tick) (image.Image, error)
}

func parseShot(w *words) statement {
	name, file, screen := w.word("NAME"), w.word("FILE.png"), "play"
	if w.more() {
		screen = oneOf(w, "screen", "play", "map", "inventory", "build", "placement", "journal", "herd", "settings", "title")
	}
	return func(s *scenario) error {
		p, err := s.online(name)
		if err != nil {
			return err
		}
		if s.options.Camera == nil {
			return errors.New("there is no display to draw on")
		}
		if screen == "placement" {
			if err := p.Do(intent.AskTrace{}); err != nil {
				return err
			}
		}
		picture, err := s.options.Camera.Shoot(p.client, screen, p.news, p.cueAges())
		if err != nil {
			return err
		}
		if err := savePNG(file, picture); err != nil {
			return fmt.Errorf("the picture cannot be saved: %w", err)
		}
		return nil
	}
}

func (p *player) cueAges() []clock.Tick {
	ages := make([]clock.Tick, len(p.news.Cues))
	for i := range ages {
		ages[i] = p.View().Tick - p.cueTicks[i]
	}
	return ages
}

func savePNG(file string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(f, picture), f.Close())
}
