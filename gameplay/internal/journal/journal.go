// Package journal holds the rules of what a player's journal records: the map
// that they uncover, the pins on it, and the events that teach a skill.
package journal

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const maxPins = 100

// In metres.
const (
	// unpinRange is how near a place must be to a pin to take it off.
	unpinRange = 40
	// exploreRange is how far around a player the map is uncovered.
	exploreRange = 2 * terrain.ExploredScale
)

// MayPin says why a player cannot add a pin to those that they have, or nothing.
func MayPin(defs *content.Registry, pins []view.Marker, pin view.Marker) text.Message {
	switch long := text.MayWrite(pin.Label, text.MaxName); {
	case !long.Empty():
		return long
	case pin.Icon != "" && !defs.IsItem(pin.Icon):
		return text.Say("$refused_number")
	case !terrain.Inside(pin.At):
		return text.Say("$msg_too_far")
	case len(pins) >= maxPins:
		return text.Say("$msg_too_many_pins", text.Count(maxPins))
	}
	return text.Message{}
}

// PinAt returns the pin that a player means by pointing at a place, if any.
func PinAt(pins []view.Marker, at physics.Vec) (nearest view.Marker, found bool) {
	return view.NearestPin(pins, at, unpinRange)
}

// Explore uncovers the map around a place, and reports whether any of it was new.
func Explore(seen *terrain.Explored, at physics.Vec) (fresh bool) {
	for y := -exploreRange; y <= exploreRange; y += terrain.ExploredScale {
		for x := -exploreRange; x <= exploreRange; x += terrain.ExploredScale {
			offset := physics.V(float64(x), float64(y))
			if offset.Len() < exploreRange+terrain.ExploredScale/2 && seen.Add(at.Add(offset)) {
				fresh = true
			}
		}
	}
	return fresh
}

// CopyMap adds to a journal what another has explored, and the pins of its player's own making, and reports
// whether any was new. Pins are copied only up to half the limit, so that nobody can use up another's.
func CopyMap(to, from *view.Journal) (fresh bool) {
	before, pinned := to.Explored, len(to.Pins)
	for i, squares := range from.Explored {
		to.Explored[i] |= squares
	}
	for _, pin := range from.Pins {
		if pin.Kind == view.MarkPin && len(to.Pins) < maxPins/2 && !slices.Contains(to.Pins, pin) {
			to.Pins = append(to.Pins, pin)
		}
	}
	return to.Explored != before || len(to.Pins) > pinned
}

// tamesToHusbandry is how many animals a player must tame to learn Husbandry.
const tamesToHusbandry = 2

// Earned lists the skills that what a player has done has earned them.
func Earned(j *view.Journal) []entity.Skill {
	if j.Times(content.Tamed, "") >= tamesToHusbandry {
		return []entity.Skill{entity.Husbandry}
	}
	return nil
}
