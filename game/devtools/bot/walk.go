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
	// exactly is how near a point counts as on it.
	exactly = 0.01
	// nearly is how near a walk must end when something keeps it off its point.
	nearly = 0.5
	// lead is how far inside its reach a pilot goes for a target that may move
	// before the host hears the intent.
	lead = 0.6
	// flight is how far a target may move off before the pilot runs after it.
	flight = 4
	// patience is how long a walk may go on without coming any nearer.
	patience = 2 * clock.Minute
)

// goal is where a walk leads. It is asked afresh on every tick.
type goal func() (at physics.Vec, within float64, reached bool)

// Walk goes to a point, round solids and the openings of portals. It swims
// only where it sees no dry way, or across wide water if the map shows none.
func (p *Pilot) Walk(to physics.Vec) error {
	within := exactly
	if p.view().Motion.Ability.Mode == entity.AtHelm {
		within = p.radius()
	}
	err := p.follow(func() (physics.Vec, float64, bool) { return to, 0, p.at().Dist(to) <= within })
	if errors.Is(err, ErrNoWay) && p.at().Dist(to) <= nearly {
		return nil
	}
	return err
}

// Reach walks until a target can be used.
func (p *Pilot) Reach(target Target) error {
	return p.closeIn(target, content.Reach-content.PlayerRadius)
}

// closeIn walks until at most gap lies between the body and a target, and no wall.
func (p *Pilot) closeIn(target Target, gap float64) error {
	near := func(margin float64) (physics.Vec, float64, bool) {
		outline, seen := p.outline(target)
		limit := p.radius() + gap - margin
		girth := max(outline.Radius, min(outline.Half.X, outline.Half.Y))
		return outline.Center, girth + limit - 2*exactly, seen && outline.Distance(p.at()) <= limit && p.faces(target.ID, outline)
	}
	err := p.follow(func() (physics.Vec, float64, bool) {
		if p.view().Actor(target.ID) != nil {
			return near(lead)
		}
		return near(0)
	})
	// A target that has ceased to be is the host's to refuse.
	_, seen := p.outline(target)
	if _, _, reached := near(0); errors.Is(err, ErrNoWay) && (reached || !seen && p.at().Dist(target.At) < horizon) {
		return nil
	}
	return err
}

// faces reports whether no wall hides a target from the hand or from an arrow.
func (p *Pilot) faces(target entity.ID, outline physics.Shape) bool {
	_, hidden := p.view().Space.Raycast(p.at(), outline.Center, physics.Wall, uint64(target))
	return !hidden || movement.InReach(p.view().Space, p.at(), p.radius(), target, outline)
}

// Push aims at a point once, and holds the stick that way, and the buttons, for a time.
func (p *Pilot) Push(toward physics.Vec, buttons intent.Buttons, ticks clock.Tick) error {
	if err := p.rise(); err != nil {
		return err
	}
	way := toward.Sub(p.at())
	for range ticks {
		if err := p.seat.Step(intent.Steer(way.Unit(), way.Angle(), buttons)); err != nil {
			return err
		}
	}
	return nil
}

// Idle stands still for a time.
func (p *Pilot) Idle(ticks clock.Tick) error {
	for range ticks {
		if err := p.seat.Step(intent.Move{}); err != nil {
			return err
		}
	}
	return nil
}

// follow walks until a goal is reached, or is seen to be out of the question.
func (p *Pilot) follow(g goal) error {
	first, _, reached := g()
	if reached {
		return nil
	}
	if err := p.rise(); err != nil {
		return err
	}
	var way route
	nearest, idle := math.Inf(1), clock.Tick(0)
	for ; ; idle++ {
		to, within, reached := g()
		if reached {
			return nil
		}
		if left := p.at().Dist(to); left < nearest-nearly {
			nearest, idle = left, 0
		}
		if way.stale(p.view().Motion, to) {
			way = p.plan(to, within)
		}
		if len(way.turns) == 0 || idle > patience {
			return fmt.Errorf("%w: it ends at %.1f %.1f, %.1f m short", ErrNoWay, p.at().X, p.at().Y, p.at().Dist(to))
		}
		from := p.at()
		if err := p.stepToward(way.turns[0], to.Dist(first) > flight); err != nil {
			return err
		}
		way.advance(from, p.at())
	}
}

// stepToward makes one move, short enough not to overshoot the point.
func (p *Pilot) stepToward(point physics.Vec, run bool) error {
	speed, buttons := p.view().Motion.Ability.Walk, intent.Buttons(0)
	if run {
		speed, buttons = p.view().Motion.Ability.Run, intent.Run
	}
	way := point.Sub(p.at())
	return p.seat.Step(intent.Steer(way.Scale(clock.TickRate/max(speed, content.CrawlSpeed)), way.Angle(), buttons))
}
