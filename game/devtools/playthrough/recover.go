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
	// mostSetbacks is how often one goal may go wrong before the hero gives up.
	mostSetbacks = 30
	// longestLeg is more than a walk to anything in sight takes.
	longestLeg = 3 * clock.Minute
)

// achieve pursues a goal until it is reached, and begins again after each setback.
func (h *hero) achieve(g *goal) error {
	reached := func() bool {
		h.noteMilestones()
		return g.noted
	}
	for setbacks := 0; ; setbacks++ {
		h.until(reached, func() {
			h.recoverGraves()
			g.pursue()
		})
		switch {
		case h.well(), h.ended != nil && g.noted:
			return nil
		case h.ended != nil:
			return h.ended
		case setbacks == mostSetbacks:
			return h.setback
		}
		h.report(fmt.Sprintf("(setback: %v)", h.setback))
		h.setback = nil
		h.shakeLoose()
	}
}

// shakeLoose goes a little way in any direction, so that the next try differs from the last.
func (h *hero) shakeLoose() {
	h.letGo()
	way := physics.Heading(2 * math.Pi * h.dice.Float64())
	h.try(func() error { return h.pilot.Push(h.at().Add(way), 0, clock.Second) })
}

// recoverGraves fetches the hero's things from wherever they died.
func (h *hero) recoverGraves() {
	grave := func() int {
		return slices.IndexFunc(h.view.Journal.Pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave })
	}
	h.until(func() bool { return grave() < 0 }, func() {
		h.use(h.find("Gravestone", h.view.Journal.Pins[grave()].At))
		h.makeRoom()
	})
}
