package playthrough

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hearthbond/game/client"
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// player pursues the goals. It is also the [bot.Client] of its own bot.
//
// Skills return no errors. The first thing that goes wrong is kept in setback,
// and from then on every skill returns at once, until achieve has put it right
// and starts the goal again. So every skill must be fit to be run twice.
type player struct {
	*party
	client *client.Client
	view   *view.View
	viewer interact.Player
	bot    *bot.Bot
	rng    *rand.Rand
	// awaitTick gives way to the rest of the party, and reports whether play goes on.
	awaitTick func() bool

	goals []*goal
	// goal is the one in hand.
	goal *goal
	// menu is the food and drink that is packed for a journey.
	menu []content.Lot
	// wants is all that the work in hand will use, and seeking the part of it that is being gathered for.
	wants, seeking []entity.Stack
	activity       activity
	unlocks        int

	setback error
	// ended is why no more can be played, once that is so.
	ended error
	// stopWhen, if set, ends the bot's action early by coming true.
	stopWhen func() bool
	// refusal is the last thing that the host refused.
	refusal text.Message

	combatState
	property
	company
	// fieldWaiting is set while a return field waits for the player.
	fieldWaiting bool
	// catchingBreath is set from when a run has used up the spare stamina until all is back.
	catchingBreath bool
	// grave is the one that the player is on their way to, unless it is zero.
	grave physics.Vec
	// bitAt is when a fish last took the player's hook.
	bitAt clock.Tick
}

func newPlayer(party *party, guest *client.Client, world worldsave.Save, long bool) *player {
	number := len(party.players)
	p := &player{
		party: party, client: guest, view: guest.View(), viewer: interact.Of(guest.View(), guest.Rules()),
		rng: rand.New(rand.NewPCG(uint64(world.Header.Spec.Seed), uint64(number))),
	}
	p.bot = bot.New(p)
	p.settle(number, world)
	p.goals = p.newGoals(long)
	return p
}

// What cuts a bot's action short.
var (
	errStopped  = errors.New("that is far enough")
	errAttacked = errors.New("a foe is near")
	errDied     = errors.New("died")
)

// answerTicks is how long the view takes to show what came of an intent.
const answerTicks = 3

func (p *player) View() *view.View  { return p.view }
func (p *player) Rules() *rules.Set { return p.client.Rules() }

// Step runs wherever the bot walks with the stick fully over, and stops it for a foe.
func (p *player) Step(move intent.Move) error {
	const fullStick, staminaReserve = 0.98, 60
	stamina := p.view.Motion.Body.Stamina
	p.catchingBreath = stamina < staminaReserve || p.catchingBreath && stamina < p.view.Motion.Ability.MaxStamina
	switch {
	case p.view.Self.Fall.Fallen():
	case p.stopWhen != nil && p.stopWhen():
		return errStopped
	case !p.inFight && !p.dashing() && (p.threat() != nil || p.fallenFriend() != nil):
		return errAttacked
	case move.Stick().Len() > fullStick && (p.dashing() || p.danger(p.at()) > 0 || !p.catchingBreath):
		move.Buttons |= intent.Run
	}
	return p.tick(move)
}

