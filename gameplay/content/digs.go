package content

import (
	"hearthbond/gameplay/entity"
)

// Digs has a follower root up what lies buried near its way.
type Digs struct {
	Finds entity.Prefab `toml:"finds" required:"true" ref:"thing"`
	// Chance is that of a zone's having one. Each is found once.
	Chance float64 `toml:"chance" default:"0.5" range:"0 1"`
	// Smells is the distance from which it is found.
	Smells float64 `toml:"smells" default:"20" range:"1 48"`
}
