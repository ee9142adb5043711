package playthrough

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/worldkey"
)

// maxPlayTime is the game time after which a party gives up.
const maxPlayTime = 12 * 60 * clock.Minute

// session is a host and its guests, in a temporary data folder.
type session struct {
	ctx        context.Context
	folder     store.Folder
	clock      harness.Clock
	host       *harness.Host
	characters []*store.Character
	clients    []*client.Client
}

func openSession(ctx context.Context, options Options) (*session, error) {
	folder, err := harness.TempFolder("playthrough")
	if err != nil {
		return nil, err
	}
	s := &session{ctx: ctx, folder: folder}
	if err := s.open(options); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *session) open(options Options) error {
	defs, err := content.Load()
	if err != nil {
		return err
	}
	hosting := host.Options{Content: defs, Folder: s.folder, World: "Playthrough", Settings: config.Defaults(), Clock: s.clock.Now}
	hosting.Settings.Server.BackupEvery = 24 * time.Hour // nobody will read one
	if options.From == "" {
		hosting.Create = &host.Creation{Seed: options.Seed}
		if options.Seed%2 == 0 {
			hosting.Create.Keys = worldkey.Set{worldkey.BondStones}
		}
	} else if hosting.World, err = s.copyWorld(options.From); err != nil {
		return err
	}
	if s.host, err = harness.OpenHost(hosting, options.Net); err != nil {
		return err
	}
	for i := range max(options.Party, 1) {
		name := "Bot"
		if i > 0 {
			name = fmt.Sprint("Bot ", i+1)
		} else if options.Character != "" {
			name = options.Character
		}
		if err := s.join(defs, name); err != nil {
			return err
		}
	}
	return nil
}

// copyWorld fills the data folder from another. It returns the world that was saved last, and sets the clock to then.
func (s *session) copyWorld(dir string) (string, error) {
	if err := harness.CopyDataFolder(dir, s.folder.Dir()); err != nil {
		return "", err
	}
	worlds, err := s.folder.Worlds()
	if err != nil {
		return "", err
	}
	if len(worlds) == 0 {
		return "", fmt.Errorf("%s holds no world", dir)
	}
	latest := slices.MaxFunc(worlds, func(a, b store.WorldInfo) int { return a.Saved.Compare(b.Saved) })
	s.clock.Jump(latest.Saved.Sub(s.clock.Now()))
	return latest.Name, nil
}

func (s *session) join(defs *content.Registry, name string) error {
	character, err := harness.Character(s.folder, name, entity.Looks{})
	if err != nil {
		return err
	}
	guest := client.New(client.Options{Content: defs, Dial: s.host.Dial, Character: character, Clock: s.clock.Now})
	s.characters, s.clients = append(s.characters, character), append(s.clients, guest)
	for err == nil && guest.State() == client.Joining {
		err = s.step()
	}
	return err
}

func (s *session) close() (err error) {
	for _, guest := range s.clients {
		guest.Close()
	}
	if s.host != nil {
		err = s.host.Close()
	}
	for _, character := range s.characters {
		err = errors.Join(err, character.Close())
	}
	return errors.Join(err, os.RemoveAll(s.folder.Dir()))
}

// step plays one tick, with the moves that the clients have made. After an error there is no more play.
func (s *session) step() error {
	for _, guest := range s.clients {
		guest.Flush()
	}
	if s.clock.Tick(); s.clock.Ticks()%clock.Minute < clock.Minute-clock.Second {
		s.host.PostponeSave()
	}
	s.host.Step()
	s.host.Flush()
	for _, guest := range s.clients {
		if guest.Poll(); guest.Err() != nil {
			return guest.Err()
		}
	}
	if s.clock.Ticks() > maxPlayTime {
		return errors.New("the time is up")
	}
	return s.ctx.Err()
}
