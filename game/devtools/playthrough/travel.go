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
	// nearby is how near a journey brings the hero, in metres. The pilot does the rest.
	nearby = 12
	// legSquares is how many squares of the chart one leg of a walk covers.
	legSquares = 4
	// doorSaves is the shortest walk home that is worth a door, in metres.
	doorSaves = 150
)

// travel brings the hero near a place, by door, by sea or on foot, with their
// tames and their cart.
func (h *hero) travel(to physics.Vec) {
	h.until(func() bool { return h.at().Dist(to) <= nearby && !h.afloat() }, func() {
		switch {
		case h.afloat() || h.atlas.landAt(h.at()) != h.atlas.landAt(to):
			h.voyage(to)
		case h.doorHelps(to):
			h.takeDoor()
		default:
			h.trek(to)
		}
	})
}

// trek walks a long way over one piece of land.
func (h *hero) trek(to physics.Vec) {
	const passing = 3
	way, found := h.atlas.way(h.atlas.landAt(to), h.at(), to)
	if !found {
		h.failf("knows no way to %.0f %.0f", to.X, to.Y)
	}
	for i := legSquares; i < len(way) && h.well(); i += legSquares {
		h.eat()
		h.approach(way[i], passing)
		h.muster()
	}
	h.approach(to, nearby)
}

// approach walks to within some distance of a place that is in sight.
func (h *hero) approach(to physics.Vec, within float64) {
	spot := h.clearing(to, content.PlayerRadius)
	arrived := func() bool { return h.at().Dist(to) <= within }
	deadline := h.now() + longestLeg
	h.until(func() bool { return arrived() || h.at().Dist(spot) < 1 }, func() {
		if h.now() > deadline {
			h.failf("got no nearer to %.0f %.0f", to.X, to.Y)
		}
		h.rehitch()
		h.tryUntil(func() bool { return arrived() || h.cartLoose() }, func() error { return h.pilot.Walk(spot) })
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

// clearing returns the nearest place with open ground all round it.
func (h *hero) clearing(near physics.Vec, radius float64) physics.Vec {
	for p := range spiral(near, 2*nearby) {
		if h.open(p, radius) {
			return p
		}
	}
	return near
}

func (h *hero) open(p physics.Vec, radius float64) bool {
	const margin = 0.3
	return h.view.Terrain.Dry(p, radius+margin) &&
		!h.view.Space.Touches(physics.Circle(p, radius+margin), physics.Solid|physics.PieceNonsolid)
}

// doorHelps reports whether a door would shorten the way, and leave nothing behind.
func (h *hero) doorHelps(to physics.Vec) bool {
	return h.has(townportal.Tome) && h.view.Now >= h.view.Self.RestsUntil && h.view.Self.Bed != 0 && !h.onErrand &&
		h.pack().CountHeavy(h.view.Content) == 0 && h.pulling == nil && len(h.view.Journal.Tames) == 0 &&
		h.at().Dist(to)-h.view.Self.BedAt.Dist(to) > doorSaves
}

// takeDoor reads the tome and steps through. It returns the door.
func (h *hero) takeDoor() view.Door {
	h.do(intent.OpenDoor{})
	if h.expect(h.view.Now < h.view.Self.RestsUntil && len(h.view.Globals.Doors) > 0, "open a door"); !h.well() {
		return view.Door{}
	}
	door := h.view.Globals.Doors[0]
	h.try(func() error { return h.pilot.Enter(bot.Target{ID: door.ID, At: door.At}) })
	h.expect(h.wait(clock.Second, func() bool { return h.at().Dist(door.HomeAt) < nearby }), "go through the door")
	return door
}

// errandAtHome goes home by a door, and returns by its field.
func (h *hero) errandAtHome(errand func()) {
	h.wait(clock.Tick(h.Rules().Portal.Cooldown.Seconds())*clock.Second, func() bool { return h.view.Now >= h.view.Self.RestsUntil })
	door := h.takeDoor()
	h.onErrand = true
	errand()
	h.use(bot.Target{ID: door.Field, At: door.FieldAt})
	h.onErrand = false
}
