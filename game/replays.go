package game

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"hearthbond/config"
	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/replay"
	"hearthbond/game/internal/speaker"
	"hearthbond/game/internal/spectator"
	"hearthbond/game/internal/window"
	"hearthbond/render"
	"hearthbond/scenes/manager"
)

// Replay plays a recording with no window, and fails unless every hash agrees
// and, with check, the world keeps the rules of package invariant.
func (a App) Replay(path string, check bool) error {
	defer a.ShowProgress("Replaying")()
	recording, err := replay.Open(path)
	if err != nil {
		return err
	}
	player, err := recording.Play()
	if err != nil {
		return fmt.Errorf("%s cannot be replayed: %w", path, err)
	}
	first := player.World().Tick()
	err = playOut(player, check)
	if crash, crashed := errors.AsType[*replay.CrashError](err); crashed {
		fmt.Fprintf(a.Log, "%s\n", crash.Stack)
	}
	if err != nil {
		return fmt.Errorf("%s: %w\nIt was recorded by %q, and this is %q", path, err, recording.Build, Version())
	}
	last := player.World().Tick()
	length := time.Duration((last - first).Seconds()) * time.Second
	fmt.Fprintf(a.Out, "%s: %v of play, from tick %d to %d. Every hash agrees, of %d.\n", path, length, first, last, player.Checks())
	return nil
}

func playOut(player *replay.Player, check bool) error {
	checker := invariant.New(player.World())
	for {
		in, err := player.Next()
		switch {
		case errors.Is(err, io.EOF) && check:
			return checker.Audit()
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		out, err := player.Step()
		if err == nil && check {
			err = checker.Check(*in, out)
		}
		if err != nil {
			return err
		}
	}
}

// Watch shows a recording in a window.
func (a App) Watch(ctx context.Context, path string) error {
	shown, err := spectate(path)
	if err != nil {
		return err
	}
	installed, err := a.open()
	if err != nil {
		return err
	}
	settings, err := a.loadSettings(installed)
	if err != nil {
		return err
	}
	sound := speaker.Open(
		func() config.Volume { return settings.Player.Volume },
		func(cause error) { fmt.Fprintln(a.Log, "playing without sound:", cause) })
	render.UseSystemFonts(installed.FontCacheDir(), slog.New(slog.NewTextHandler(a.Log, nil)))
	viewer := manager.NewViewer(shown, settings, sound, installed.SavePlacement)
	viewer.SetSystemLanguages(systemLanguages())
	_, err = window.Show(ctx, viewer, func() config.Video { return settings.Player.Video }, true)
	return err
}

func spectate(path string) (*spectator.Spectator, error) {
	recording, err := replay.Open(path)
	if err != nil {
		return nil, err
	}
	shown, err := spectator.New(recording)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be watched: %w", path, err)
	}
	return shown, nil
}

// RenderSound writes what a recording's first player hears, at the default volumes, to a new WAV file.
func (a App) RenderSound(path, wav string) error {
	defer a.ShowProgress("Rendering the sound")()
	shown, err := spectate(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(wav, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return fmt.Errorf("the sound needs a new file in a folder that can be written: %w", err)
	}
	if err := errors.Join(writeSound(file, shown), file.Close()); err != nil {
		return errors.Join(fmt.Errorf("%s was not written: %w", wav, err), os.Remove(wav))
	}
	fmt.Fprintf(a.Out, "%s: %v of sound\n", wav, time.Duration(shown.Length().Seconds())*time.Second)
	return nil
}

func writeSound(out io.Writer, shown *spectator.Spectator) error {
	settings, length := config.Defaults(), shown.Length()
	recorder, err := speaker.NewRecorder(out, settings.Player.Volume, length.Seconds())
	if err != nil {
		return err
	}
	if err := manager.NewViewer(shown, settings, recorder, nil).PlayOut(recorder.WriteUntil); err != nil {
		return err
	}
	return recorder.WriteUntil(length.Seconds())
}
