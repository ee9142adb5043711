package playthrough

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// maxSetbacks is how often one goal may go wrong before the player gives up.
	maxSetbacks = 30
	// maxLegTime is more than a walk to anything in sight takes.
	maxLegTime = 3 * clock.Minute
)

// achieve pursues a goal until it is reached, and begins again after each setback.
func (p *player) achieve(g *goal) error {
	reached := func() bool {
		p.noteMilestones()
		return g.noted
	}
	for setbacks := 0; ; setbacks++ {
		p.until(reached, func() {
			p.recoverGraves()
			p.prepare(g)
			g.pursue()
		})
		switch {
		case p.ok(), p.ended != nil && g.noted:
			return nil
		case p.ended != nil:
			return p.ended
		case setbacks == maxSetbacks:
			return p.setback
		}
		p.report(fmt.Sprintf("(setback: %v)", p.setback))
		p.setback = nil
		p.stepAside()
	}
}

// stepAside goes a little way in any direction, so that the next try differs from the last.
func (p *player) stepAside() {
	p.unhitch()
	way := physics.Heading(2 * math.Pi * p.rng.Float64())
	p.try(func() error { return p.bot.Push(p.at().Add(way), 0, clock.Second) })
}

// recoverGraves fetches the player's things from wherever they died.
func (p *player) recoverGraves() {
	grave := func() int {
		return slices.IndexFunc(p.view.Journal.Pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave })
	}
	p.until(func() bool { return grave() < 0 }, func() {
		p.use(p.find(p.view.Content.Game.Grave, p.view.Journal.Pins[grave()].At))
		p.makeRoom()
	})
}
