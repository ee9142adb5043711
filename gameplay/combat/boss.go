package combat

import (
	"math"

	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/physics"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Distances, in metres.
const (
	// SmashReach is how far from the edge of his body a boss breaks a piece.
	SmashReach = 1
	// AltarRange is the farthest that a boss rises from his altar.
	AltarRange = 10
	// PartyRange is how near a champion a player counts as fighting it.
	PartyRange = 40
)

// ChampionOnTame is the share of a champion's blow that a tame takes, since it has no gear and reads no tell.
const ChampionOnTame = 0.2

// Once nobody fights a boss, he begins to heal after HealsAfter, and sinks back after sinksAfter.
const (
	HealsAfter = 15 * clock.Second
	sinksAfter = 5 * clock.Minute
)

// RisingTime is how long a boss stands, once woken, before he fights.
const RisingTime = 3 * clock.Second

// MaySummon says why a player with a pack cannot wake the boss of an altar, or nothing.
func MaySummon(defs *content.Registry, altar *content.Altar, awake bool, pack inventory.Slots) text.Message {
	switch offering := defs.Creature(altar.Summons).Boss.Offering; {
	case awake:
		return text.Say("$msg_boss_awake")
	case pack.Count(offering.Item) < offering.Count:
		return text.Say(altar.Wants, text.Count(offering.Count), text.Name(offering.Item))
	}
	return text.Message{}
}

// RisesAt returns where a boss appears: across the altar from his summoner,
// to the east or west. To the north he would tower off the screen.
func RisesAt(altar, summoner physics.Vec) physics.Vec {
	return altar.Add(physics.V(math.Copysign(4.5, altar.X-summoner.X), 1))
}

// SinksAt returns the tick at which a boss sinks back, given the one that was
// set before, or zero for none.
func SinksAt(set, now clock.Tick, fought bool) clock.Tick {
	if fought || set == 0 {
		return now + sinksAfter
	}
	return set
}

// Unfought returns how long nobody has fought a boss who sinks back at a tick.
func Unfought(sinksAt, now clock.Tick) clock.Tick { return sinksAfter - (sinksAt - now) }

// Smashable reports whether a boss can break a thing that pens him in: whatever
// players can build, even if no blow harms it.
func Smashable(defs *content.Registry, t *entity.Thing) bool {
	kind := defs.KindOf(t)
	return !t.Fixed && (kind.Piece != nil || kind.BondStone)
}
