package bot

import (
	"errors"
	"fmt"
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// pointTolerance is how near a point counts as on it.
	pointTolerance = 0.01
	// walkTolerance is how near a walk must end when something keeps it off its point.
	walkTolerance = 0.5
	// reachMargin is how far inside its reach a bot goes for a target that may move
	// before the host hears the intent.
	reachMargin = 0.6
	// chaseDistance is how far a target may move off before the bot runs after it.
	chaseDistance = 4
	// maxTicksWithoutProgress is how long a walk may go on without coming any nearer.
	maxTicksWithoutProgress = 2 * clock.Minute
)

// goal is where a walk leads. It is asked afresh on every tick.
type goal func() (at physics.Vec, within float64, reached bool)

// Walk goes to a point, round solids and the openings of portals. It swims
// only where it sees no dry way, or across wide water if the map shows none.
func (b *Bot) Walk(to physics.Vec) error {
	within := pointTolerance
	if b.view().Motion.Ability.Mode == entity.AtHelm {
		within = b.radius()
	}
	err := b.follow(func() (physics.Vec, float64, bool) { return to, 0, b.at().Dist(to) <= within })
	if errors.Is(err, ErrUnreachable) && b.at().Dist(to) <= walkTolerance {
		return nil
	}
	return err
}

// Reach walks until a target can be used.
func (b *Bot) Reach(target Target) error {
	return b.closeIn(target, content.Reach-content.PlayerRadius)
}

// closeIn walks until at most gap lies between the body and a target, and no wall.
func (b *Bot) closeIn(target Target, gap float64) error {
	near := func(margin float64) (physics.Vec, float64, bool) {
		outline, seen := b.outline(target)
		limit := b.radius() + gap - margin
		thickness := max(outline.Radius, min(outline.Half.X, outline.Half.Y))
		return outline.Center, thickness + limit - 2*pointTolerance, seen && outline.Distance(b.at()) <= limit && b.faces(target.ID, outline)
	}
	err := b.follow(func() (physics.Vec, float64, bool) {
		if b.view().Actor(target.ID) != nil {
			return near(reachMargin)
		}
		return near(0)
	})
	// A target that has ceased to be is the host's to refuse.
	_, seen := b.outline(target)
	if _, _, reached := near(0); errors.Is(err, ErrUnreachable) && (reached || !seen && b.at().Dist(target.At) < horizon) {
		return nil
	}
	return err
}

// faces reports whether no wall hides a target from the hand or from an arrow.
func (b *Bot) faces(target entity.ID, outline physics.Shape) bool {
	_, hidden := b.view().Space.Raycast(b.at(), outline.Center, physics.Wall, uint64(target))
	return !hidden || movement.InReach(b.view().Space, b.at(), b.radius(), target, outline)
}

// Push aims at a point once, and holds the stick that way, and the buttons, for a time.
func (b *Bot) Push(toward physics.Vec, buttons intent.Buttons, ticks clock.Tick) error {
	if err := b.standUp(); err != nil {
		return err
	}
	way := toward.Sub(b.at())
	for range ticks {
		if err := b.client.Step(intent.Steer(way.Unit(), way.Angle(), buttons)); err != nil {
			return err
		}
	}
	return nil
}

// Idle stands still for a time.
func (b *Bot) Idle(ticks clock.Tick) error {
	for range ticks {
		if err := b.client.Step(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}

// follow walks until a goal is reached, or is seen to be out of the question.
func (b *Bot) follow(g goal) error {
	first, _, reached := g()
	if reached {
		return nil
	}
	if err := b.standUp(); err != nil {
		return err
	}
	var way route
	nearest, idle := math.Inf(1), clock.Tick(0)
	for ; ; idle++ {
		to, within, reached := g()
		if reached {
			return nil
		}
		if left := b.at().Dist(to); left < nearest-walkTolerance {
			nearest, idle = left, 0
		}
		if way.stale(b.view().Motion, to) {
			way = b.plan(to, within)
		}
		if len(way.turns) == 0 || idle > maxTicksWithoutProgress {
			return fmt.Errorf("%w: it ends at %.1f %.1f, %.1f m short", ErrUnreachable, b.at().X, b.at().Y, b.at().Dist(to))
		}
		from := b.at()
		if err := b.stepToward(way.turns[0], to.Dist(first) > chaseDistance); err != nil {
			return err
		}
		way.advance(from, b.at())
	}
}

// stepToward makes one move, short enough not to overshoot the point.
func (b *Bot) stepToward(point physics.Vec, run bool) error {
	speed, buttons := b.view().Motion.Ability.Walk, intent.Buttons(0)
	if run {
		speed, buttons = b.view().Motion.Ability.Run, intent.Run
	}
	way := point.Sub(b.at())
	return b.client.Step(intent.Steer(way.Scale(clock.TickRate/max(speed, content.CrawlSpeed)), way.Angle(), buttons))
}
