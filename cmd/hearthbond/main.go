// Hearthbond is the game, its dedicated server and their tools, in one
// program. docs/commands.md describes each command.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"hearthbond/game"
)

// The exit codes of a command that did not succeed.
const (
	exitFailed = 1
	exitUsage  = 2
	// exitRestart is EX_TEMPFAIL, on which a service manager starts the program again.
	exitRestart = 75
)

// exitError ends the program with a code, when all has been said.
type exitError int

func (e exitError) Error() string { return fmt.Sprint("exit status ", int(e)) }

func main() {
	game.Init()
	var line commandLine
	command, err := kong.Must(&line,
		kong.Name("hearthbond"),
		kong.Description("A co-operative Viking game of tames, bonds and portals."),
		kong.Vars{"version": game.Version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindToProvider(untilSignalled),
	).Parse(os.Args[1:])
	if err != nil {
		game.ShowFailure(fmt.Sprintf("hearthbond: %v\nRun hearthbond --help for the commands and their flags.", err))
		os.Exit(exitUsage)
	}
	err = command.Run(game.App{Data: line.Data, In: os.Stdin, Out: os.Stdout, Log: os.Stderr})
	if code, said := errors.AsType[exitError](err); said {
		os.Exit(int(code))
	}
	if err != nil {
		game.ShowFailure("hearthbond: " + err.Error())
		if errors.Is(err, game.ErrRestart) {
			os.Exit(exitRestart)
		}
		os.Exit(exitFailed)
	}
}

// untilSignalled is called only for a command that takes a context; a signal
// ends any other at once.
func untilSignalled() (context.Context, error) { return game.UntilStopped(), nil }
