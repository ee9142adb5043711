package simulate

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/host"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// crash stops the host dead: between commits, on a disk that is failing, or in the middle of a commit.
func (r *run) crash() {
	r.history = []worldsave.Save{}
	r.play(host.MaxLoss + r.ticks(host.MaxLoss))
	oldest := r.world().Tick() - host.MaxLoss
	var torn []byte
	if r.makes(Disk) {
		r.oneOf(option{1, func() {}}, option{1, func() { torn = r.playIntoCommit() }}, option{1, r.failWrites})
	}
	r.tally.crashes++
	r.check(r.checker.Audit())
	r.host.Abandon()
	if torn != nil {
		r.mustStore(os.WriteFile(r.disk.worldPath(), torn, 0o600))
	}
	r.reopen(oldest)
}

// playIntoCommit plays until the world's file changes, and returns that change half made.
func (r *run) playIntoCommit() []byte {
	before, err := os.ReadFile(r.disk.worldPath())
	r.mustStore(err)
	for range host.MaxLoss {
		r.play(1)
		after, err := os.ReadFile(r.disk.worldPath())
		r.mustStore(err)
		if !bytes.Equal(before, after) {
			// The file's size, and so the number of choices, follows bbolt's whims.
			return tear(random{rand.New(rand.NewPCG(r.Uint64(), 0))}, before, after)
		}
	}
	return nil
}

func (r *run) restart() {
	r.history = []worldsave.Save{}
	r.mustStore(r.host.Close())
	r.history = r.history[len(r.history)-1:]
	r.reopen(r.world().Tick())
}

// reopen holds the disk to the history and to the characters' bonds, and starts the host again.
func (r *run) reopen(oldest clock.Tick) {
	history := r.history
	r.host, r.history = nil, nil
	save, err := r.disk.folder.ReadWorld(worldName)
	r.mustStore(err)
	difference := fmt.Sprintf("is of tick %d, and the oldest that it may be of is %d", save.Header.Tick, oldest)
	for _, state := range history {
		if difference != "" && state.Header.Tick == save.Header.Tick && save.Header.Tick >= oldest {
			difference = invariant.Difference(state, save)
		}
	}
	if difference != "" {
		r.failf(savesHold, "the save %s", difference)
	}
	for _, p := range r.players {
		r.checkBondsSaved(p.character, save.Players)
	}
	if _, faults := world.Load(r.Content, save, r.settings.Rules, slog.New(slog.DiscardHandler)); len(faults) > 0 {
		r.failf(savesHold, "it loads with faults: %v", faults)
	}
	r.clock.Jump(time.Duration(r.IntN(60)) * time.Second)
	r.startHost()
}

// checkBondsSaved finds a bond that a character has kept, while the world has lost its sacrifice.
func (r *run) checkBondsSaved(c *character, records []worldsave.PlayerRecord) {
	for _, kept := range c.bonds {
		saved := func(p worldsave.PlayerRecord) bool {
			return p.Identity == c.Identity() && p.Deep.Rank(p.Bonds, kept.Kind) >= kept.Rank
		}
		if !slices.ContainsFunc(records, saved) {
			r.failf(invariant.BondsEarned, "%s has a bond with %s that the world's save lacks", c.name, kept.Kind)
		}
	}
}

func (r *run) mustStore(err error) {
	if err != nil {
		r.failf(storeWorks, "%v", err)
	}
}
