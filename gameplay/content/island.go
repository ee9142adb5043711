package content

import (
	"hearthbond/gameplay/terrain"
)

// Island says what fills the parts that every generated world has.
type Island struct {
	// Start stands at 0, 0. The first thing that it puts is the starting stone.
	Start     terrain.SiteID `toml:"start" required:"true" ref:"site"`
	StartHour float64        `toml:"start_hour" range:"0 23.99"`
	// Home lies round the start and in stray openings of the Mainland, which has Peaks
	// on its far side. Overseas lies across a strait.
	Home     terrain.BiomeID `toml:"home" required:"true" ref:"biome"`
	Mainland terrain.BiomeID `toml:"mainland" required:"true" ref:"biome"`
	Peaks    terrain.BiomeID `toml:"peaks" required:"true" ref:"biome"`
	Overseas terrain.BiomeID `toml:"overseas" required:"true" ref:"biome"`
	// LastSpawn is the last of the spawns that an island is chosen to have room for. Those
	// after it take the room that is left, so they move nothing of a seed's.
	LastSpawn string `toml:"last_spawn" required:"true" ref:"spawn"`
	// Isles lie in the outer sea. They pick their places in this order.
	Isles []Isle `toml:"isles" named:"true" ref:"biome"`
}

// Isle is a land of one biome, far out at sea.
type Isle struct {
	Biome  terrain.BiomeID
	Radius float64 `toml:"radius" required:"true" range:"40 220"`
	// It lies as close to the land Beyond as its distance from the start allows.
	Beyond terrain.BiomeID `toml:"beyond" required:"true" ref:"biome"`
	FromStart
	// Pools and Channels say how much water it has of each kind, and Bays how ragged its coast is.
	Pools    float64 `toml:"pools" range:"0 1"`
	Channels float64 `toml:"channels" range:"0 1"`
	Bays     float64 `toml:"bays" default:"0.5" range:"0 1"`
}

// Flat is the world that scenarios play in: the island's home biome and starting stone, and nothing else.
type Flat struct {
	StartHour float64 `toml:"start_hour" range:"0 23.99"`
	// Landmarks are on its map, though nothing stands at them.
	Landmarks []FlatLandmark `toml:"landmarks" named:"true" ref:"site"`
}

// FlatLandmark is where the flat world's map has a site.
type FlatLandmark struct {
	Site terrain.SiteID
	At   Offset `toml:"at" required:"true" range:"-512 512"`
}

func (i *Island) check(c checker) {
	c.requireLand("home", i.Home)
	c.requireLand("mainland", i.Mainland)
	c.requireLand("peaks", i.Peaks)
	c.requireLand("overseas", i.Overseas)
	for _, isle := range i.Isles {
		c.requireLand("isles."+string(isle.Biome), isle.Biome)
		c.requireLand("isles."+string(isle.Biome)+".beyond", isle.Beyond)
		isle.check(c.in("isles." + string(isle.Biome)))
	}
	if start := c.Site(i.Start); start != nil && len(start.Layout) > 0 {
		stone, _ := c.Thing(start.Layout[0].Put)
		c.require(stone.StartingStone && start.Layout[0].At == Offset{}, "start", "the layout of %s must first put a starting stone in its middle", i.Start)
	}
}
