// Package rules gathers the settings of every rule set into the one value
// that a host plays by and sends to its clients.
package rules

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/townportal"
)

// Version rises when a change of rules would make a client's predictions or
// hints disagree with an older host. Content is told apart by its registry's hash.
const Version = 2

// Set is the settings in force.
type Set struct {
	Portal townportal.Rules
	Bond   bond.Rules
	// Downed makes a tame fall at no health, where it would otherwise die.
	Downed bool
}

// Defaults returns the settings that hold until a host changes them.
func Defaults() Set { return Set{Portal: townportal.Defaults(), Bond: bond.Defaults(), Downed: true} }
