package script

import (
	"errors"
	"os"
	"path/filepath"
	"sync"

	"hearthbond/config"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// scenario is the state of one file as it is played: a data folder, a clock, at most one
// host, and the players.
type scenario struct {
	options Options
	// dir is the folder of the file.
	dir string
	// line is the statement under way, with its place in the file.
	line string

	// defs is the content that the next host is given, and that the file's words are checked against.
	defs *content.Registry
	// base is the content that players start with, so that they get the packs from the host.
	base     *content.Registry
	schema   *config.Schema
	folder   store.Folder
	settings config.Settings
	clock    harness.Clock
	log      logBuffer

	// host and scope are nil until the first `world`.
	host   *harness.Host
	scope  *scope
	scopes map[string]*scope

	players []*player // in the order of first joining
	marks   map[string]physics.Vec
}

// baseContent is shared by the scenarios, since reading it takes longer than most of them do.
var baseContent = sync.OnceValues(func() (*content.Registry, error) { return content.Load() })

func newScenario(file string, options Options) (*scenario, error) {
	defs, err := baseContent()
	if err != nil {
		return nil, err
	}
	folder, err := harness.TempFolder("script")
	if err != nil {
		return nil, err
	}
	s := &scenario{
		options: options, dir: filepath.Dir(file), defs: defs, base: defs, schema: config.NewSchema(defs), folder: folder, settings: config.Defaults(),
		scopes: map[string]*scope{}, marks: map[string]physics.Vec{},
	}
	if options.From != "" {
		if err := s.startFrom(options.From); err != nil {
			return nil, errors.Join(err, s.close())
		}
	}
	return s, nil
}

func (s *scenario) close() error {
	err := s.closeWorld()
	for _, p := range s.players {
		err = errors.Join(err, p.character.Close())
	}
	return errors.Join(err, os.RemoveAll(s.folder.Dir()))
}

// world returns the world that is open.
func (s *scenario) world() (*world.World, error) {
	if s.host == nil {
		return nil, errors.New("no world is open; begin with a line such as: world w flat")
	}
	return s.host.World(), nil
}

// inWorld makes a statement of something that needs an open world.
func inWorld(run func(*scenario, *world.World) error) statement {
	return func(s *scenario) error {
		w, err := s.world()
		if err != nil {
			return err
		}
		return run(s, w)
	}
}
