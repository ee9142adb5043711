package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"hearthbond/game"
)

type commandLine struct {
	Data    string           `help:"The folder of settings and saves. The default is in your own config folder." env:"HEARTHBOND_DATA" placeholder:"DIR"`
	Version kong.VersionFlag `help:"Print the version."`

	Title  titleCommand `cmd:"" default:"1" help:"Open the title screen. This is the default."`
	Play   playCommand  `cmd:"" help:"Go straight into a world, making what is missing."`
	Host   hostCommand  `cmd:"" help:"Play with the world open to friends."`
	Join   joinCommand  `cmd:"" help:"Join someone else's world."`
	Serve  serveCommand `cmd:"" help:"Run a dedicated server, with no window."`
	Admin  adminCommand `cmd:"" help:"Give a command to a world that is being hosted on this machine."`
	Relay  relayCommand `cmd:"" help:"Run a relay, by which friends reach hosts that are behind any router."`
	Config struct {
		Check  configCheck  `cmd:"" help:"Report every fault in the settings files."`
		Show   configShow   `cmd:"" help:"Print each value in force."`
		Import configImport `cmd:"" help:"Take over the settings of the Town Portal and TameBond mods."`
	} `cmd:"" help:"Look after the settings."`
	World struct {
		List    worldList    `cmd:"" help:"List the saved worlds."`
		Check   worldCheck   `cmd:"" help:"Check that a world's file is whole and consistent."`
		Backup  worldBackup  `cmd:"" help:"Back a world up."`
		Restore worldRestore `cmd:"" help:"Put a backup in a world's place, or list its backups."`
		Salvage worldSalvage `cmd:"" help:"Recover what is readable of a damaged world into a new file."`
	} `cmd:"" help:"Look after saves."`
	Pack struct {
		Check packCheck `cmd:"" help:"Report every fault in a pack, or say what it adds and changes."`
		New   packNew   `cmd:"" help:"Make a commented pack to start from, in the data folder."`
	} `cmd:"" help:"Make and check content packs."`
	Script    scriptCommand    `cmd:"" help:"Play scenario files."`
	Replay    replayCommand    `cmd:"" help:"Check, watch or hear a recording of a game."`
	Simulate  simulateCommand  `cmd:"" help:"Hunt for faults with random players, crashes and bad links."`
	Placement placementCommand `cmd:"" help:"Check and picture where town portals open."`
	Bot       botCommand       `cmd:"" help:"Play with no window."`
	Bench     benchCommand     `cmd:"" help:"Measure a host under a crowd of bots."`
}

type worldFlags struct {
	Name       string          `name:"world" required:"" placeholder:"NAME" help:"The world. It is made if it is missing."`
	Seed       *int64          `placeholder:"N" help:"The seed of a new world. The default is random."`
	QuickStart bool            `help:"Start everyone in a new world with the tome, tools and food."`
	Difficulty game.Difficulty `placeholder:"LEVEL" help:"How hard a new world is: calm, normal or harsh. The default is normal."`
}

type characterFlag struct {
	Character string `required:"" placeholder:"NAME" help:"Who you play. The character is made if it is missing."`
}

type listenFlags struct {
	Listen string `placeholder:"ADDR" help:"ADDRESS:PORT or :PORT. The default is every interface, on the port in server.toml."`
	passwordFlags
}

func (f listenFlags) options(ctx context.Context, app game.App) (game.ListenOptions, error) {
	password, err := f.read(ctx, app)
	return game.ListenOptions{Listen: f.Listen, Password: password}, err
}

type titleCommand struct{}

func (titleCommand) Run(ctx context.Context, app game.App) error { return app.Title(ctx) }

type playCommand struct {
	worldFlags
	characterFlag
}

func (c playCommand) Run(ctx context.Context, app game.App) error {
	return app.Play(ctx, game.World(c.worldFlags), c.Character)
}

type hostCommand struct {
	worldFlags
	characterFlag
	listenFlags
}

func (c hostCommand) Run(ctx context.Context, app game.App) error {
	listen, err := c.options(ctx, app)
	if err != nil {
		return err
	}
	return app.Host(ctx, game.World(c.worldFlags), c.Character, listen)
}

type joinCommand struct {
	Address string `arg:"" help:"An invite code, or the host as ADDRESS or ADDRESS:PORT."`
	characterFlag
	passwordFlags
}

func (c joinCommand) Run(ctx context.Context, app game.App) error {
	password, err := c.read(ctx, app)
	if err != nil {
		return err
	}
	return app.Join(ctx, c.Address, password, c.Character)
}

