package content

import "hearthbond/gameplay/core"

const (
	// DenRefills is how long a den takes to replace a creature.
	DenRefills = core.Day / 3
	// ProwlEvery is how often the night sends a prowler toward each player.
	ProwlEvery = 90 * core.Second
	// OutOfSight is the distance from players at which creatures come and go, in metres.
	OutOfSight = 22
	// FireShelter is how far a campfire keeps prowlers from coming, in metres.
	FireShelter = 15
)

// Prowler returns what comes out on some ground at night, if anything does.
func Prowler(ground core.Cell) core.Prefab {
	switch {
	case ground.Wet():
		return ""
	case ground.Biome == core.Plains:
		return "Raider"
	case ground.Biome == core.Meadows:
		return "Greydwarf"
	default:
		return "Skeleton"
	}
}
