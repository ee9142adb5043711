package content

import (
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Digs has a follower root up what lies buried near its way.
type Digs struct {
	Finds entity.Prefab `toml:"finds" required:"true" ref:"thing"`
	// Chance is that of a zone's having one. Each is found once.
	Chance float64 `toml:"chance" default:"0.5" range:"0 1"`
	// Smells is the distance from which it is found.
	Smells float64 `toml:"smells" default:"20" range:"1 48"`
}

// Gift is what a deep bond with a kind lends a player. Each is a share, and zero lends nothing.
type Gift struct {
	NightSight float64 `toml:"night_sight" range:"0 1"` // of the dark that is lifted
	Appetite   float64 `toml:"appetite" range:"0 4"`    // by which meals last longer
	Strength   float64 `toml:"strength" range:"0 4"`    // more that is carried before it slows
	Speed      float64 `toml:"speed" range:"0 0.5"`     // faster on foot
	Hide       float64 `toml:"hide" range:"0 0.5"`      // of each blow that is stopped
}

// With returns the better of two gifts in each respect.
func (g Gift) With(o Gift) Gift {
	return Gift{max(g.NightSight, o.NightSight), max(g.Appetite, o.Appetite), max(g.Strength, o.Strength), max(g.Speed, o.Speed), max(g.Hide, o.Hide)}
}

// Describe lists in words what it lends.
func (g Gift) Describe() text.Message {
	var lines []text.Message
	add := func(share float64, key text.Key) {
		if share > 0 {
			lines = append(lines, text.Say(key, text.Number(math.Round(100*share))))
		}
	}
	add(g.NightSight, "$gift_night_sight")
	add(g.Appetite, "$gift_appetite")
	add(g.Strength, "$gift_strength")
	add(g.Speed, "$gift_speed")
	add(g.Hide, "$gift_hide")
	return text.List(lines...)
}
