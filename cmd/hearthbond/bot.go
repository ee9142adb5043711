package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"hearthbond/game"
	"hearthbond/game/devtools/bot"
	"hearthbond/game/devtools/playthrough"
)

type botCommand struct {
	Join       string  `required:"" xor:"errand" placeholder:"ADDR" help:"The host to join."`
	Count      int     `default:"1" help:"How many bots."`
	Seconds    float64 `default:"60" help:"How long they stay, up to a year."`
	Characters string  `placeholder:"DIR" help:"A folder in which the bots keep their characters. Without it they are strangers each time."`
	passwordFlags

	Playthrough bool  `required:"" xor:"errand" help:"Play a whole game alone, on a fast clock, in a temporary data folder."`
	Seed        int64 `default:"1" placeholder:"N" help:"The playthrough's world. An even seed turns bond stones on."`
	Net         bool  `help:"Connect the playthrough's player over QUIC on loopback."`
	Long        bool  `help:"Go on past three bonds: bond with every kind, breed a three-star animal, and reach rank 3."`
}

// longestStay is in seconds, and well within what a time.Duration holds.
const longestStay = 365 * 24 * 60 * 60

// Validate makes a time that is no time a fault of the command line.
func (c botCommand) Validate() error {
	if math.IsNaN(c.Seconds) || c.Seconds < 0 || c.Seconds > longestStay {
		return fmt.Errorf("--seconds must be from 0 to %d, not %v", longestStay, c.Seconds)
	}
	return nil
}

func (c botCommand) Run(ctx context.Context, app game.App) error {
	if c.Playthrough {
		return playthrough.Play(ctx, playthrough.Options{Seed: c.Seed, Net: c.Net, Long: c.Long, Out: app.Out})
	}
	password, err := c.read(ctx, app)
	if err != nil {
		return err
	}
	return bot.Swarm(ctx, bot.SwarmOptions{
		Address: c.Join, Password: password, Characters: c.Characters,
		Count: c.Count, Duration: time.Duration(c.Seconds * float64(time.Second)), Out: app.Out,
	})
}
