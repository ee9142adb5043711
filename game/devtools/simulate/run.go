package simulate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"hearthbond/config"
	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/devtools/invariant"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/wire/badlink"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// run is the state of one seed as it is played.
type run struct {
	Options
	random
	clock    harness.Clock
	disk     *disk
	schema   *config.Schema
	settings config.Settings

	host      *host.Host // nil while it is down
	checker   *invariant.Checker
	populator populator
	players   []*player
	// newcomers counts the characters that have been made.
	newcomers int
	// gathering is where the players were last called together.
	gathering errand
	// climbing is set while all are to leave the dungeons.
	climbing bool
	finder   navigate.Finder

	// lastStep is what the last tick was given, and history every state of the world while a crash is near.
	lastStep stepSummary
	history  []worldsave.Save

	reached *coverage
	tally   tally
}

// stop is the panic by which a run ends at its first failure, from however deep in an incident.
type stop struct{ failure error }

func simulate(ctx context.Context, options Options, reached *coverage) (res result, err error) {
	r := &run{Options: options, random: random{rand.New(rand.NewPCG(options.Seed, 0))}, reached: reached}
	r.schema, r.settings = config.NewSchema(r.Content), config.Defaults()
	r.settings.Server.MaxPlayers = MaxPlayers
	r.Players = cmp.Or(r.Players, 2+r.IntN(3)) // drawn either way, so that naming the same number gives the same run
	if r.disk, err = newDisk(); err != nil {
		return res, err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	if err := r.createWorld(); err != nil {
		return res, err
	}
	res.failure = r.playAll(ctx)
	if ctx.Err() != nil {
		return res, errors.New("the simulation was stopped before its end")
	}
	res.options, res.tally = r.Options, r.tally
	if r.host != nil && res.failure == nil {
		save := r.world().Snapshot()
		res.state = crc32.ChecksumIEEE(invariant.Encode(worldsave.Save{Things: save.Things, Creatures: save.Creatures, Players: save.Players}))
	}
	if path := filepath.Join(r.disk.root, "failure.replay"); r.host != nil && res.failure != nil && r.host.Record(path) == nil {
		res.recording, err = os.ReadFile(path)
	}
	return res, err
}

// playAll plays for a few seconds, holds the clients against the host, lets something go wrong, and so on.
func (r *run) playAll(ctx context.Context) (failure error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case stop:
			failure = fault.failure
		default:
			failure = &invariant.ViolationError{Rule: nothingPanics, Tick: r.tally.ticks, Detail: fmt.Sprintf("%v\n%s", fault, debug.Stack())}
		}
	}()
	r.startHost()
	for seat := range r.Players {
		r.players = append(r.players, r.newPlayer(seat == 0))
	}
	for r.tally.ticks < r.Length && ctx.Err() == nil {
		r.play(clock.Second + r.ticks(8*clock.Second))
		r.checkReplicas()
		r.populator.refresh(r)
		r.incident()
	}
	r.check(r.checker.Audit())
	return nil
}

// The rules that take more than the world to see.
const (
	nothingPanics invariant.Rule = "nothing panics"
	storeWorks    invariant.Rule = "the world opens and closes"
	savesHold     invariant.Rule = "the disk holds the world as it was at most a second ago"
	clientsStay   invariant.Rule = "no client is sent away"
	replicasAgree invariant.Rule = "each client's replica agrees with the host"
	offersHold    invariant.Rule = "an offer shown as allowed is not refused"
)

func (r *run) check(err error) {
	if err != nil {
		panic(stop{err})
	}
}

func (r *run) failf(rule invariant.Rule, format string, args ...any) {
	r.check(&invariant.ViolationError{Rule: rule, Tick: r.checker.Tick(), Detail: fmt.Sprintf(format, args...)})
}

func (r *run) world() *world.World { return r.host.World() }

func (r *run) startHost() {
	var err error
	r.host, err = host.Open(host.Options{
		Content: r.Content, Folder: r.disk.folder, World: worldName, Settings: r.settings, Clock: r.clock.Now, Observe: r.observe,
	})
	if err != nil {
		r.check(&invariant.ViolationError{Rule: storeWorks, Detail: err.Error()})
	}
	r.checker = invariant.New(r.world())
	if len(r.players) > 0 {
		r.host.Appoint(r.players[0].character.Identity(), true)
	}
}

// stepSummary is what checkReplicas needs to know of a tick.
type stepSummary struct {
	moves, intents int
	refusal        text.Key // of the last intent
}

func (r *run) observe(in world.Input, out world.Output) {
	if r.checker == nil { // the run is over
		return
	}
	r.check(r.checker.Check(in, out))
	r.reached.step(in, out)
	r.lastStep = stepSummary{moves: len(in.Moves), intents: len(in.Intents)}
	for _, refusal := range out.Refusals {
		r.lastStep.refusal = refusal
	}
	if r.history != nil {
		r.history = append(r.history, r.world().Snapshot())
	}
	r.tally.intents += len(in.Intents)
	for i := range out.Cues {
		switch heard := &out.Cues[i].Cue; {
		case heard.Kind == cue.Travel && heard.Who != 0:
			r.tally.trips++
		case heard.Kind == cue.Bond:
			r.tally.bonds++
		case heard.Kind == cue.Stairs && heard.Who != 0:
			r.tally.stairs++
		case heard.Kind == cue.Unlock:
			r.tally.locks++
		case heard.Kind == cue.Fall:
			r.tally.falls++
		case heard.Kind == cue.Horn && heard.At == r.world().Raid().Home:
			r.tally.raids++
		}
	}
}

// play lets the players loose for a time.
func (r *run) play(ticks clock.Tick) {
	for range ticks {
		for _, p := range r.players {
			p.play()
		}
		r.tick((*badlink.Link).Pump)
	}
}

// tick steps the host once, with the links working before and after.
func (r *run) tick(carry func(*badlink.Link, time.Duration)) {
	r.carry(carry)
	r.clock.Tick()
	r.tally.ticks++
	r.host.Step()
	r.deliver(carry)
}

func (r *run) deliver(carry func(*badlink.Link, time.Duration)) {
	r.host.Flush()
	r.carry(carry)
	for _, p := range r.players {
		p.poll()
	}
}

func (r *run) carry(carry func(*badlink.Link, time.Duration)) {
	for _, p := range r.players {
		if p.link != nil {
			carry(p.link, r.elapsed())
		}
	}
}

// elapsed is the time that links and clients go by. Only the host's clock jumps.
func (r *run) elapsed() time.Duration { return time.Duration(r.tally.ticks) * harness.TickLength }

func (r *run) close() error {
	if r.host != nil {
		r.checker = nil
		r.host.Abandon()
	}
	return os.RemoveAll(r.disk.root)
}
