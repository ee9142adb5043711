package content

import (
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// Tactics are the ways of fighting that a creature has, each of which asks for its own answer.
type Tactics struct {
	Guard *Guard `toml:"guard"`
	// KeepsAway is the distance from which it would rather fight.
	KeepsAway float64 `toml:"keeps_away" range:"0 20"`
	// Ambushes has it lie hidden at its home until it notices someone.
	Ambushes bool `toml:"ambushes"`
	// Rallies is the distance from which others of its kind join its fight.
	Rallies  float64   `toml:"rallies" range:"0 24"`
	Wards    Wards     `toml:"wards"`
	Champion *Champion `toml:"champion"`
}

// Guard stops a share of what strikes a creature from the front, except while it attacks or is exposed.
type Guard struct {
	Stops float64 `toml:"stops" required:"true" range:"0.01 1"`
	// AllRound makes it a hide, which is never lowered and has no back.
	AllRound bool `toml:"all_round"`
	// TamesBreak lets a tame's bite expose it, as a parry or a staggering blow does.
	TamesBreak bool `toml:"tames_break"`
}

// Champion is a creature that a whole party fights, with its health on their screens.
type Champion struct {
	// PerPlayer is the share by which each player past the first makes it harder to kill.
	PerPlayer float64 `toml:"per_player" default:"0.6" range:"0 2"`
}

// Boss makes a creature one that is summoned, seals the portals where a world says
// so, breaks what pens it in, and sinks back when it is left alone.
type Boss struct {
	// Offering is what wakes it at an altar, and what it leaves if it sinks back.
	Offering Lot `toml:"offering" required:"true"`
	// Sets is the world key that its death sets.
	Sets worldkey.Key `toml:"sets"`
	// Everyone is told these, with its name for {0}.
	Wakes text.Key `toml:"wakes" ref:"text" default:"msg_boss_wakes"`
	Falls text.Key `toml:"falls" ref:"text" default:"msg_boss_falls"`
}
