package playthrough

import (
	"iter"
	"math"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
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

// travel brings the player near a place, by door, by stairs, by portal, by sea or on foot, with their
// tames and their cart. Below ground, anywhere on the same floor is near.
func (p *player) travel(to physics.Vec) {
	p.until(func() bool {
		return terrain.SameLayer(p.at(), to) && (p.below() || p.at().Dist(to) <= nearby && !p.afloat())
	}, func() {
		next, _ := p.view.Globals.Dungeons.Toward(p.at(), to)
		switch {
		case p.doorHelps(to):
			p.takeDoor()
		case p.below() && next == physics.Vec{}:
			in, depth := p.view.Globals.Dungeons.Locate(p.at())
			p.takeStairs(in.Floors[depth-1].Up)
		case !terrain.SameLayer(p.at(), to):
			p.takeStairs(next)
		case p.landAt(p.at()) != p.landAt(to) && p.portalHelps(to):
			p.takePortal(to)
		case p.afloat() || p.landAt(p.at()) != p.landAt(to):
			p.sailTo(to)
		default:
			p.walkFar(to)
		}
	})
}

func (p *player) below() bool { return terrain.LayerOf(p.at()) != terrain.Surface }

// above returns a place itself, or for one in a dungeon its entrance.
func (p *player) above(at physics.Vec) physics.Vec {
	if in, _ := p.view.Globals.Dungeons.Locate(at); in != nil {
		return in.Entrance
	}
	return at
}

// landAt returns the land that a place is on, beside or under.
func (p *player) landAt(at physics.Vec) region { return p.worldMap.landAt(p.above(at)) }

// journeying sets the activity for a way on foot, until the function that it returns is called.
func (p *player) journeying() (done func()) {
	if p.pulling != nil || p.load() > content.MostToRun {
		return p.doing(hauling)
	}
	return p.doing(walking)
}

// walkFar walks a long way over one piece of land.
func (p *player) walkFar(to physics.Vec) {
	const waypointRange, inSight = 3, 32
	if p.at().Dist(to) > inSight {
		p.shedLoad()
		defer p.journeying()()
	}
	way, found := p.worldMap.path(p.worldMap.landAt(to), p.at(), to)
	if !found {
		p.failf("knows no way to %.0f %.0f", to.X, to.Y)
	}
	for i := legSquares; i < len(way) && p.ok(); i += legSquares {
		p.eat()
		p.consume(p.remedy())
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
	from, bed := p.above(p.at()), p.view.Self.BedAt
	return p.doorOpens() && terrain.LayerOf(to) == terrain.Surface && p.landAt(from) == p.landAt(bed) && p.landAt(to) == p.landAt(bed) &&
		from.Dist(to)-bed.Dist(to) > minDoorSaving
}

// doorOpens reports whether the player could go home by a door now, with all that they have with them.
func (p *player) doorOpens() bool {
	return p.has(townportal.Tome) && p.view.Now >= p.view.Self.RestsUntil && p.view.Self.Bed != 0 && !p.fieldWaiting && !p.afloat() &&
		p.load() == 0 && p.pulling == nil && p.followersPass()
}

// awaitDoor waits out the tome's rest, and reports whether a door then opens.
func (p *player) awaitDoor() bool {
	defer p.doing(waiting)()
	p.wait(clock.Tick(p.Rules().Portal.Cooldown.Seconds())*clock.Second, func() bool { return p.view.Now >= p.view.Self.RestsUntil || p.load() > 0 })
	return p.doorOpens()
}

// takeDoor reads the tome and steps through. It returns the door.
func (p *player) takeDoor() view.Door {
	p.gatherTames()
	p.do(intent.OpenDoor{})
	own := slices.IndexFunc(p.view.Globals.Doors, func(d view.Door) bool { return d.Caster == p.view.Self.ID })
	if p.expect(p.view.Now < p.view.Self.RestsUntil && own >= 0, "open a door"); !p.ok() {
		return view.Door{}
	}
	door := p.view.Globals.Doors[own]
	p.try(func() error { return p.bot.Enter(bot.Target{ID: door.ID, At: door.At}) })
	p.expect(p.wait(clock.Second, func() bool { return p.at().Dist(door.HomeAt) < nearby }), "go through the door")
	return door
}

// visitHome goes home by a door to unpack and rest, and returns by its field with the player's companions.
func (p *player) visitHome() {
	defer p.doing(homework)()
	door := p.takeDoor()
	p.fieldWaiting = true
	p.unpack()
	p.rest()
	p.gatherTames()
	field := bot.Target{ID: door.Field, At: door.FieldAt}
	p.muster(field)
	p.use(field)
	p.fieldWaiting = false
}
