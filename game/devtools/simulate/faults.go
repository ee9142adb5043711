package simulate

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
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
		as(Drops, 8, func() { pick(r.random, r.players).drop() }),
		as(Drops, 6, func() { pick(r.random, r.players).leave(r.ticks(30 * clock.Second)) }),
		as(Drops, 2, r.replacePlayer),
		as(Loss, 20, r.changeLink),
		as(Clock, 15, r.moveClock),
		as(Settings, 10, r.editSetting),
	)
}

// leaveInPeace has the players now and then stand by for long enough that tames breed, yield and grow up.
func (r *run) leaveInPeace() {
	if r.chance(0.25) {
		r.populator.placePair(r)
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
	p := pick(r.random, r.players)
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
	setting = pick(r.random, slices.DeleteFunc(r.schema.Table(r.settings), func(s config.Setting) bool { return s.Owner != config.OwnerHost }))
	switch setting.Kind {
	case config.Switch:
		value = strconv.FormatBool(r.chance(0.5))
	case config.Number:
		// Most ranges are wide, and their low ends are where things happen.
		share := pick(r.random, []float64{0, 1, r.Float64(), r.Float64() / 100})
		value = fmt.Sprint(setting.Min + math.Round(share*(setting.Max-setting.Min)))
	case config.Choice:
		value = config.Quote(pick(r.random, setting.Choices))
	case config.List:
		value = config.Quote(joined([]entity.Prefab{pick(r.random, r.populator.tameable), pick(r.random, r.populator.tameable)}, ","))
	}
	return setting, value
}
