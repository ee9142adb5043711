package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/jeandeaual/go-locale"

	"hearthbond/config"
	"hearthbond/game/internal/launch"
	"hearthbond/game/internal/speaker"
	"hearthbond/game/internal/window"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/manager"
)

// windowOptions is what a window opens on. The zero value is the title screen.
type windowOptions struct {
	listen ListenOptions
	// enter, if set, starts the session that is played at once.
	enter func(*launch.Launcher) (scenes.Session, error)
	lab   bool
}

// inWindow runs the screens. However the window ends, a hosted world is saved.
func (a App) inWindow(ctx context.Context, first windowOptions) error {
	started := a.ShowProgress("Starting")
	defer started()
	installed, err := a.openAndWarn()
	if err != nil {
		return err
	}
	render.Preload(installed.content)
	everSized := config.HasPlayerFile(installed.ConfigDir())
	l := a.start(installed, first.listen)
	defer l.Live.Close()
	faults := l.Live.Unread()
	if faults != nil {
		fmt.Fprintln(a.Log, faults)
	}
	var session scenes.Session
	if first.enter != nil {
		if session, err = first.enter(l); err != nil {
			return err
		}
	}
	sound := speaker.Open(
		func() config.Volume { return l.Settings().Player.Volume },
		func(cause error) { l.Log.Info("playing without sound", "cause", cause) })
	render.UseSystemFonts(installed.FontCacheDir(), l.Log)
	screens := manager.New(l.Content, l, sound)
	screens.SetSystemLanguages(systemLanguages())
	if first.lab {
		screens.OpenLab()
	}
	if session != nil {
		screens.Enter(session)
	}
	if installed.packFaults != nil {
		screens.ShowError(fmt.Errorf("%w\nThe game runs without the faulty packs. Mend them and start it again", installed.packFaults))
	}
	if faults != nil {
		screens.ShowError(fmt.Errorf("%w\nUntil that is mended, the defaults stand in for the file, and nobody can join you", faults))
	}
	started()
	size, err := window.Show(ctx, screens, func() config.Video { return l.Settings().Player.Video }, everSized)
	if errors.Is(err, window.ErrNoDisplay) {
		err = errors.Join(err, launch.DiscardWorld(session))
	}
	rememberSize(l, size)
	return errors.Join(err, screens.Close())
}

// systemLanguages lists the languages that the user's desktop prefers. With none, the game is in English.
func systemLanguages() []string {
	languages, _ := locale.GetLocales()
	return languages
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
