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
	Join       string  `required:"" xor:"errand" placeholder:"ADDR" help:"The host to join, or its invite code."`
	Count      int     `default:"1" help:"How many bots."`
	Seconds    float64 `default:"60" help:"How long they stay, up to a year."`
	Rejoin     bool    `help:"Come back after a drop or a restart, as a player does."`
	Characters string  `placeholder:"DIR" help:"A folder in which the bots keep their characters. Without it they are strangers each time."`
	passwordFlags

	Playthrough bool   `required:"" xor:"errand" help:"Play the whole saga, on a fast clock, in a temporary data folder."`
	Seed        int64  `default:"1" placeholder:"N" help:"The playthrough's world. An even seed turns bond stones on."`
	Net         bool   `help:"Connect the playthrough's player over QUIC on loopback."`
	Long        bool   `help:"Go on past the saga: breed a three-star animal, and reach rank 3."`
	Party       int    `default:"1" placeholder:"N" help:"How many play the playthrough together, up to 4."`
	Until       string `placeholder:"MILESTONE" help:"Stop the playthrough at the milestone with this title."`
	From        string `placeholder:"DIR" help:"Play on in a copy of the latest world of this data folder, in place of a new one."`
	As          string `placeholder:"NAME" help:"The playthrough's first character, who may be one of that folder's."`
}

// longestStay is in seconds, and well within what a time.Duration holds.
const longestStay = 365 * 24 * 60 * 60

// Validate makes a time that is no time, or a party of no size, a fault of the command line.
func (c botCommand) Validate() error {
	if math.IsNaN(c.Seconds) || c.Seconds < 0 || c.Seconds > longestStay {
		return fmt.Errorf("--seconds must be from 0 to %d, not %v", longestStay, c.Seconds)
	}
	if c.Party < 1 || c.Party > playthrough.MaxParty {
		return fmt.Errorf("--party must be from 1 to %d, not %d", playthrough.MaxParty, c.Party)
	}
	return nil
}

func (c botCommand) Run(ctx context.Context, app game.App) error {
	if c.Playthrough {
		defer app.ShowProgress("Playing")()
		return playthrough.Play(ctx, playthrough.Options{
			Seed: c.Seed, From: c.From, Character: c.As, Party: c.Party, Net: c.Net, Long: c.Long, Until: c.Until, Out: app.Out,
		})
	}
	password, err := c.read(ctx, app)
	if err != nil {
		return err
	}
	return bot.Swarm(ctx, bot.SwarmOptions{
		Address: c.Join, Password: password, Characters: c.Characters, Rejoin: c.Rejoin,
		Count: c.Count, Duration: time.Duration(c.Seconds * float64(time.Second)), Out: app.Out,
	})
}
