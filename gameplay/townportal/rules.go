// Package townportal holds the rules of the Tome of Town Portal: when a door
// may open, where it stands, how long it lasts, and where the tome is found.
package townportal

import "time"

// Rules are the host's settings for town portals.
type Rules struct {
	Cooldown time.Duration
	Duration time.Duration
	// DropChance is the chance that a loot chest holds a Mysterious Tome.
	DropChance          float64
	HaldorPrice         int
	HaldorRequiresElder bool
	// SearchRadius is the farthest from the caster that a door opens, in metres.
	SearchRadius float64
	// YawOffset is added to the frame's yaw, in degrees.
	YawOffset float64
	// CasterOnly keeps everyone else out of the door and the field.
	CasterOnly bool
	// LogChestPrefabs logs each container prefab when it is first seen.
	LogChestPrefabs bool
}

// Defaults returns the rules that hold until a host changes them.
func Defaults() Rules {
	return Rules{
		Cooldown:            5 * time.Minute,
		Duration:            15 * time.Minute,
		DropChance:          0.25,
		HaldorPrice:         250,
		HaldorRequiresElder: true,
		SearchRadius:        6,
	}
}
