// Package game is the application. It wires the window, the sound, the screens,
// hosts and clients together, with one method of [App] for each command.
package game

import (
	"io"
	"log/slog"
	"net"
	"path/filepath"

	"hearthbond/game/devtools/bench"
	"hearthbond/game/internal/crash"
	"hearthbond/game/internal/launch"
	"hearthbond/game/internal/live"
	"hearthbond/game/internal/speaker"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
)

// App is one run of the program. Its methods return when the command is over,
// with an error that is fit to print. One that may open a display must be
// called on the main goroutine, and only once in a process.
type App struct {
	// Data is the folder of settings and saves. Empty means the user's own.
	Data string
	In   io.Reader
	// Out takes a command's results, and Log its warnings and progress.
	Out, Log io.Writer
}

// Assist must be the first call in main. The game runs copies of itself to
// look for a sound device, to report a crash and to play the benchmark's bots;
// in those, Assist does the job and exits.
func Assist() {
	borrowConsole()
	speaker.ProbeIfAsked()
	crash.ReportIfAsked(Version())
	bench.PlayIfAsked()
}

// start readies a command that runs until it is stopped. The caller closes the launcher's settings.
func (a App) start(listen ListenOptions) (*launch.Launcher, error) {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return nil, err
	}
	log := slog.New(slog.NewTextHandler(a.Log, nil))
	if err := crash.Guard(filepath.Join(folder.Dir(), "crashes")); err != nil {
		log.Warn("a crash would leave no report", "cause", err)
	}
	settings := live.Open(folder.ConfigDir(), log)
	return &launch.Launcher{Content: content.Defs, Folder: folder, Live: settings, Log: log, Listen: launch.ListenOptions(listen), SearchAddress: net.IPv4bcast}, nil
}
