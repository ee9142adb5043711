package content

import (
	"fmt"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Gift is what a deep bond, a piece of gear, a draught, a perk or a rest lends a player.
// Each field is a share, and zero lends nothing.
type Gift struct {
	NightSight float64 `toml:"night_sight" range:"0 1"` // of the dark that is lifted
	Appetite   float64 `toml:"appetite" range:"0 4"`    // by which meals last longer
	Strength   float64 `toml:"strength" range:"0 4"`    // more that is carried before it slows
	Speed      float64 `toml:"speed" range:"-0.2 0.5"`  // faster on foot
	Might      float64 `toml:"might" range:"-0.5 1"`    // more damage dealt
	Stamina    float64 `toml:"stamina" range:"-0.5 1"`  // more at its most
	Healing    float64 `toml:"healing" range:"0 4"`     // faster
	Sailing    float64 `toml:"sailing" range:"0 0.5"`   // faster at a helm
	Harvest    float64 `toml:"harvest" range:"0 2"`     // more from a crop or a catch
	Herd       float64 `toml:"herd" range:"0 1"`        // more that their tames deal, and withstand
	Wards      Wards   `toml:"wards"`
}

// Wards are the shares of each harm that are stopped. One below zero is a weakness.
type Wards struct {
	Blow   float64 `toml:"blow" range:"-1 0.9"`
	Cold   float64 `toml:"cold" range:"-1 0.9"`
	Poison float64 `toml:"poison" range:"-1 0.9"`
	Fire   float64 `toml:"fire" range:"-1 0.9"`
}

// Against returns the share of one harm that is stopped.
func (w Wards) Against(harm entity.Harm) float64 {
	return [entity.HarmCount]float64{w.Blow, w.Cold, w.Poison, w.Fire}[min(harm, entity.HarmCount-1)]
}

// giftWords are for the shares of a Gift, in their order.
var giftWords = [...]text.Key{
	"$gift_blow", "$gift_cold", "$gift_poison", "$gift_fire", "$gift_night_sight", "$gift_appetite", "$gift_strength",
	"$gift_speed", "$gift_might", "$gift_stamina", "$gift_healing", "$gift_sailing", "$gift_harvest", "$gift_herd",
}

// shares begins with the wards, in the order of the harms.
func (g *Gift) shares() [len(giftWords)]*float64 {
	return [...]*float64{
		&g.Wards.Blow, &g.Wards.Cold, &g.Wards.Poison, &g.Wards.Fire, &g.NightSight, &g.Appetite, &g.Strength,
		&g.Speed, &g.Might, &g.Stamina, &g.Healing, &g.Sailing, &g.Harvest, &g.Herd,
	}
}

// With returns the better of two gifts in each respect.
func (g Gift) With(other Gift) Gift {
	theirs := other.shares()
	for i, share := range g.shares() {
		*share = max(*share, *theirs[i])
	}
	return g
}

// Plus returns what two gifts lend together. Each ward stops its share of what the other lets through.
func (g Gift) Plus(other Gift) Gift {
	theirs := other.shares()
	for i, share := range g.shares() {
		if i < entity.HarmCount {
			*share += float64((1 - *share) * *theirs[i])
		} else {
			*share += *theirs[i]
		}
	}
	g.NightSight = min(g.NightSight, 1)
	return g
}

// Describe lists in words what it lends, and what it takes away.
func (g Gift) Describe() text.Message {
	var lines []text.Message
	for i, share := range g.shares() {
		if *share != 0 {
			lines = append(lines, text.Say(giftWords[i], text.Verbatim(fmt.Sprintf("%+.0f", 100**share))))
		}
	}
	return text.List(lines...)
}
