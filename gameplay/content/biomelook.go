package content

import (
	"hearthbond/gameplay/entity"
)

// Ground is the colours of a biome's ground.
type Ground struct {
	Colour entity.Tint `toml:"colour" required:"true"`
	// Light and Dark are brushed over it.
	Light entity.Tint `toml:"light" required:"true"`
	Dark  entity.Tint `toml:"dark" required:"true"`
	// Spots fade in as a noise, which is seldom above 0.4, rises through SpotLevel.
	Spots       entity.Tint   `toml:"spots"`
	SpotLevel   Span[float64] `toml:"spot_level" span:"true" default:"0.3" range:"-0.5 0.5"`
	SpotOpacity float64       `toml:"spot_opacity" range:"0 1"`
	// Paths are worn by game.
	Paths entity.Tint `toml:"paths" required:"true"`
	// Earth tints the bare earth round buildings.
	Earth entity.Tint `toml:"earth" default:"#ffffff"`
	// Shore takes the place of the sand by its waters.
	Shore entity.Tint `toml:"shore"`
	// Water takes the place of the blue of its shallows, which then lie still.
	Water entity.Tint `toml:"water"`
	Slabs *Slabs      `toml:"slabs"`
}

// Slabs break a ground up into tiles, flagstones or plates. It then has no sand and no paths, and its spots lie over them.
type Slabs struct {
	Size float64 `toml:"size" default:"1" range:"0.25 8"`
	// Irregular runs from squares, at 0, to shards.
	Irregular float64 `toml:"irregular" range:"0 1"`
	// Joints is the colour of the Gap between two.
	Joints entity.Tint `toml:"joints" required:"true"`
	Gap    float64     `toml:"gap" default:"0.06" range:"0.01 0.5"`
}

// Cover is the tufts and pebbles that are drawn over a biome's ground.
type Cover struct {
	Art     Picture `toml:"art" ref:"picture"`
	Chance  float64 `toml:"chance" range:"0 1"` // that a square metre has one
	Sway    float64 `toml:"sway" range:"0 1"`
	Flowers bool    `toml:"flowers"`
	// Thickets are patches where the first few Kinds of the art stand thick and tall.
	Thickets *Thickets `toml:"thickets"`
}

// Thickets are dense patches of a Cover.
type Thickets struct {
	Kinds int     `toml:"kinds" default:"1" range:"1 16"`
	Count int     `toml:"count" required:"true" range:"1 6"` // in a square metre
	Size  float64 `toml:"size" default:"1" range:"0.25 3"`
}

// BiomeMap is how the map shows a biome.
type BiomeMap struct {
	// Colour is the ground's own if it is zero.
	Colour entity.Tint `toml:"colour"`
	Symbol Picture     `toml:"symbol" ref:"picture"`
	Chance float64     `toml:"chance" range:"0 1"` // that a spot has the symbol
}

// Weather is what falls from a biome's sky.
type Weather uint8

// The weathers.
const (
	Rain Weather = iota // now and then
	Snow                // always
	NoWeather
	Mist // always, and rain now and then
	Ash  // always, with embers
)

// Footstep is what a foot is heard to come down on.
type Footstep uint8

// The footsteps.
const (
	OnGrass Footstep = iota
	OnNeedles
	OnSnow
	OnStraw
	OnSand
	InWater
	OnPlanks
	OnStone
)
