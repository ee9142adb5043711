package game

import (
	"cmp"
	"context"

	"hearthbond/game/devtools/simulate"
)

// Simulate is [simulate.Run] with the packs that are installed. It touches no save.
func (a App) Simulate(ctx context.Context, options simulate.Options, seeds int, dir string) error {
	defer a.ShowProgress("Simulating")()
	installed, err := a.open()
	if err := cmp.Or(err, installed.packFaults); err != nil {
		return err
	}
	options.Content = installed.content
	return simulate.Run(ctx, options, seeds, dir, a.Out)
}
