package game

import (
	"context"
	"errors"
	"math/rand/v2"

	"hearthbond/game/internal/launch"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/worldkey"
	"hearthbond/scenes"
)

// World names a world, and says how to make it if it is missing.
type World struct {
	Name string
	// Seed is picked at random if it is nil.
	Seed       *int64
	QuickStart bool
	Difficulty Difficulty
}

// Difficulty is how hard a new world is. The zero value is normal.
type Difficulty struct{ level difficulty.Level }

// UnmarshalText reads "calm", "normal" or "harsh".
func (d *Difficulty) UnmarshalText(word []byte) (err error) {
	d.level, err = difficulty.Parse(string(word))
	return err
}

func (w World) options(character string) scenes.SessionOptions {
	options := scenes.SessionOptions{Character: character, World: w.Name, Seed: int64(rand.Int32()), Difficulty: w.Difficulty.level}
	if w.Seed != nil {
		options.Seed = *w.Seed
	}
	if w.QuickStart {
		options.Keys = worldkey.Set{worldkey.QuickStart}
	}
	return options
}

// ListenOptions is how a world is opened to others. What is left out comes from server.toml.
type ListenOptions struct {
	// Listen is ADDRESS:PORT, or :PORT for every interface.
	Listen   string
	Password string
}

// Title opens the window at the title screen.
func (a App) Title(ctx context.Context) error {
	return a.inWindow(ctx, windowOptions{})
}

// Play goes straight into a world, and opens no socket.
func (a App) Play(ctx context.Context, world World, character string) error {
	return a.inWindow(ctx, windowOptions{enter: func(l *launch.Launcher) (scenes.Session, error) {
		return l.Start(ctx, world.options(character))
	}})
}

// Host is Play with the world open to friends.
func (a App) Host(ctx context.Context, world World, character string, listen ListenOptions) error {
	return a.inWindow(ctx, windowOptions{listen: listen, enter: func(l *launch.Launcher) (scenes.Session, error) {
		session, err := l.Start(ctx, world.options(character))
		// With faulty settings the world stays shut, and the window shows the faults.
		if err != nil || l.Live.Unread() != nil {
			return session, err
		}
		if err := session.OpenToFriends(); err != nil {
			return nil, errors.Join(err, launch.DiscardWorld(session), session.Leave())
		}
		return session, nil
	}})
}

// Join goes straight into someone else's world, by its address or an invite code. A refusal is shown in the window.
func (a App) Join(ctx context.Context, address, password, character string) error {
	if address == "" {
		return errors.New("give an invite code, or the host's address, such as 192.168.1.20 or example.org:2456")
	}
	return a.inWindow(ctx, windowOptions{enter: func(l *launch.Launcher) (scenes.Session, error) {
		return l.Start(ctx, scenes.SessionOptions{Character: character, Address: address, Password: password})
	}})
}
