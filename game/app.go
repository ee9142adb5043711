// Package game is the application. It wires the window, the sound, the screens,
// hosts and clients together, with one method of [App] for each command.
package game

import (
	"fmt"
	"io"
	"log/slog"
	"net"

	"hearthbond/config"
	"hearthbond/game/devtools/bench"
	"hearthbond/game/internal/crash"
	"hearthbond/game/internal/launch"
	"hearthbond/game/internal/live"
	"hearthbond/game/internal/packs"
	"hearthbond/game/internal/speaker"
	"hearthbond/game/internal/store"
	"hearthbond/game/internal/version"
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

// Init must be the first call in main. The game runs copies of itself to
// look for a sound device, to report a crash and to play the benchmark's bots;
// in those, Init does the job and exits.
func Init() {
	attachParentConsole()
	speaker.ProbeIfAsked()
	crash.ReportIfAsked()
	bench.PlayIfAsked()
}

// ShowFailure tells the user why the program ends: on its console, or in a box where it has none.
func ShowFailure(message string) { crash.ShowMessage(message) }

// Version names this build.
func Version() string { return version.String() }

// installation is a data folder, with the content of the packs that it holds.
type installation struct {
	store.Folder
	content *content.Registry
	schema  *config.Schema
	// packFaults are those of the packs that content leaves out.
	packFaults error
}

func (a App) open() (installation, error) {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return installation{}, err
	}
	defs, faults := packs.Load(folder.PacksDir())
	if defs == nil {
		return installation{}, faults
	}
	if faults != nil {
		faults = fmt.Errorf("the packs in %s have faults:\n%w", folder.PacksDir(), faults)
	}
	return installation{folder, defs, config.NewSchema(defs), faults}, nil
}

// openAndWarn is open for a command that can do its job without the faulty packs.
func (a App) openAndWarn() (installation, error) {
	installed, err := a.open()
	if installed.packFaults != nil {
		fmt.Fprintln(a.Log, "warning:", installed.packFaults)
	}
	return installed, err
}

// start readies a command that runs until it is stopped. The caller closes the launcher's settings.
func (a App) start(installed installation, listen ListenOptions) *launch.Launcher {
	log := slog.New(slog.NewTextHandler(a.Log, nil))
	if err := crash.EnableReports(installed.Folder); err != nil {
		log.Warn("a crash would leave no report", "cause", err)
	}
	for _, pack := range installed.content.Packs() {
		log.Info("loaded a pack", "folder", pack.Name, "name", installed.content.Title(pack))
	}
	if err := installed.content.CheckTranslations(); err != nil {
		fmt.Fprintf(a.Log, "warning: these parts of the packs' translations are passed over:\n%v\n", err)
	}
	return &launch.Launcher{
		Content: installed.content, Folder: installed.Folder, Live: live.Open(installed.schema, installed.ConfigDir(), log),
		Log: log, Listen: launch.ListenOptions(listen), SearchAddress: net.IPv4bcast,
	}
}
