package playthrough

import (
	"iter"
	"math"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// nearby is how near a journey brings the player, in metres. The bot does the rest.
	nearby = 12
	// legSquares is how many squares of the regionMap one leg of a walk covers.
	legSquares = 4
	// minDoorSaving is the shortest walk home that is worth a door, in metres.
	minDoorSaving = 150
)

// travel brings the player near a place, by door, by sea or on foot, with their
// tames and their cart.
func (p *player) travel(to physics.Vec) {
	p.until(func() bool { return p.at().Dist(to) <= nearby && !p.afloat() }, func() {
		switch {
		case p.afloat() || p.worldMap.landAt(p.at()) != p.worldMap.landAt(to):
			p.sailTo(to)
		case p.doorHelps(to):
			p.takeDoor()
		default:
			p.walkFar(to)
		}
	})
}

// walkFar walks a long way over one piece of land.
func (p *player) walkFar(to physics.Vec) {
	const waypointRange = 3
	way, found := p.worldMap.path(p.worldMap.landAt(to), p.at(), to)
	if !found {
		p.failf("knows no way to %.0f %.0f", to.X, to.Y)
	}
	for i := legSquares; i < len(way) && p.ok(); i += legSquares {
		p.eat()
		p.approach(way[i], waypointRange)
		p.gatherTames()
	}
	p.approach(to, nearby)
}

// approach walks to within some distance of a place that is in sight.
func (p *player) approach(to physics.Vec, within float64) {
	spot := p.openGroundNear(to, content.PlayerRadius)
	arrived := func() bool { return p.at().Dist(to) <= within }
	deadline := p.now() + maxLegTime
	p.until(func() bool { return arrived() || p.at().Dist(spot) < 1 }, func() {
		if p.now() > deadline {
			p.failf("got no nearer to %.0f %.0f", to.X, to.Y)
		}
		p.hitch()
		p.tryUntil(func() bool { return arrived() || p.cartLoose() }, func() error { return p.bot.Walk(spot) })
	})
}

// spiral yields points ever farther from a place, up to a distance.
func spiral(middle physics.Vec, reach float64) iter.Seq[physics.Vec] {
	const spacing = 0.5
	return func(yield func(physics.Vec) bool) {
		for radius := spacing; radius <= reach; radius += spacing {
			angles, _ := navigate.Ring(radius, spacing, math.Pi/2)
			for angle := range angles {
				if !yield(middle.Add(physics.Heading(angle).Scale(radius))) {
					return
				}
			}
		}
	}
}

// openGroundNear returns the nearest place with open ground all round it.
func (p *player) openGroundNear(near physics.Vec, radius float64) physics.Vec {
	for at := range spiral(near, 2*nearby) {
		if p.isOpen(at, radius) {
			return at
		}
	}
	return near
}

func (p *player) isOpen(at physics.Vec, radius float64) bool {
	const margin = 0.3
	return p.view.Terrain.Dry(at, radius+margin) &&
		!p.view.Space.Touches(physics.Circle(at, radius+margin), physics.Solid|physics.PieceNonsolid)
}

// doorHelps reports whether a door would shorten the way, and leave nothing behind.
func (p *player) doorHelps(to physics.Vec) bool {
	return p.has(townportal.Tome) && p.view.Now >= p.view.Self.RestsUntil && p.view.Self.Bed != 0 && !p.fieldWaiting &&
		p.pack().CountHeavy(p.view.Content) == 0 && p.pulling == nil && len(p.view.Journal.Tames) == 0 &&
		p.at().Dist(to)-p.view.Self.BedAt.Dist(to) > minDoorSaving
}

// takeDoor reads the tome and steps through. It returns the door.
func (p *player) takeDoor() view.Door {
	p.do(intent.OpenDoor{})
	if p.expect(p.view.Now < p.view.Self.RestsUntil && len(p.view.Globals.Doors) > 0, "open a door"); !p.ok() {
		return view.Door{}
	}
	door := p.view.Globals.Doors[0]
	p.try(func() error { return p.bot.Enter(bot.Target{ID: door.ID, At: door.At}) })
	p.expect(p.wait(clock.Second, func() bool { return p.at().Dist(door.HomeAt) < nearby }), "go through the door")
	return door
}

// visitHome goes home by a door, and returns by its field.
func (p *player) visitHome(work func()) {
	p.wait(clock.Tick(p.Rules().Portal.Cooldown.Seconds())*clock.Second, func() bool { return p.view.Now >= p.view.Self.RestsUntil })
	door := p.takeDoor()
	p.fieldWaiting = true
	work()
	p.use(bot.Target{ID: door.Field, At: door.FieldAt})
	p.fieldWaiting = false
}
