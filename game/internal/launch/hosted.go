package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"

	"hearthbond/config"
	"hearthbond/game/internal/portmap"

	"github.com/DeRuina/timberjack"

	"hearthbond/game/internal/host"
	"hearthbond/game/internal/operator"
	"hearthbond/gameplay/difficulty"
	"hearthbond/scenes"
)

// ListenOptions is how a hosted world is opened to others. What is left out comes from server.toml.
type ListenOptions struct {
	Listen   string
	Password string
}

// The audit log begins afresh at this size, and so many of the old ones are kept.
const auditMegabytes, auditFilesKept = 5, 10

// Hosted is a world that runs in this process, by the settings in force.
type Hosted struct {
	*host.Host
	launcher *Launcher
	world    string
	audit    io.Closer
	// closers end what OpenToNetwork began.
	closers  []func()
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
	audit := &timberjack.Logger{Filename: l.Folder.AuditLog(world), MaxSize: auditMegabytes, MaxBackups: auditFilesKept} // it opens at the first line
	opened, err := host.Open(host.Options{
		Content: l.Content, Folder: l.Folder.WithLog(l.Log), World: world, Create: &creation, Settings: l.Live.Now(), Password: l.Listen.Password,
		Log: l.Log, Audit: slog.New(slog.NewTextHandler(audit, nil)),
	})
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h := &Hosted{Host: opened, launcher: l, world: world, audit: audit, stop: stop, stopped: make(chan struct{})}
	go func() {
		opened.Run(ctx)
		// Not deferred: a panic must not pass for a stop, after which the half-made step would be saved.
		close(h.stopped)
	}()
	h.unfollow = l.Live.Follow(opened.Apply)
	return h, nil
}

// OpenToNetwork lets others join and the operator give commands, and returns the address that it listens on.
func (h *Hosted) OpenToNetwork() (net.Addr, error) {
	// An unread file may hold a password or a ban that is newer than those in force.
	if err := h.launcher.Live.Unread(); err != nil {
		return nil, fmt.Errorf("nobody can join until the settings are mended:\n%w", err)
	}
	address, err := h.Listen(h.launcher.Listen.Listen)
	if err != nil {
		return nil, err
	}
	if admin, err := operator.Listen(h.launcher.Folder.AdminSocket(h.world), h.Answer); err != nil {
		h.launcher.Log.Warn("hearthbond admin cannot reach this world", "cause", err)
	} else {
		h.closers = append(h.closers, admin.Close)
	}
	if local := address.(*net.UDPAddr); !local.IP.IsLoopback() {
		h.keepForwarded(local.AddrPort().Port())
	}
	return address, nil
}

// keepForwarded has the router forward a port for as long as the settings say so.
func (h *Hosted) keepForwarded(port uint16) {
	keeper := portmap.NewKeeper(port, portmap.Find, func(state portmap.State) {
		h.SetRouter(state)
		if state.Failure != nil {
			h.launcher.Log.Warn("the router does not forward the port", "cause", state.Failure)
		} else if state.Outside.IsValid() {
			h.launcher.Log.Info("the router forwards the port", "from", state.Outside)
		}
	})
	unfollow := h.launcher.Live.Follow(func(now config.Settings) { keeper.Want(now.Server.MapPort == config.Given) })
	h.closers = append(h.closers, unfollow, keeper.Close)
}

// Answer carries out an operator's command, and returns its answer in words.
func (h *Hosted) Answer(command string) operator.Reply {
	var lines strings.Builder
	answer := h.Command(command)
	for _, line := range answer.Lines {
		fmt.Fprintln(&lines, h.launcher.Content.Text.Words(line))
	}
	return operator.Reply{Text: lines.String(), Failed: answer.Failed}
}

// Stopped is closed once the world no longer runs, as after the command stop.
func (h *Hosted) Stopped() <-chan struct{} { return h.stopped }

// Stop saves the world, tells its guests, and frees its file and its port.
func (h *Hosted) Stop() error {
	h.halt()
	return errors.Join(h.Close(), h.audit.Close())
}

// Discard is Stop for a start that has failed. A world that was made for it is deleted.
func (h *Hosted) Discard() error {
	h.halt()
	return errors.Join(h.Host.Discard(), h.audit.Close())
}

func (h *Hosted) halt() {
	for _, end := range h.closers {
		end()
	}
	h.closers = nil
	h.unfollow()
	h.stop()
	<-h.stopped
}