func (p *player) Do(asked intent.Intent) error {
	p.client.Do(asked)
	for range answerTicks {
		if err := p.tick(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}

// tick makes one move, and takes in the news.
func (p *player) tick(move intent.Move) error {
	if p.ended != nil {
		return p.ended
	}
	p.client.Steer(move)
	p.pace.spent[p.activity]++
	if !p.awaitTick() {
		p.ended = errPartyEnded
	}
	if p.ended != nil {
		return p.ended
	}
	if p.now()%clock.Second == 0 {
		p.trackPanniers()
		p.noteGoals()
		p.noteUnlocks()
	}
	news := p.client.TakeNews()
	p.noteTells(news.Cues)
	if slices.ContainsFunc(news.Cues, func(c cue.Cue) bool { return c.Kind == cue.Bite && c.Who == p.view.Self.ID }) {
		p.bitAt = p.now()
	}
	for _, notice := range news.Notices {
		switch key := notice.Text.Key; {
		case key == "$msg_died" || key == "$msg_died_by" || key == "$msg_died_grave":
			p.pace.deaths++
			return fmt.Errorf("%w: %s", errDied, p.view.Content.Text.Words(notice.Text))
		case notice.Channel == view.Refusal:
			p.refusal = notice.Text
		}
	}
	return nil
}

func (p *player) ok() bool { return p.setback == nil }

func (p *player) failf(format string, args ...any) {
	if p.ok() {
		p.setback = fmt.Errorf(format, args...)
	}
}

// try has the bot do an action, and starts it again after each fight that interrupts it.
func (p *player) try(action func() error) {
	for p.ok() {
		switch err := action(); {
		case errors.Is(err, errAttacked):
			p.fight(0)
		case errors.Is(err, errStopped):
			return
		default:
			p.setback = err
			return
		}
	}
}

// tryUntil is try for an action that may end early.
func (p *player) tryUntil(stopWhen func() bool, action func() error) {
	p.try(func() error {
		p.stopWhen = stopWhen
		defer func() { p.stopWhen = nil }()
		return action()
	})
}

// until repeats some work until it has had its effect. Work that takes no time
// can have none, and is a setback.
func (p *player) until(done func() bool, work func()) {
	for p.ok() && !done() {
		began := p.now()
		if work(); p.now() == began && !done() {
			p.failf("found nothing to do")
		}
	}
}

// expect is a setback if the host did not do as it was asked.
func (p *player) expect(done bool, action string) {
	if !done {
		p.failf("could not %s: %s", action, p.view.Content.Text.Words(p.refusal))
	}
}

func (p *player) do(intent intent.Intent) { p.try(func() error { return p.Do(intent) }) }
func (p *player) hold(item entity.Item)   { p.try(func() error { return p.bot.Hold(item) }) }

func (p *player) doAt(target bot.Target, intent intent.Intent) {
	p.travel(target.At)
	p.try(func() error { return p.bot.DoAt(target, intent) })
}

func (p *player) use(target bot.Target) { p.doAt(target, intent.Use{Target: target.ID}) }

// wait stands until something is so, or for a time, and reports whether it is so.
func (p *player) wait(longest clock.Tick, done func() bool) bool {
	end := p.now() + longest
	p.tryUntil(done, func() error { return p.bot.Idle(end - p.now()) })
	return done()
}

func (p *player) pause(ticks clock.Tick) { p.wait(ticks, func() bool { return false }) }

func (p *player) at() physics.Vec           { return p.view.Motion.Body.At }
func (p *player) pack() inventory.Slots     { return p.view.Self.Pack[:] }
func (p *player) has(item entity.Item) bool { return p.pack().Count(item) > 0 }

func (p *player) slotOf(item entity.Item) int {
	return slices.IndexFunc(p.pack(), func(stack entity.Stack) bool { return stack.Item == item })
}

// kindOf describes a prefab as a thing. For a creature the description is inert.
func (p *player) kindOf(prefab entity.Prefab) *content.ThingKind {
	kind, _ := p.view.Content.Thing(prefab)
	return kind
}

// nearestThing returns the nearest thing in sight that passes a test, or nil.
func (p *player) nearestThing(to physics.Vec, wanted func(*entity.Thing) bool) (best *entity.Thing) {
	for _, t := range p.view.Things {
		nearer := best == nil || t.At.DistSq(to) < best.At.DistSq(to) || t.At.DistSq(to) == best.At.DistSq(to) && t.ID < best.ID
		if nearer && wanted(t) {
			best = t
		}
	}
	return best
}

// nearestActor returns the nearest actor in sight that passes a test, or nil.
// Like any pointer into the view, it is good until the next tick.
func (p *player) nearestActor(wanted func(*entity.Actor) bool) (best *entity.Actor) {
	for i := range p.view.Actors {
		if a := &p.view.Actors[i]; (best == nil || a.At.DistSq(p.at()) < best.At.DistSq(p.at())) && wanted(a) {
			best = a
		}
	}
	return best
}

// find goes to where a prefab is known to stand, and returns it.
func (p *player) find(prefab entity.Prefab, at physics.Vec) bot.Target {
	return p.findWhere(p.view.Content.Text.Name(prefab), at, func(t *entity.Thing) bool { return t.Prefab == prefab })
}

// findWhere goes to a place, and returns the nearest thing there that passes a test.
func (p *player) findWhere(what string, at physics.Vec, wanted func(*entity.Thing) bool) bot.Target {
	p.travel(at)
	t := p.nearestThing(at, wanted)
	if t == nil {
		p.failf("found no %s", what)
		return bot.Target{}
	}
	return bot.Target{ID: t.ID, At: t.At}
}
