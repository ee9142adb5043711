package bot

import (
	"fmt"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

const (
	// openingGap is the room that a bot leaves before an opening as it lines up.
	openingGap = 0.25
	// maxEntryTicks is time enough to cross that gap at a crawl.
	maxEntryTicks = 2 * clock.Second
)

// Enter walks into a portal's opening, and out of it first if need be. It
// returns on stepping in; the trip or its refusal follows. Stairs it takes with Use.
func (b *Bot) Enter(target Target) error {
	if _, seen := b.outline(target); !seen {
		if err := b.Reach(target); err != nil {
			return err
		}
	}
	seen := b.view().Things[target.ID]
	if seen == nil {
		return fmt.Errorf("%w: there is no portal to enter", ErrUnreachable)
	}
	if b.defs().KindOf(seen).Stairs != nil {
		return b.TakeOffer(target, interact.TakeStairs)
	}
	portal := *seen
	if err := b.lineUp(&portal); err != nil {
		return err
	}
	epoch := b.view().Motion.Epoch
	for range maxEntryTicks {
		if err := b.stepToward(portal.At, false); err != nil {
			return err
		}
		if b.view().Motion.Epoch != epoch || b.inside(&portal) {
			return nil
		}
	}
	return fmt.Errorf("%w: the opening is blocked", ErrUnreachable)
}

func (b *Bot) inside(portal *entity.Thing) bool {
	return travel.InOpening(portal, b.at(), b.radius())
}

// lineUp ends just before or behind a portal's opening. No other ground is as
// near its middle, since the posts keep a body off at the sides.
func (b *Bot) lineUp(portal *entity.Thing) error {
	if err := b.standUp(); err != nil {
		return err
	}
	within := travel.Opening(portal, b.radius()).Half.Y + b.radius() + openingGap
	back := portal.Front().Scale(within)
	if back.Dot(b.at().Sub(portal.At)) < 0 {
		back = back.Scale(-1)
	}
	for _, step := range [...]physics.Vec{portal.At.Add(back), portal.At.Sub(back)} {
		for left := maxEntryTicks; left > 0 && b.inside(portal); left-- {
			if err := b.stepToward(step, false); err != nil {
				return err
			}
		}
	}
	return b.follow(func() (physics.Vec, float64, bool) {
		_, walled := b.view().Space.Raycast(b.at(), portal.At, physics.Wall, 0)
		return portal.At, within - 2*pointTolerance, b.at().Dist(portal.At) <= within && !walled
	})
}