type serveCommand struct {
	worldFlags
	listenFlags
	Metrics string `placeholder:"ADDR" help:"Offer Prometheus metrics at /metrics and a health check at /healthz, on this ADDRESS:PORT."`
}

func (c serveCommand) Run(ctx context.Context, app game.App) error {
	listen, err := c.options(ctx, app)
	if err != nil {
		return err
	}
	return app.Serve(ctx, game.World(c.worldFlags), listen, c.Metrics)
}

type relayCommand struct {
	Listen string `default:":2457" placeholder:"ADDR" help:"ADDRESS:PORT or :PORT. The default is every interface, on UDP port 2457."`
	Rate   int    `default:"5000" placeholder:"KB" help:"The most kilobytes to forward in a second, from 10 to 1000000. The default is 5000."`
}

// Validate makes a rate that could carry no game a fault of the command line.
func (c relayCommand) Validate() error {
	if c.Rate < 10 || c.Rate > 1_000_000 {
		return fmt.Errorf("--rate must be from 10 to 1000000, not %d", c.Rate)
	}
	return nil
}

func (c relayCommand) Run(ctx context.Context, app game.App) error {
	return app.Relay(ctx, c.Listen, c.Rate*1000)
}

type adminCommand struct {
	World   string   `required:"" placeholder:"NAME" help:"The world."`
	Command []string `arg:"" passthrough:"partial" help:"A server command, such as status, invite or kick NAME."`
}

func (c adminCommand) Run(ctx context.Context, app game.App) error {
	return app.Admin(ctx, c.World, strings.Join(c.Command, " "))
}

type (
	configCheck struct{}
	configShow  struct {
		ShowPassword bool `help:"Print the password and the relay's token, which are otherwise masked."`
	}
	configImport struct {
		Files []string `arg:"" name:"file" help:"A com.townportal.mod.cfg or a syxe.TameBond.cfg, whatever it is named."`
	}
)

func (configCheck) Run(app game.App) error    { return app.CheckSettings() }
func (c configShow) Run(app game.App) error   { return app.ShowSettings(c.ShowPassword) }
func (c configImport) Run(app game.App) error { return app.ImportSettings(c.Files) }

type (
	worldArgument struct {
		World string `arg:"" help:"The world's name."`
	}
	worldList    struct{}
	worldCheck   worldArgument
	worldBackup  worldArgument
	worldSalvage worldArgument
	worldRestore struct {
		worldArgument
		Backup string `arg:"" optional:"" help:"A backup that --list shows, or any world file. The default is the latest backup that is whole."`
		List   bool   `help:"List the backups, and restore nothing."`
	}
)

func (worldList) Run(app game.App) error      { return app.ListWorlds() }
func (c worldCheck) Run(app game.App) error   { return app.CheckWorld(c.World) }
func (c worldBackup) Run(app game.App) error  { return app.BackUpWorld(c.World) }
func (c worldSalvage) Run(app game.App) error { return app.SalvageWorld(c.World) }

func (c worldRestore) Run(app game.App) error {
	if c.List {
		return app.ListBackups(c.World)
	}
	return app.RestoreWorld(c.World, c.Backup)
}

type (
	packCheck struct {
		Dirs []string `arg:"" name:"dir" help:"A pack's folder, or the name of one that is installed. Several are checked together."`
	}
	packNew struct {
		Name string `arg:"" help:"The name of the pack's folder."`
	}
)

func (c packCheck) Run(app game.App) error { return app.CheckPacks(c.Dirs) }
func (c packNew) Run(app game.App) error   { return app.NewPack(c.Name) }

type scriptCommand struct {
	Files []string `arg:"" name:"file" help:"The scenario files."`
	Net   bool     `help:"Connect the players over QUIC on loopback."`
	From  string   `placeholder:"DIR" help:"Start each file from a copy of this data folder."`
}

func (c scriptCommand) Run(app game.App) error {
	if code := app.Script(c.Files, c.From, c.Net); code != 0 {
		return exitError(code)
	}
	return nil
}

type replayCommand struct {
	File  string `arg:"" help:"The recording."`
	Watch bool   `xor:"mode" help:"Show it in a window."`
	Check bool   `xor:"mode" help:"Hold the world to the simulator's rules too."`
	Sound string `xor:"mode" placeholder:"FILE.wav" help:"Write what its first player hears to a new file."`
}

func (c replayCommand) Run(app game.App) error {
	if c.Sound != "" {
		return app.RenderSound(c.File, c.Sound)
	}
	if c.Watch {
		return app.Watch(game.UntilStopped(), c.File)
	}
	return app.Replay(c.File, c.Check)
}
