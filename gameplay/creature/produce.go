package creature

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
)

// Distances, in metres.
const (
	// BasketRange is how far a tame at work carries its yield.
	BasketRange = 20
	// PileRange is how far from a tame a pile still counts as lying about it.
	PileRange = 64
)

// workRate is the factor on how fast a tame yields while it works.
const workRate = 1.25

// Produce is how a tame stands with what it yields.
type Produce struct {
	// Grown is the time that has gone into its next yield.
	Grown clock.Tick `cbor:"1,keyasint,omitempty"`
	// Carried are the yields that it has not given up yet.
	Carried int `cbor:"2,keyasint,omitempty"`
	// Piles has, for each yield that it has left on the ground, the pile that this went into.
	Piles []entity.ID `cbor:"3,keyasint,omitempty"`
}

// Grow passes a second of a tame's yielding, unless it is starving or as many yields wait as may.
func (k *TamingState) Grow(produces *content.Produces, stars entity.Stars) {
	p, rate := &k.Produce, stars.Factor()
	if k.Order == entity.Work {
		rate *= workRate
	}
	if k.Belly == 0 || p.Carried+len(p.Piles) >= produces.Most {
		return
	}
	if p.Grown += clock.Second; float64(p.Grown)*rate >= float64(produces.Every) {
		p.Grown, p.Carried = 0, p.Carried+1
	}
}

// HasWater reports whether an animal stands as near to water as its produce needs.
func HasWater(produces *content.Produces, ground terrain.Cell) bool {
	return produces.Water == 0 || float64(ground.Shore) <= produces.Water*terrain.ShoreSteps
}

// Harvests reports whether an item is the tool that takes a kind's yields off it.
func Harvests(kind *content.CreatureKind, item entity.Item) bool {
	return item != "" && kind.Produces != nil && kind.Produces.Tool == item
}

func mayHarvest(animal entity.Profile, player entity.ID) text.Message {
	if why := May(player, Harvest, animal); !why.Empty() || animal.Care.Yields > 0 {
		return why
	}
	return text.Say("$msg_no_yield", called(animal))
}
