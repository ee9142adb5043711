package content

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// Produces has a tame or a thing yield a Lot now and then.
type Produces struct {
	Lot
	Every clock.Tick `toml:"every" default:"10m" range:"1s 10h"`
	// Most is how many of its yields may wait to be collected.
	Most int `toml:"most" default:"5" range:"1 16"`
	// Tool takes the yields off an animal. With none they fall to the ground.
	Tool entity.Item `toml:"tool" ref:"item"`
	// Water is the distance within which it needs water, unless it is zero.
	Water float64 `toml:"water" range:"0 10"`
}

// Yields returns so many of its yields as one stack.
func (p *Produces) Yields(n int) entity.Stack { return entity.Stack{Item: p.Item, Count: n * p.Count} }
