// Package journal holds the rules of what a player's journal records: the map
// that they uncover, the pins on it, and the feats that teach a skill.
package journal

import (
	"strconv"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

const mostPins = 100

// In metres.
const (
	// pinGrasp is how near a place must be to a pin to take it off.
	pinGrasp = 40
	// exploreRange is how far around a player the map is uncovered.
	exploreRange = 2 * core.ExploredScale
)

// MayPin says why a player cannot add a pin to those that they have, or nothing.
func MayPin(pins []core.Marker, pin core.Marker) core.Text {
	switch long := core.MayWrite(pin.Label, core.MaxName); {
	case !long.Empty():
		return long
	case !core.Bounds().Contains(pin.At):
		return core.Say("$msg_too_far")
	case len(pins) >= mostPins:
		return core.Say("$msg_too_many_pins", strconv.Itoa(mostPins))
	}
	return core.Text{}
}

// PinAt returns the pin that a player means by pointing at a place, if any.
func PinAt(pins []core.Marker, at physics.Vec) (nearest core.Marker, found bool) {
	return core.NearestPin(pins, at, pinGrasp)
}

// Explore uncovers the map around a place, and reports whether any of it was new.
func Explore(seen *core.Explored, at physics.Vec) (fresh bool) {
	for y := -exploreRange; y <= exploreRange; y += core.ExploredScale {
		for x := -exploreRange; x <= exploreRange; x += core.ExploredScale {
			offset := physics.V(float64(x), float64(y))
			if offset.Len() < exploreRange+core.ExploredScale/2 && seen.Add(at.Add(offset)) {
				fresh = true
			}
		}
	}
	return fresh
}

// Earned lists the skills that a player's feats have earned them.
func Earned(feats core.Feats) []core.Skill {
	if feats&core.TamedTwo != 0 {
		return []core.Skill{core.Husbandry}
	}
	return nil
}
