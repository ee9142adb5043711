package playthrough

import (
	"context"
	"errors"
	"os"

	"hearthbond/config"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/worldkey"
)

// maxPlayTime is the game time after which a player gives up.
const maxPlayTime = 12 * 60 * clock.Minute

// session is a host and one guest of it, in a temporary data folder.
type session struct {
	*harness.Solo
	ctx       context.Context
	folder    store.Folder
	character *store.Character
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
	if s.character, err = s.folder.CreateCharacter("Bot", entity.Looks{}); err != nil {
		return err
	}
	creation := &host.Creation{Seed: options.Seed}
	if options.Seed%2 == 0 {
		creation.Keys = worldkey.Set{worldkey.BondStones}
	}
	hosting := host.Options{Content: defs, Folder: s.folder, World: "Playthrough", Create: creation, Settings: config.Defaults()}
	s.Solo, err = harness.OpenSolo(hosting, options.Net, s.character)
	return err
}

func (s *session) close() (err error) {
	if s.Solo != nil {
		err = s.Close()
	}
	if s.character != nil {
		err = errors.Join(err, s.character.Close())
	}
	return errors.Join(err, os.RemoveAll(s.folder.Dir()))
}

// Step plays one tick. After an error there is no more play.
func (s *session) Step(move intent.Move) error {
	if err := s.Solo.Step(move); err != nil {
		return err
	}
	if s.Clock.Ticks() > maxPlayTime {
		return errors.New("the time is up")
	}
	return s.ctx.Err()
}
