package main

import (
	"context"
	"errors"
	"fmt"

	"hearthbond/game"
	"hearthbond/game/devtools/simulate"
)

type simulateCommand struct {
	Seed    uint64           `default:"1" placeholder:"N" help:"The first seed. The default is 1."`
	Seeds   quantity         `default:"1" placeholder:"N" help:"How many seeds to play, one after another. The default is 1."`
	Minutes float64          `default:"10" placeholder:"M" help:"The game time of each seed. The default is 10."`
	Players quantity         `placeholder:"P" help:"How many play, up to 16. By default the seed picks from 2 to 4."`
	Without []simulate.Fault `enum:"crashes,disk,drops,loss,clock,settings" placeholder:"FAULT" help:"Faults to leave out: ${enum}."`
	Out     string           `default:"." placeholder:"DIR" help:"The folder for the recording of a failure. The default is this one."`
}

// Validate makes a number out of range a fault of the command line.
func (c simulateCommand) Validate() error {
	const year = 365 * 24 * 60
	switch {
	case !(c.Minutes > 0 && c.Minutes <= year):
		return fmt.Errorf("--minutes must be above 0 and at most %d", year)
	case c.Players > simulate.MaxPlayers:
		return fmt.Errorf("--players must be at most %d", simulate.MaxPlayers)
	case c.Seeds == 0:
		return errors.New("--seeds must be at least 1")
	}
	return nil
}

func (c simulateCommand) Run(ctx context.Context, app game.App) error {
	options := simulate.Options{Seed: c.Seed, Length: simulate.Minutes(c.Minutes), Players: int(c.Players), Without: c.Without}
	err := app.Simulate(ctx, options, int(c.Seeds), c.Out)
	if errors.Is(err, simulate.ErrFailed) {
		return exitError(exitFailed)
	}
	return err
}
