package main

import (
	"context"
	"encoding/json"
	"fmt"

	"hearthbond/game"
	"hearthbond/game/devtools/bench"
)

type benchCommand struct {
	Options benchFlags `embed:""`
	JSON    bool       `help:"Print the figures as JSON."`
}

type benchFlags struct {
	Players     int     `default:"10" help:"How many bots, from 1 to 256."`
	Creatures   int     `default:"500" help:"How many awake creatures, up to 20,000."`
	Sleeping    int     `placeholder:"N" help:"How many more in sleeping zones, up to 100,000."`
	Seconds     float64 `default:"30" help:"How long to measure, up to four hours."`
	Warmup      float64 `default:"3" help:"The seconds of play before that."`
	Net         bool    `help:"Connect the bots by QUIC on loopback, in place of pipes."`
	Temple      bool    `help:"Put everyone at the starting temple."`
	Island      bool    `help:"Play in a generated world: in large bases, in dungeons, at sea and in a raid."`
	IdleBots    bool    `help:"On Linux, give the bots only the time that nothing else wants. For a quiet machine."`
	Keep        string  `placeholder:"DIR" help:"A data folder in which to leave the world, named bench."`
	CPUProfile  string  `placeholder:"FILE" help:"Write the host's CPU profile."`
	HeapProfile string  `placeholder:"FILE" help:"Write the host's heap profile."`
}

// Validate makes a size past its limit a fault of the command line.
func (c benchCommand) Validate() error { return bench.Options(c.Options).Validate() }

func (c benchCommand) Run(ctx context.Context, app game.App) error {
	defer app.ShowProgress(fmt.Sprintf("Setting up, then playing for %v s", c.Options.Warmup+c.Options.Seconds))()
	report, err := bench.Run(ctx, bench.Options(c.Options))
	if err != nil {
		return err
	}
	if !c.JSON {
		_, err = fmt.Fprint(app.Out, report)
		return err
	}
	return json.NewEncoder(app.Out).Encode(report)
}
