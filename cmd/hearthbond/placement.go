package main

import (
	"errors"
	"fmt"

	"hearthbond/game"
	"hearthbond/game/devtools/placement"
)

type placementCommand struct {
	Seed        int64    `default:"1" placeholder:"N" help:"The seed of the world that the random cases come from. The default is 1."`
	Cases       quantity `default:"100" placeholder:"N" help:"How many random cases to check after the named ones. The default is 100."`
	Out         string   `default:"placement" placeholder:"DIR" help:"The folder for the report, the sheet and the pictures. The default is ./placement."`
	NoPictures  bool     `help:"Draw nothing, and so need no display."`
	World       string   `and:"place" xor:"mode" placeholder:"NAME" help:"Check one place in this saved world instead. It is not changed."`
	At          point    `and:"place" placeholder:"X,Y" help:"That place, in metres east and south of the start."`
	Interactive bool     `xor:"mode" help:"Open the placement lab instead."`
}

// Run exits with 1 only for a broken rule, so that a script can tell that from
// a check that could not be made.
func (c placementCommand) Run(app game.App) (err error) {
	results := game.Results{Dir: c.Out, Pictures: !c.NoPictures}
	switch {
	case c.Interactive:
		return app.Lab(game.UntilStopped())
	case c.World != "":
		err = app.CheckPlace(c.World, c.At.x, c.At.y, results)
	default:
		err = app.CheckPlacement(c.Seed, int(c.Cases), results)
	}
	if err == nil || errors.Is(err, placement.ErrViolated) {
		return err
	}
	fmt.Fprintln(app.Log, "hearthbond:", err)
	return exitError(exitUsage)
}
