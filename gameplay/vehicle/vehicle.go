// Package vehicle holds the rules of carts and boats.
package vehicle

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

// In metres.
const (
	// shaft is how far behind its puller a cart rolls, and tether how far it
	// can be left, caught on something, before it comes loose.
	shaft  = 1.6
	tether = 4.5
	// BoardingRange is how near a following tame must be to come aboard.
	BoardingRange = 12
	// LandingRange is how far from a boat its crew can step ashore.
	LandingRange = 6
)

// Helm returns what a player can do who steers a boat.
func Helm(boat *content.CreatureKind, maxStamina float64) core.Ability {
	return core.Ability{Carriage: core.AtHelm, Radius: boat.Radius, Walk: boat.Walk, Run: boat.Run, MaxStamina: maxStamina}
}

// Pulling slows an ability to the pace of a cart.
func Pulling(can core.Ability, cart *content.CreatureKind) core.Ability {
	can.Walk, can.Run = min(can.Walk, cart.Walk), min(can.Run, cart.Run)
	return can
}

// Tow returns where a cart rolls to in a tick, and whether it is still hitched.
func Tow(land movement.Land, cart core.Presence, puller physics.Vec) (physics.Vec, bool) {
	pull := puller.Sub(cart.At)
	next := land.Space.Slide(cart.At, cart.Radius, pull.Limit(max(pull.Len()-shaft, 0)), physics.Solid)
	if land.Terrain.At(next).Wet() && !land.Terrain.At(cart.At).Wet() {
		next = cart.At
	}
	return next, next.Dist(puller) <= tether
}

// FreeSeat returns the first of a boat's seats that is not taken, if it has
// one and can bear a body of this radius.
func FreeSeat(boat *content.CreatureKind, taken []int, radius float64) (int, bool) {
	for seat := range boat.Seats {
		if !slices.Contains(taken, seat) {
			return seat, radius <= boat.Bears
		}
	}
	return 0, false
}

// SeatAt returns where a seat is: fore and aft of the helm, to either side.
func SeatAt(boat core.Presence, heading float64, seat int) physics.Vec {
	along := (0.55 + 0.4*float64(seat/4)) * float64(1-seat%2*2)
	across := 0.22 * float64(1-seat/2%2*2)
	return boat.At.Add(physics.V(along, across).Scale(boat.Radius).Rotate(heading))
}
