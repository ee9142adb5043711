package content

import (
	"hearthbond/gameplay/clock"
)

// MaxShelter is the farthest that any thing keeps prowlers from coming, in metres.
const MaxShelter = 30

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
