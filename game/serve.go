package game

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"hearthbond/game/internal/launch"
	"hearthbond/game/internal/operator"
	"hearthbond/gameplay/console"
)

// ErrRestart is how Serve ends after the command restart, with the world saved.
var ErrRestart = errors.New("stopped for a restart; players wait two minutes for the next start")

// Serve runs a dedicated server until ctx ends or it is told to stop, and then
// saves. It takes an operator's commands from In, and goes on when In has ended.
// Metrics is the TCP address of its metrics and health check, or empty for none.
func (a App) Serve(ctx context.Context, world World, listen ListenOptions, metrics string) error {
	opened := a.ShowProgress("Opening the world")
	defer opened()
	installed, err := a.open()
	if err := cmp.Or(err, installed.packFaults); err != nil {
		return err
	}
	l := a.start(installed, listen)
	defer l.Live.Close()
	if err := l.Live.Unread(); err != nil {
		return err
	}
	hosted, err := l.Host(world.Name, launch.CreationOf(world.options("")))
	if err != nil {
		return err
	}
	hosted.OwnProcess()
	if metrics != "" {
		local, stop, err := operator.ServeMetrics(metrics, hosted.Status)
		if err != nil {
			return errors.Join(err, hosted.Discard())
		}
		defer stop()
		l.Log.Info("offering /metrics and /healthz", "at", local)
	}
	address, err := hosted.OpenToNetwork()
	if err != nil {
		return errors.Join(err, hosted.Discard())
	}
	opened()
	l.Log.Info("listening", "world", world.Name, "admits", hosted.Admits(), "address", address)
	// Anything but a terminal may be a log, which must not hold the code.
	if isTerminal(a.Out) {
		fmt.Fprint(a.Out, hosted.Answer(string(console.Invite)).Text)
	}
	a.runConsole(ctx, hosted)
	defer a.ShowProgress("Saving the world")()
	if err := hosted.Stop(); err != nil || !hosted.Restarting() {
		return err
	}
	return ErrRestart
}

// runConsole carries out the operator's commands while the world runs.
func (a App) runConsole(ctx context.Context, hosted *launch.Hosted) {
	lines := make(chan string)
	// A read cannot be interrupted, so this goroutine may last until the process ends.
	go func() {
		input := bufio.NewScanner(a.In)
		for input.Scan() {
			lines <- input.Text()
		}
		if errors.Is(input.Err(), bufio.ErrTooLong) {
			fmt.Fprintln(a.Log, "standard input holds a line of over 64 KiB, which is no command; no more will be read from it")
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return
		case <-hosted.Stopped():
			return
		case line := <-lines:
			if line = strings.TrimSpace(line); line != "" {
				fmt.Fprint(a.Out, hosted.Answer(line).Text)
			}
		}
	}
}
