package playthrough

import (
	"fmt"
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// maxSetbacks is how often one goal may go wrong before the player gives up.
	maxSetbacks = 30
	// maxLegTime is more than a walk to anything in sight takes.
	maxLegTime = 3 * clock.Minute
)

// playGoals pursues some goals in turn.
func (p *player) playGoals(goals []*goal) error {
	for _, g := range goals {
		if g.Food != nil {
			p.menu = g.Food
		}
		p.goal = g
		p.companions, p.fetched = p.companionsOf(g.plannedGoal), ""
		if err := p.achieve(g); err != nil {
			return fmt.Errorf("the playthrough ended at %s, short of %q: %w", gameTime(p.now()), g.Title, err)
		}
	}
	return nil
}

// noteGoals marks the goals that have just been reached.
func (p *player) noteGoals() {
	for i, g := range p.goals {
		if !g.noted && g.reached() {
			g.noted = true
			p.noteMilestone(i)
		}
	}
}

// achieve pursues a goal until it is reached, and begins again after each setback.
func (p *player) achieve(g *goal) error {
	reached := func() bool {
		p.noteGoals()
		return g.noted
	}
	for setbacks := 0; ; setbacks++ {
		p.until(reached, func() {
			p.recoverGraves()
			p.prepare(g)
			if !g.reached() {
				g.pursue()
			}
		})
		switch {
		case p.ok(), p.ended != nil && g.noted:
			return nil
		case p.ended != nil:
			return p.ended
		case setbacks == maxSetbacks:
			return p.setback
		}
		p.report(fmt.Sprintf("(setback%s: %v)", p.byline(), p.setback))
		p.setback = nil
		p.stepAside()
		if len(p.players) > 1 { // a friend may be about to put it right
			done := p.doing(waiting)
			p.pause(clock.Tick(setbacks) * clock.Second)
			done()
		}
	}
}

// byline tells the members of a party apart.
func (p *player) byline() string {
	if len(p.players) == 1 {
		return ""
	}
	return fmt.Sprint(" for player ", 1+slices.Index(p.players, p))
}

// stepAside goes a little way in any direction, so that the next try differs from the last.
func (p *player) stepAside() {
	p.unhitch()
	way := physics.Heading(2 * math.Pi * p.rng.Float64())
	p.try(func() error { return p.bot.Push(p.at().Add(way), 0, clock.Second) })
}

// dashing reports whether the player is so near their grave that they run past whatever killed them.
func (p *player) dashing() bool {
	const dash = 45
	return p.grave != physics.Vec{} && terrain.Distance(p.at(), p.grave) < dash
}

// recoverGraves fetches the player's things from wherever they died.
func (p *player) recoverGraves() {
	grave := func() int {
		return slices.IndexFunc(p.view.Journal.Pins, func(pin view.Marker) bool { return pin.Kind == view.MarkGrave })
	}
	p.until(func() bool { return grave() < 0 }, func() {
		at := p.view.Journal.Pins[grave()].At
		if len(p.view.Self.Meals) == 0 && p.at().Dist(at) > minDoorSaving {
			p.getCost(stacks(p.plan.Recovery.Items))
			p.eat()
		}
		p.grave = at
		own := p.findWhere("grave", at, func(t *entity.Thing) bool { return p.view.Content.KindOf(t).Grave && t.Owner == p.view.Self.ID })
		p.use(own)
		p.grave = physics.Vec{}
		p.eat()
		p.makeRoom()
	})
}
