package content

import (
	"math/rand/v2"

	"hearthbond/gameplay/entity"
)

// Loot is one line of a loot table.
type Loot struct {
	Item   entity.Item `toml:"item" required:"true" ref:"item"`
	Min    int         `toml:"min" default:"1" range:"1 999"`
	Max    int         `toml:"max" range:"1 999"` // with none, always Min
	Chance float64     `toml:"chance" default:"1" range:"0 1"`
}

// Roll draws from a loot table, each line by itself.
func Roll(table []Loot, rng *rand.Rand) []entity.Stack {
	var found []entity.Stack
	for _, line := range table {
		if rng.Float64() < line.Chance {
			found = append(found, entity.Stack{Item: line.Item, Count: line.Min + rng.IntN(max(line.Max-line.Min, 0)+1)})
		}
	}
	return found
}

func checkLoot(c checker, key string, table []Loot) {
	for _, line := range table {
		c.require(line.Max == 0 || line.Max >= line.Min, key, "the max of %s is under its min", line.Item)
	}
}
