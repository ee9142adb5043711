package content

import "hearthbond/gameplay/clock"

// The pace of the wilds.
const (
	// DenRefills is how long a den takes to replace a creature.
	DenRefills = clock.Day / 3
	// ProwlEvery is how often the night sends a prowler toward each player.
	ProwlEvery = 90 * clock.Second
	// RegrowRetry is how long something waits to grow back when its place is taken.
	RegrowRetry = clock.WorldTime(clock.Minute)
)

// Distances in the wilds, in metres.
const (
	// A den's creatures appear between DenNearest and DenFarthest from its middle.
	DenNearest  = 1
	DenFarthest = 4
	// OutOfSight is the distance from players at which creatures come and go.
	OutOfSight = 22
	// MaxShelter is the farthest that any thing keeps prowlers from coming.
	MaxShelter = 30
)

// The hours at which a generated world and a flat one begin.
const (
	IslandStartHour = 8
	FlatStartHour   = 12
)
