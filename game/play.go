package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"

	"hearthbond/config"
	"hearthbond/game/internal/launch"
	"hearthbond/game/internal/speaker"
	"hearthbond/game/internal/window"
	"hearthbond/gameplay/core"
	"hearthbond/scenes"
)

// World names a world, and says how to make it if it is missing.
type World struct {
	Name string
	// Seed is picked at random if it is nil.
	Seed       *int64
	QuickStart bool
}

func (w World) voyage(character string) scenes.Voyage {
	voyage := scenes.Voyage{Character: character, World: w.Name, Seed: int64(rand.Int32())}
	if w.Seed != nil {
		voyage.Seed = *w.Seed
	}
	if w.QuickStart {
		voyage.Keys = core.WorldKeys{core.QuickStart}
	}
	return voyage
}

// Door is how a world is opened to others. What is left out comes from server.toml.
type Door struct {
	// Listen is ADDRESS:PORT, or :PORT for every interface.
	Listen   string
	Password *string
}

// Title opens the window at the title screen.
func (a App) Title(ctx context.Context) error {
	return a.inWindow(ctx, Door{}, func(*launch.Launcher) (scenes.Session, error) { return nil, nil })
}

// Play goes straight into a world, and opens no socket.
func (a App) Play(ctx context.Context, world World, character string) error {
	return a.inWindow(ctx, Door{}, func(l *launch.Launcher) (scenes.Session, error) {
		return l.Start(ctx, world.voyage(character))
	})
}

// Host is Play with the world open to friends.
func (a App) Host(ctx context.Context, world World, character string, door Door) error {
	return a.inWindow(ctx, door, func(l *launch.Launcher) (scenes.Session, error) {
		session, err := l.Start(ctx, world.voyage(character))
		// With faulty settings the world stays shut, and the window shows the faults.
		if err != nil || l.Live.Unread() != nil {
			return session, err
		}
		if err := session.OpenToFriends(); err != nil {
			return nil, errors.Join(err, session.Leave())
		}
		return session, nil
	})
}

// Join goes straight into someone else's world. A refusal is shown in the window.
func (a App) Join(ctx context.Context, address, password, character string) error {
	if address == "" {
		return errors.New("give the host's address, such as 192.168.1.20 or example.org:2456")
	}
	return a.inWindow(ctx, Door{}, func(l *launch.Launcher) (scenes.Session, error) {
		return l.Start(ctx, scenes.Voyage{Character: character, Address: address, Password: password})
	})
}

// inWindow runs the screens, in the session that begin returns if there is one.
// first may open screens over the title. However the window ends, a hosted world is saved.
func (a App) inWindow(ctx context.Context, door Door, begin func(*launch.Launcher) (scenes.Session, error), first ...func(*scenes.Stage)) error {
	l, err := a.start(door)
	if err != nil {
		return err
	}
	defer l.Live.Close()
	faults := l.Live.Unread()
	if faults != nil {
		fmt.Fprintln(a.Log, faults)
	}
	session, err := begin(l)
	if err != nil {
		return err
	}
	sound := speaker.Open(
		func() config.Volume { return l.Settings().Player.Volume },
		func(cause error) { l.Log.Info("playing without sound", "cause", cause) })
	stage := scenes.New(l, sound)
	for _, open := range first {
		open(stage)
	}
	if session != nil {
		stage.Enter(session)
	}
	if faults != nil {
		stage.Report(fmt.Errorf("%w\nUntil that is mended, the defaults stand in for the file, and nobody can join you", faults))
	}
	size, err := window.Show(ctx, stage, func() config.Video { return l.Settings().Player.Video })
	rememberSize(l, size)
	return errors.Join(err, stage.Close())
}

func rememberSize(l *launch.Launcher, size image.Point) {
	if video := l.Settings().Player.Video; size == image.Pt(video.Width, video.Height) {
		return
	}
	err := errors.Join(l.Set("player.Video.Width", strconv.Itoa(size.X)), l.Set("player.Video.Height", strconv.Itoa(size.Y)))
	if err != nil {
		l.Log.Warn("the window's size was not saved", "cause", err)
	}
}
