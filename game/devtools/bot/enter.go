package bot

import (
	"fmt"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

const (
	// doorstep is the room that a pilot leaves before an opening as it lines up.
	doorstep = 0.25
	// lastSteps is time enough to cross a doorstep at a crawl.
	lastSteps = 2 * clock.Second
)

// Enter walks into a portal's opening, and out of it first if need be. It
// returns on stepping in; the trip or its refusal follows.
func (p *Pilot) Enter(target Target) error {
	if _, seen := p.outline(target); !seen {
		if err := p.Reach(target); err != nil {
			return err
		}
	}
	seen := p.view().Things[target.ID]
	if seen == nil {
		return fmt.Errorf("%w: there is no portal to enter", ErrNoWay)
	}
	portal := *seen
	if err := p.lineUp(&portal); err != nil {
		return err
	}
	epoch := p.view().Motion.Epoch
	for range lastSteps {
		if err := p.stepToward(portal.At, false); err != nil {
			return err
		}
		if p.view().Motion.Epoch != epoch || p.inside(&portal) {
			return nil
		}
	}
	return fmt.Errorf("%w: the opening is blocked", ErrNoWay)
}

func (p *Pilot) inside(portal *entity.Thing) bool {
	return travel.InOpening(portal, p.at(), p.radius())
}

// lineUp ends just before or behind a portal's opening. No other ground is as
// near its middle, since the posts keep a body off at the sides.
func (p *Pilot) lineUp(portal *entity.Thing) error {
	if err := p.rise(); err != nil {
		return err
	}
	within := travel.Opening(portal, p.radius()).Half.Y + p.radius() + doorstep
	back := portal.Front().Scale(within)
	if back.Dot(p.at().Sub(portal.At)) < 0 {
		back = back.Scale(-1)
	}
	for _, step := range [...]physics.Vec{portal.At.Add(back), portal.At.Sub(back)} {
		for left := lastSteps; left > 0 && p.inside(portal); left-- {
			if err := p.stepToward(step, false); err != nil {
				return err
			}
		}
	}
	return p.follow(func() (physics.Vec, float64, bool) {
		_, walled := p.view().Space.Raycast(p.at(), portal.At, physics.Wall, 0)
		return portal.At, within - 2*exactly, p.at().Dist(portal.At) <= within && !walled
	})
}
