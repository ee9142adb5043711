package playthrough

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// hero is the player of the saga, and the seat of their own pilot.
//
// Skills return no errors. The first thing that goes wrong is kept in setback,
// and from then on every skill returns at once, until achieve has put it right
// and starts the goal again. So every skill must be fit to be run twice.
type hero struct {
	session *session
	view    *view.View
	sight   interact.Player
	pilot   *bot.Pilot
	atlas   *atlas
	dice    *rand.Rand
	out     io.Writer

	goals      []*goal
	milestones []milestone

	setback error
	// ended is why no more can be played, once that is so.
	ended error
	// enough, if set, ends the pilot's deed early by coming true.
	enough func() bool
	// refusal is the last thing that the host refused.
	refusal text.Message

	battle
	estate
	// shunned are places that were lately tried, and when they are worth another visit.
	shunned map[physics.Vec]clock.Tick
	// onErrand is set while a return field waits for the hero.
	onErrand bool
	// searchEnds is when chests are given up as a way to the book.
	searchEnds clock.Tick
}

func newHero(s *session, options Options) *hero {
	h := &hero{
		session: s, view: s.View(), sight: interact.Of(s.View(), s.Rules()), out: options.Out,
		atlas: newAtlas(s.View().Content, options.Seed), dice: rand.New(rand.NewPCG(uint64(options.Seed), 0)),
		estate: newEstate(), shunned: map[physics.Vec]clock.Tick{}, searchEnds: searchTime,
	}
	h.pilot = bot.NewPilot(h)
	h.goals = h.plan()
	return h
}

// What cuts a pilot's deed short.
var (
	errEnough   = errors.New("that is far enough")
	errAttacked = errors.New("a foe is near")
	errDied     = errors.New("died")
)

// answerTicks is how long the view takes to show what came of an intent.
const answerTicks = 3

func (h *hero) View() *view.View  { return h.view }
func (h *hero) Rules() *rules.Set { return h.session.Rules() }

// Step runs wherever the pilot walks at a full tilt, and stops it for a foe.
func (h *hero) Step(move intent.Move) error {
	const fullTilt, reserve = 0.98, 45
	switch {
	case h.enough != nil && h.enough():
		return errEnough
	case !h.fighting && h.threat() != nil:
		return errAttacked
	case move.Stick().Len() > fullTilt && (h.fighting || h.view.Motion.Body.Stamina > reserve):
		move.Buttons |= intent.Run
	}
	return h.tick(move)
}

func (h *hero) Do(asked intent.Intent) error {
	h.session.Do(asked)
	for range answerTicks {
		if err := h.tick(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}

// tick makes one move, and takes in the news.
func (h *hero) tick(move intent.Move) error {
	if h.ended = h.session.tick(move); h.ended != nil {
		return h.ended
	}
	h.noteMilestones()
	news := h.session.TakeNews()
	h.heed(news.Cues)
	for _, notice := range news.Notices {
		switch {
		case notice.Text.Key == "$msg_died" || notice.Text.Key == "$msg_died_grave":
			return errDied
		case notice.Channel == view.Refusal:
			h.refusal = notice.Text
		}
	}
	return nil
}

func (h *hero) well() bool { return h.setback == nil }

func (h *hero) failf(format string, args ...any) {
	if h.well() {
		h.setback = fmt.Errorf(format, args...)
	}
}

// try has the pilot do a deed, and starts it again after each fight that interrupts it.
func (h *hero) try(deed func() error) {
	for h.well() {
		switch err := deed(); {
		case errors.Is(err, errAttacked):
			h.fight(0)
		case errors.Is(err, errEnough):
			return
		default:
			h.setback = err
			return
		}
	}
}

// tryUntil is try for a deed that may end early.
func (h *hero) tryUntil(enough func() bool, deed func() error) {
	h.try(func() error {
		h.enough = enough
		defer func() { h.enough = nil }()
		return deed()
	})
}

// until repeats some work until it has had its effect. Work that takes no time
// can have none, and is a setback.
func (h *hero) until(done func() bool, work func()) {
	for h.well() && !done() {
		began := h.now()
		if work(); h.now() == began && !done() {
			h.failf("found nothing to do")
		}
	}
}

// expect is a setback if the host did not do as it was asked.
func (h *hero) expect(done bool, deed string) {
	if !done {
		h.failf("could not %s: %s", deed, h.view.Content.Text.Words(h.refusal))
	}
}

func (h *hero) do(intent intent.Intent) { h.try(func() error { return h.Do(intent) }) }
func (h *hero) hold(item entity.Item)   { h.try(func() error { return h.pilot.Hold(item) }) }

func (h *hero) doAt(target bot.Target, intent intent.Intent) {
	h.travel(target.At)
	h.try(func() error { return h.pilot.DoAt(target, intent) })
}

func (h *hero) use(target bot.Target) { h.doAt(target, intent.Use{Target: target.ID}) }

// wait stands until something is so, or for a time, and reports whether it is so.
func (h *hero) wait(longest clock.Tick, done func() bool) bool {
	end := h.now() + longest
	h.tryUntil(done, func() error { return h.pilot.Idle(end - h.now()) })
	return done()
}

func (h *hero) pause(ticks clock.Tick) { h.wait(ticks, func() bool { return false }) }

func (h *hero) now() clock.Tick           { return h.session.now() }
func (h *hero) at() physics.Vec           { return h.view.Motion.Body.At }
func (h *hero) pack() inventory.Slots     { return h.view.Self.Pack[:] }
func (h *hero) has(item entity.Item) bool { return h.pack().Count(item) > 0 }
func (h *hero) did(feat view.Feats) bool  { return h.view.Journal.Feats&feat != 0 }

// nearestThing returns the nearest thing in sight that passes a test, or nil.
func (h *hero) nearestThing(to physics.Vec, wanted func(*entity.Thing) bool) (best *entity.Thing) {
	for _, t := range h.view.Things {
		nearer := best == nil || t.At.DistSq(to) < best.At.DistSq(to) || t.At.DistSq(to) == best.At.DistSq(to) && t.ID < best.ID
		if nearer && wanted(t) {
			best = t
		}
	}
	return best
}

// nearestActor returns the nearest actor in sight that passes a test, or nil.
// Like any pointer into the view, it is good until the next tick.
func (h *hero) nearestActor(wanted func(*entity.Actor) bool) (best *entity.Actor) {
	for i := range h.view.Actors {
		if a := &h.view.Actors[i]; (best == nil || a.At.DistSq(h.at()) < best.At.DistSq(h.at())) && wanted(a) {
			best = a
		}
	}
	return best
}

// find goes to where a prefab is known to stand, and returns it.
func (h *hero) find(prefab entity.Prefab, at physics.Vec) bot.Target {
	h.travel(at)
	t := h.nearestThing(at, func(t *entity.Thing) bool { return t.Prefab == prefab })
	if t == nil {
		h.failf("found no %s", h.view.Content.Text.Name(prefab))
		return bot.Target{}
	}
	return bot.Target{ID: t.ID, At: t.At}
}
