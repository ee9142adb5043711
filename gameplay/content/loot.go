package content

import (
	"math/rand/v2"

	"hearthbond/gameplay/entity"
)

// Loot is one line of a loot table.
type Loot struct {
	Item     entity.Item
	Min, Max int
	Chance   float64
}

func some(item entity.Item, least, most int) Loot { return Loot{item, least, most, 1} }

func maybe(chance float64, item entity.Item, least, most int) Loot {
	return Loot{item, least, most, chance}
}

// Roll draws from a loot table, each line by itself.
func Roll(table []Loot, rng *rand.Rand) []entity.Stack {
	var found []entity.Stack
	for _, line := range table {
		if rng.Float64() < line.Chance {
			found = append(found, entity.Stack{Item: line.Item, Count: line.Min + rng.IntN(line.Max-line.Min+1)})
		}
	}
	return found
}
