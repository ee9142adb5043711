package script

import (
	"errors"
	"fmt"
	"os"

	"hearthbond/config"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// stage is all that one file plays on: a data folder, a clock, at most one
// host, and the players.
type stage struct {
	options Options
	// line is the statement under way, with its place in the file.
	line string

	folder   store.Folder
	settings config.Settings
	clock    steppedClock
	log      logbook

	// host and venue are nil until the first `world`.
	host    *host.Host
	address string // where the host listens, with Options.Net
	venue   *venue
	venues  map[string]*venue

	cast  []*player // in the order of first joining
	marks map[string]physics.Vec
}

func newStage(options Options) (*stage, error) {
	dir, err := os.MkdirTemp("", "hearthbond-script-")
	if err != nil {
		return nil, fmt.Errorf("there is no room for a temporary data folder: %w", err)
	}
	folder, err := store.OpenFolder(dir)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	s := &stage{
		options: options, folder: folder, settings: config.Defaults(),
		venues: map[string]*venue{}, marks: map[string]physics.Vec{},
	}
	if options.From != "" {
		if err := s.startFrom(options.From); err != nil {
			return nil, errors.Join(err, s.close())
		}
	}
	return s, nil
}

func (s *stage) close() error {
	err := s.closeWorld()
	for _, p := range s.cast {
		err = errors.Join(err, p.character.Close())
	}
	return errors.Join(err, os.RemoveAll(s.folder.Dir()))
}

// world returns the world that is open.
func (s *stage) world() (*world.World, error) {
	if s.host == nil {
		return nil, errors.New("no world is open; begin with a line such as: world w flat")
	}
	return s.host.World(), nil
}

// inWorld makes a step of something that needs an open world.
func inWorld(run func(*stage, *world.World) error) step {
	return func(s *stage) error {
		w, err := s.world()
		if err != nil {
			return err
		}
		return run(s, w)
	}
}
