package simulate

import (
	"bytes"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"

	"hearthbond/config"
	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// Fault is a kind of trouble that the simulator makes.
type Fault string

// The faults.
const (
	Crashes  Fault = "crashes"
	Disk     Fault = "disk"
	Drops    Fault = "drops"
	Loss     Fault = "loss"
	Clock    Fault = "clock"
	Settings Fault = "settings"
)

// Faults lists every fault.
func Faults() []Fault { return []Fault{Crashes, Disk, Drops, Loss, Clock, Settings} }

func (r *run) makes(fault Fault) bool { return !slices.Contains(r.Without, fault) }

// incident lets one thing go wrong, or none.
func (r *run) incident() {
	as := func(fault Fault, weight int, do func()) option {
		if !r.makes(fault) {
			do = func() {}
		}
		return option{weight, do}
	}
	r.oneOf(
		option{120, func() {}},
		option{1, r.leaveInPeace},
		option{5, func() { r.passDays(1 + r.IntN(6)) }},
		option{14, r.desertDungeons},
		as(Crashes, 5, r.crash),
		as(Crashes, 1, r.restart),
		as(Disk, 4, r.failWrites),
		as(Disk, 1, r.deleteWorldFile),
		as(Drops, 8, func() { pick(r.dice, r.players).drop() }),
		as(Drops, 6, func() { pick(r.dice, r.players).leave(r.ticks(30 * clock.Second)) }),
		as(Drops, 2, r.replacePlayer),
		as(Loss, 20, r.changeLink),
		as(Clock, 15, r.moveClock),
		as(Settings, 10, r.editSetting),
	)
}

// leaveInPeace has the players now and then stand by for long enough that tames breed, yield and grow up.
func (r *run) leaveInPeace() {
	if r.chance(0.25) {
		r.stage.placePair(r)
		lasts := 5*clock.Minute + r.ticks(clock.Minute)
		for _, p := range r.players {
			p.patientUntil = r.tally.ticks + lasts
		}
		r.play(min(lasts, r.Length-r.tally.ticks))
	}
}

func (r *run) failWrites() {
	r.disk.setFailing(true)
	r.play(r.ticks(4 * clock.Second))
	r.disk.setFailing(false)
}

// deleteWorldFile is what a careless sync tool does. The host must write the file again.
func (r *run) deleteWorldFile() {
	if os.Remove(r.disk.worldPath()) == nil { // Windows refuses, while the file is open
		r.play(host.MaxLoss)
	}
}

func (r *run) replacePlayer() {
	seat := r.IntN(len(r.players))
	r.players[seat].leave(0)
	r.players[seat].link = nil
	r.players[seat] = r.newPlayer(seat == 0)
}

func (r *run) changeLink() {
	p := pick(r.dice, r.players)
	p.quality = badlink.Quality{}
	if r.chance(0.4) {
		delay := time.Duration(r.between(10, 250)) * time.Millisecond
		p.quality = badlink.Quality{Delay: delay, Jitter: time.Duration(r.Float64() * float64(delay)), Loss: r.between(0, 0.3)}
	}
	if p.link != nil {
		p.link.Quality = p.quality
	}
}

// moveClock jumps by anything from a second to some hours, and now and then backward.
func (r *run) moveClock() {
	jump := time.Duration(r.between(1, 2)*float64(time.Second)) << r.IntN(14)
	if r.chance(0.2) {
		jump = -jump
	}
	r.clock.Jump(jump)
}

// editSetting draws a new value for one of the rules, or puts them all back.
func (r *run) editSetting() {
	edited := r.settings
	if r.chance(0.25) {
		edited.Rules = config.Defaults().Rules
	} else if setting, value := r.drawSetting(); value != "" {
		var err error
		if edited, err = r.schema.With(r.settings, setting.Name(), value); err != nil {
			return // as a host plays on after a bad edit
		}
	}
	edited.Server = r.settings.Server // a password or a limit would only keep the players out
	r.settings = edited
	r.host.Apply(edited)
}

func (r *run) drawSetting() (setting config.Setting, value string) {
	setting = pick(r.dice, slices.DeleteFunc(r.schema.Table(r.settings), func(s config.Setting) bool { return s.Owner != config.OwnerHost }))
	switch setting.Kind {
	case config.Switch:
		value = strconv.FormatBool(r.chance(0.5))
	case config.Number:
		// Most ranges are wide, and their low ends are where things happen.
		share := pick(r.dice, []float64{0, 1, r.Float64(), r.Float64() / 100})
		value = fmt.Sprint(setting.Min + math.Round(share*(setting.Max-setting.Min)))
	case config.Choice:
		value = config.Quote(pick(r.dice, setting.Choices))
	case config.List:
		value = config.Quote(joined([]entity.Prefab{pick(r.dice, r.stage.tameable), pick(r.dice, r.stage.tameable)}, ","))
	}
	return setting, value
}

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
			return tear(dice{rand.New(rand.NewPCG(r.Uint64(), 0))}, before, after)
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
