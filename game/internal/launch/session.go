package launch

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"hearthbond/game/client"
	"hearthbond/game/internal/invite"
	"hearthbond/game/internal/packs"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes"
)

// session is a [scenes.Session].
type session struct {
	launcher  *Launcher
	character *store.Character
	client    *client.Client
	hosted    *Hosted // nil for a guest
	// local is the world if it runs in this process, whoever hosts it.
	local *Hosted
	// dial and password lead another player at this window into the same world.
	dial     func() *wire.Conn
	password func() string
	paused   bool
}

// Start hosts or joins a world. It makes the character, and a hosted world, if they are missing.
func (l *Launcher) Start(_ context.Context, options scenes.SessionOptions) (scenes.Session, error) {
	if first, ok := options.Beside.(*session); ok {
		return first.startBeside(options.Character)
	}
	// A name or a code that is refused must not leave a new character behind.
	if err := store.CheckName(options.World); err != nil && options.Address == "" {
		return nil, fmt.Errorf("a world cannot be called %q: %w", options.World, err)
	}
	dial, password, err := invite.Dialer(options.Address, options.Password, l.Folder.TrustHost)
	if err != nil {
		return nil, text.WithMessage(err, text.Say("$fault_code"))
	}
	character, err := l.character(options.Character)
	if err != nil {
		return nil, err
	}
	s := &session{launcher: l, character: character, dial: dial, password: func() string { return password }}
	if options.Address == "" {
		if s.hosted, err = l.Host(options.World, CreationOf(options)); err != nil {
			return nil, errors.Join(err, character.Close())
		}
		s.local, s.password, s.dial = s.hosted, s.hosted.Password, func() *wire.Conn { return s.hosted.Connect(false) }
		dial = func() *wire.Conn { return s.hosted.Connect(true) }
	}
	s.connect(dial)
	return s, nil
}

// startBeside joins the session's world with another character, as an ordinary guest.
func (s *session) startBeside(name string) (scenes.Session, error) {
	character, err := s.launcher.character(name)
	if err != nil {
		return nil, err
	}
	guest := &session{launcher: s.launcher, character: character, local: s.local, dial: s.dial, password: s.password}
	guest.connect(s.dial)
	return guest, nil
}

func (s *session) connect(dial func() *wire.Conn) {
	s.client = client.New(client.Options{
		Content: s.launcher.Content, Cache: packs.NewCache(s.launcher.Folder.PackCacheDir()),
		Dial: dial, Character: s.character, Password: s.password(),
	})
}

func (l *Launcher) character(name string) (*store.Character, error) {
	character, err := l.Folder.OpenCharacter(name)
	if errors.Is(err, store.ErrMissing) {
		pick := rand.N[uint8]
		return l.Folder.CreateCharacter(name, entity.Looks{Skin: pick(255), Hair: pick(255), Style: pick(255), Tunic: pick(255)})
	}
	if err == nil && character.Recovered() != nil {
		l.reportFault(character.Recovered())
	}
	return character, err
}

func (s *session) Connection() scenes.Connection { return s.client }

func (s *session) Character() string { return s.character.Name() }

func (s *session) Hosting() bool { return s.hosted != nil }

func (s *session) OpenToFriends() error {
	if s.hosted == nil {
		return errors.New("only its host can open a world to friends")
	}
	if _, open := s.hosted.Invite(); open {
		return nil
	}
	address, err := s.hosted.OpenToNetwork()
	if err != nil {
		return err
	}
	s.launcher.Log.Info("listening", "admits", s.hosted.Admits(), "address", address)
	return nil
}

func (s *session) Invitation() (scenes.Invitation, bool) {
	if s.hosted == nil {
		return scenes.Invitation{}, false
	}
	code, open := s.hosted.Invite()
	return scenes.Invitation{Code: code.Text(), Addresses: code.Addresses, Password: code.Password, Reach: s.hosted.Reach(code)}, open
}

func (s *session) SetPaused(paused bool) {
	if s.local != nil && paused != s.paused {
		s.paused = paused
		s.local.SetPaused(paused)
	}
}

func (s *session) Leave() (err error) {
	s.SetPaused(false)
	s.client.Close()
	if s.hosted != nil {
		err = s.hosted.Stop()
	}
	return errors.Join(err, s.character.Close())
}

// DiscardWorld is for a session whose start has failed after all. It deletes a
// world that was made for it. The caller still leaves the session.
func DiscardWorld(started scenes.Session) error {
	if s, ours := started.(*session); ours && s.hosted != nil {
		return s.hosted.Discard()
	}
	return nil
}
