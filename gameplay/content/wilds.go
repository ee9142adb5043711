package content

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/terrain"
)

// MaxShelter is the farthest that any thing keeps prowlers from coming, in metres.
const MaxShelter = 30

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

// Wilds is the pace at which the land renews itself.
type Wilds struct {
	// DenRefills is how long a den takes to replace a creature.
	DenRefills clock.WorldTime `toml:"den_refills" required:"true" range:"1s 100h"`
	// DenSpread is how far from a den's middle its creatures appear.
	DenSpread Span[float64] `toml:"den_spread" required:"true" span:"true" range:"0 16"`
	// Glade is the radius of the clearing round a herd's den.
	Glade float64 `toml:"glade" required:"true" range:"1 28"`
	// ProwlEvery is how often the night sends a prowler toward each player.
	ProwlEvery clock.Tick `toml:"prowl_every" required:"true" range:"1s 100h"`
	// OutOfSight is the distance from players at which creatures come and go.
	OutOfSight float64 `toml:"out_of_sight" required:"true" range:"1 40"`
	// RegrowRetry is how long something waits to grow back when its place is taken.
	RegrowRetry clock.WorldTime `toml:"regrow_retry" required:"true" range:"1s 100h"`
}

func (i *Island) check(c checker) {
	c.requireLand("home", i.Home)
	c.requireLand("mainland", i.Mainland)
	c.requireLand("peaks", i.Peaks)
	c.requireLand("overseas", i.Overseas)
	if start := c.Site(i.Start); start != nil && len(start.Layout) > 0 {
		stone, _ := c.Thing(start.Layout[0].Put)
		c.require(stone.StartingStone && start.Layout[0].At == Offset{}, "start", "the layout of %s must first put a starting stone in its middle", i.Start)
	}
}
