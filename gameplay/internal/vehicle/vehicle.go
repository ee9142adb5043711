// Package vehicle holds the rules of carts and boats.
package vehicle

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// In metres.
const (
	// shaft is how far behind its puller a cart rolls, and tether how far it
	// can be left, caught on something, before it comes loose.
	shaft  = 1.6
	tether = 4.5
	// track is the radius that a towed cart needs. It is less than a player's.
	track = 0.3
)

// towBudget is the most nodes that a cart's way is searched in.
const towBudget = 400

// Helm returns what a player can do who steers a boat.
func Helm(boat *content.CreatureKind, maxStamina float64) entity.Ability {
	return entity.Ability{Mode: entity.AtHelm, Radius: boat.Radius, Walk: boat.Walk, Run: boat.Run, MaxStamina: maxStamina}
}

// Pulling slows an ability to the pace of a cart.
func Pulling(can entity.Ability, cart *content.CreatureKind) entity.Ability {
	can.Walk, can.Run = min(can.Walk, cart.Walk), min(can.Run, cart.Run)
	return can
}

// Tow returns where a cart rolls to in a tick behind a puller of a radius, and whether it is still hitched.
// It keeps to its puller's way round walls and shores, wherever they fit.
func Tow(land movement.Land, finder *navigate.Finder, cart, puller physics.Vec, radius float64) (physics.Vec, bool) {
	bulk := max(radius-content.PlayerRadius, 0)
	var room [4]physics.Vec
	way, _, _ := finder.Find(land, cart, puller, navigate.Options{Radius: track, Budget: towBudget}, room[:0])
	if len(way) > 0 {
		length := cart.Dist(way[0]) + way[len(way)-1].Dist(puller)
		for i := 1; i < len(way); i++ {
			length += way[i-1].Dist(way[i])
		}
		cart = cart.Add(way[0].Sub(cart).Limit(max(length-shaft-bulk, 0)))
	}
	return cart, cart.Dist(puller) <= tether+bulk
}

// FreeSeat returns the first of a boat's seats that is not taken, if it has
// one and can bear a body of this radius.
func FreeSeat(boat *content.CreatureKind, taken []int, radius float64) (int, bool) {
	for seat := range boat.Boat.Seats {
		if !slices.Contains(taken, seat) {
			return seat, radius <= boat.Boat.Bears
		}
	}
	return 0, false
}

// SeatAt returns where a seat is: fore and aft of the helm, to either side.
func SeatAt(boat entity.Presence, heading float64, seat int) physics.Vec {
	along := (0.55 + float64(0.4*float64(seat/4))) * float64(1-seat%2*2)
	across := 0.22 * float64(1-seat/2%2*2)
	return boat.At.Add(physics.V(along, across).Scale(boat.Radius).Rotate(heading))
}
