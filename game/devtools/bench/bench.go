// Package bench measures a real host under a crowd of real clients.
//
// It builds a world, hosts it with saving on, and starts a second copy of the
// program in which bots play. Every figure is the first process's, the host's.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"hearthbond/config"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
)

// The largest sizes, which are what the benchmark's map has room for.
const (
	maxPlayers   = 256
	maxCreatures = 20_000
	maxSleeping  = 100_000
	maxSeconds   = 4 * 60 * 60
)

// worldName is the name of the benchmark's world in its data folder.
const worldName = "bench"

// Options say what is measured.
type Options struct {
	Players int
	// Creatures are awake, the players' tames among them. Sleeping are as many
	// more, in zones where nobody goes.
	Creatures, Sleeping int
	// Seconds are measured, after Warmup seconds that are not.
	Seconds, Warmup float64
	// Net connects the bots by QUIC on loopback. Without it the same messages
	// go through the second process's standard input and output.
	Net bool
	// Temple puts all the players and awake creatures round the starting temple.
	Temple bool
	// Island plays in a generated world, with parties in bases, in dungeons and at sea.
	// Its own creatures, and those at work in the bases, are not counted in Creatures.
	Island bool
	// IdleBots gives the bots, on Linux, only the time that nothing else wants, so that they
	// never hold a core from the host. On a busy machine they would starve.
	IdleBots bool
	// Keep is a data folder in which to leave the world, named "bench". If it
	// is empty, nothing is left behind.
	Keep string
	// CPUProfile and HeapProfile are files for go tool pprof. Either may be empty.
	CPUProfile, HeapProfile string
}

// Validate says which size is past its limit, if one is.
func (o Options) Validate() error {
	within := func(what string, value, least, most float64) error {
		if value >= least && value <= most {
			return nil
		}
		return fmt.Errorf("the benchmark takes from %.10g to %.10g %s, not %.10g", least, most, what, value)
	}
	if o.Island && (o.Temple || o.Sleeping > 0) {
		return errors.New("the island has its own places and sleeping creatures, so it takes neither --temple nor --sleeping")
	}
	return errors.Join(
		within("players", float64(o.Players), 1, maxPlayers),
		within("awake creatures", float64(o.Creatures), 0, maxCreatures),
		within("sleeping creatures", float64(o.Sleeping), 0, maxSleeping),
		within("seconds", o.Seconds, 0.1, maxSeconds),
		within("seconds of warm-up", o.Warmup, 0, maxSeconds),
	)
}

// Run builds the world, plays and measures. If ctx ends first, or a bot does not stay, it
// fails. The program must call [PlayIfAsked] first thing in main.
func Run(ctx context.Context, o Options) (report Report, err error) {
	if err := o.Validate(); err != nil {
		return Report{}, err
	}
	profiles, err := createProfiles(o)
	if err != nil {
		return Report{}, err
	}
	defer profiles.close()
	temp, err := harness.TempFolder("bench")
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(temp.Dir())

	b, err := prepare(o, temp)
	if err != nil {
		return Report{}, err
	}
	defer func() { err = errors.Join(err, b.bots.stop(), b.host.Close()) }()
	if err := b.warmUp(ctx); err != nil {
		return Report{}, err
	}
	err = profiles.during(func() (err error) {
		report, err = b.measure(ctx)
		return err
	})
	return report, err
}

// prepare saves the built world, opens it as any host would, and starts the bots.
func prepare(o Options, temp store.Folder) (*benchmark, error) {
	folder, err := store.OpenFolder(cmp.Or(o.Keep, temp.Dir())) // afresh, so that saves wait for the disk
	if err != nil {
		return nil, err
	}
	defs, err := content.Load()
	if err != nil {
		return nil, err
	}
	settings := config.Defaults()
	settings.Server.MaxPlayers = o.Players
	settings.Rules.Portal.Cooldown = time.Duration(roundTripInterval/2) * harness.TickLength
	if settings.Server.Admins, err = createCharacters(temp, o.Players); err != nil {
		return nil, err
	}

	b := &benchmark{Options: o}
	if b.population, err = buildWorld(defs, folder, o, settings); err != nil {
		return nil, err
	}
	if b.host, err = harness.OpenHost(host.Options{Content: defs, Folder: folder, World: worldName, Settings: settings, Lap: b.watch.lap}, o.Net); err != nil {
		return nil, err
	}
	b.host.OwnProcess()
	if b.bots, err = startBots(b.host, botOptions{Layout: b.population.layout, Characters: temp.Dir(), Address: b.host.Address, Idle: o.IdleBots}); err != nil {
		return nil, errors.Join(err, b.host.Close())
	}
	b.next = time.Now()
	return b, nil
}
