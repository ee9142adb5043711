package game

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"hearthbond/game/internal/launch"
	"hearthbond/gameplay/text/catalog"
)

// Serve runs a dedicated server until ctx ends or it is told to stop, and then
// saves. It takes an operator's commands from In, and goes on when In has ended.
func (a App) Serve(ctx context.Context, world World, listen ListenOptions) error {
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
	address, err := hosted.OpenToNetwork()
	if err != nil {
		return errors.Join(err, hosted.Discard())
	}
	l.Log.Info("listening", "world", world.Name, "admits", hosted.Admits(), "address", address)
	a.runConsole(ctx, hosted, l.Content.Text)
	return hosted.Stop()
}

// runConsole carries out the operator's commands while the world runs.
func (a App) runConsole(ctx context.Context, hosted *launch.Hosted, messages *catalog.Catalog) {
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
				for _, reply := range hosted.Command(line) {
					fmt.Fprintln(a.Out, messages.Words(reply))
				}
			}
		}
	}
}
