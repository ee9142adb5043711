// Package rules gathers the settings of every rule set into the one value
// that a host plays by and sends to its clients.
package rules

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/worldkey"
)

// Version rises when a change of rules would make a client's predictions or
// hints disagree with an older host. Content is told apart by its registry's hash.
const Version = 6

// Set is the settings in force.
type Set struct {
	Portal townportal.Rules
	Bond   bond.Rules
	Travel travel.Rules
	// Downed makes a tame fall at no health, where it would otherwise die.
	Downed bool
}

// Defaults returns the settings that hold until a host changes them.
func Defaults() Set {
	return Set{Portal: townportal.Defaults(), Bond: bond.Defaults(), Travel: travel.Defaults(), Downed: true}
}

// Gate returns the veto on the tames of a player with some bonds, in a world with these keys.
func (s *Set) Gate(keys worldkey.Set, bonds bond.Set) travel.Gate {
	return travel.NewGate(keys, s.Bond.Gate(bonds))
}
