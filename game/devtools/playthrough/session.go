package playthrough

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/worldkey"
)

// maxPlayTime is the game time after which a player gives up.
const maxPlayTime = 4 * 60 * clock.Minute

// session is a host and one guest of it, stepped together as fast as they go.
type session struct {
	*client.Client
	ctx       context.Context
	dir       string
	host      *host.Host
	character *store.Character
	began     time.Time
	ticks     atomic.Int64
}

func openSession(ctx context.Context, options Options) (*session, error) {
	dir, err := os.MkdirTemp("", "hearthbond-playthrough-")
	if err != nil {
		return nil, fmt.Errorf("there is no room for a temporary data folder: %w", err)
	}
	s := &session{ctx: ctx, dir: dir, began: time.Now()}
	if err := s.open(options); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *session) open(options Options) error {
	folder, err := store.OpenFolder(s.dir)
	if err != nil {
		return err
	}
	defs, err := content.Load()
	if err != nil {
		return err
	}
	creation := &host.Creation{Seed: options.Seed}
	if options.Seed%2 == 0 {
		creation.Keys = worldkey.Set{worldkey.BondStones}
	}
	s.host, err = host.Open(host.Options{Content: defs, Folder: folder, World: "Playthrough", Create: creation, Settings: config.Defaults(), Clock: s.clock})
	if err != nil {
		return err
	}
	if s.character, err = folder.CreateCharacter("Bot", entity.Looks{}); err != nil {
		return err
	}
	dial := func() *wire.Conn { return s.host.Connect(false) }
	if options.Net {
		address, err := s.host.Listen("127.0.0.1:0")
		if err != nil {
			return err
		}
		// The host is this process, so its key needs no remembering.
		dial = func() *wire.Conn {
			return wire.Dial(address.String(), func(string, entity.Identity) error { return nil })
		}
	}
	s.Client = client.New(client.Options{Content: defs, Dial: dial, Character: s.character, Clock: s.clock})
	for err == nil && s.State() == client.Joining {
		err = s.tick(intent.Move{})
	}
	return err
}

func (s *session) close() (err error) {
	if s.Client != nil {
		s.Close()
	}
	if s.host != nil {
		err = s.host.Close()
	}
	if s.character != nil {
		err = errors.Join(err, s.character.Close())
	}
	return errors.Join(err, os.RemoveAll(s.dir))
}

func (s *session) now() clock.Tick { return clock.Tick(s.ticks.Load()) }

func (s *session) clock() time.Time {
	return s.began.Add(time.Duration(s.now()) * time.Second / clock.TickRate)
}

// tick makes one move and steps the host once. After an error there is no more play.
func (s *session) tick(move intent.Move) error {
	s.Steer(move)
	s.Flush()
	s.ticks.Add(1)
	s.host.Step()
	s.host.Flush()
	s.Poll()
	switch {
	case s.State() == client.Gone:
		return s.Err()
	case s.now() > maxPlayTime:
		return errors.New("the time is up")
	}
	return s.ctx.Err()
}
