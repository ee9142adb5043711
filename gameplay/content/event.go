package content

import "slices"

// Event is something that a player does, and that their journal counts. Saves hold these words.
type Event string

// The events. Each is counted for the kind that it was done with.
const (
	Fed            Event = "feed" // an animal that had not known the player
	Tamed          Event = "tame"
	Bred           Event = "breed"
	Tended         Event = "tend" // an animal that was brushed, or gave its yield
	Killed         Event = "kill" // by the player or their tame, or a champion that they fought
	Parried        Event = "parry"
	Built          Event = "build"
	Crafted        Event = "craft"   // at this station
	Harvested      Event = "harvest" // a crop or a hive
	Fished         Event = "fish"
	Sailed         Event = "sail" // for ten seconds
	Rested         Event = "rest"
	Repelled       Event = "repel" // a raid
	Read           Event = "read"  // a thing's lore
	Descended      Event = "descend"
	Unlocked       Event = "unlock"
	ClaimedBed     Event = "claim_bed"
	OpenedDoor     Event = "open_door"
	ReturnedToDoor Event = "return_to_door" // by their own field
	BroughtTame    Event = "bring_tame"     // through a portal
	LeftTame       Event = "leave_tame"     // at a portal
)

// eventNames lists the events as packs name them, sorted.
func eventNames() (names []string) {
	for _, event := range []Event{
		Fed, Tamed, Bred, Tended, Killed, Parried, Built, Crafted, Harvested, Fished, Sailed, Rested, Repelled, Read,
		Descended, Unlocked, ClaimedBed, OpenedDoor, ReturnedToDoor, BroughtTame, LeftTame,
	} {
		names = append(names, string(event))
	}
	slices.Sort(names)
	return names
}
