package bench

import (
	_ "embed"
	"sync"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

//go:embed load.toml
var loadFile string

var readLoad = sync.OnceValue(func() *load { return embedded.Decode[load](loadFile) })

// load is the form of load.toml, which describes each key.
type load struct {
	Forest    terrain.BiomeID `toml:"forest"`
	Wild      []entity.Prefab `toml:"wild"`
	Tame      entity.Prefab   `toml:"tame"`
	TamesEach int             `toml:"tames_each"`
	Kit       []content.Lot   `toml:"kit"`
	Bed       entity.Prefab   `toml:"bed"`
	Portal    entity.Prefab   `toml:"portal"`
	Island    islandLoad      `toml:"island"`
}

type islandLoad struct {
	Ship        entity.Prefab   `toml:"ship"`
	Raid        content.RaidID  `toml:"raid"`
	Bell        entity.Prefab   `toml:"bell"`
	Workers     int             `toml:"workers"`
	WorkerKinds []entity.Prefab `toml:"worker_kinds"`
	Pieces      int             `toml:"pieces"`
	Lot         []struct {
		Prefab entity.Prefab `toml:"prefab"`
		At     [][2]float64  `toml:"at"`
		Yaw    float64       `toml:"yaw"`
	} `toml:"lot"`
}
