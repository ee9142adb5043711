package launch

import (
	"context"
	"fmt"
	"net"

	"hearthbond/game/internal/host"
	"hearthbond/game/internal/live"
	"hearthbond/gameplay/difficulty"
	"hearthbond/scenes"
)

// ListenOptions is how a hosted world is opened to others. What is left out comes from server.toml.
type ListenOptions struct {
	Listen   string
	Password string
}

// Hosted is a world that runs in this process, by the settings in force.
type Hosted struct {
	*host.Host
	settings *live.Settings
	address  string
	unfollow func()
	stop     context.CancelFunc
	stopped  chan struct{}
}

// CreationOf returns the choices that a session's world is made by, if it is missing.
func CreationOf(options scenes.SessionOptions) host.Creation {
	return host.Creation{Seed: options.Seed, Keys: options.Keys, Difficulty: difficulty.All(options.Difficulty)}
}

// Host opens a world, or makes it if it is missing, and runs it until Stop. It opens no socket.
func (l *Launcher) Host(world string, creation host.Creation) (*Hosted, error) {
	opened, err := host.Open(host.Options{Content: l.Content, Folder: l.Folder.WithLog(l.Log), World: world, Create: &creation, Settings: l.Live.Now(), Password: l.Listen.Password, Log: l.Log})
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h := &Hosted{Host: opened, settings: l.Live, address: l.Listen.Listen, stop: stop, stopped: make(chan struct{})}
	go func() {
		opened.Run(ctx)
		// Not deferred: a panic must not pass for a stop, after which the half-made step would be saved.
		close(h.stopped)
	}()
	h.unfollow = l.Live.Follow(opened.Apply)
	return h, nil
}

// OpenToNetwork lets others join, and returns the address that it listens on.
func (h *Hosted) OpenToNetwork() (net.Addr, error) {
	// An unread file may hold a password or a ban that is newer than those in force.
	if err := h.settings.Unread(); err != nil {
		return nil, fmt.Errorf("nobody can join until the settings are mended:\n%w", err)
	}
	return h.Listen(h.address)
}

// Stopped is closed once the world no longer runs, as after the command stop.
func (h *Hosted) Stopped() <-chan struct{} { return h.stopped }

// Stop saves the world, tells its guests, and frees its file and its port.
func (h *Hosted) Stop() error {
	h.halt()
	return h.Close()
}

// Discard is Stop for a start that has failed. A world that was made for it is deleted.
func (h *Hosted) Discard() error {
	h.halt()
	return h.Host.Discard()
}

func (h *Hosted) halt() {
	h.unfollow()
	h.stop()
	<-h.stopped
}
