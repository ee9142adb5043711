package content

import "hearthbond/gameplay/entity"

// Ware is one lot on a trader's shelf.
type Ware struct {
	Goods entity.Stack
	Price int
}

// Wares lists what Haldor always sells.
func Wares() []Ware {
	ware := func(item entity.Item, count, price int) Ware {
		return Ware{entity.Stack{Item: item, Count: count}, price}
	}
	return []Ware{ware("CookedMeat", 3, 20), ware(Arrow, 20, 15), ware(Brush, 1, 30), ware(Saddle, 1, 180)}
}
