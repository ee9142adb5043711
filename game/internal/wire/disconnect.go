package wire

import (
	"slices"
	"strings"

	"hearthbond/gameplay/text"
)

// Reason says why a connection ended. The numbers are the same in every
// version of the protocol, so that any two builds can part in words.
type Reason uint8

// The reasons.
const (
	Dropped       Reason = iota + 1 // the link broke, or the other end died; Detail may say how
	Left                            // the player went of their own accord
	Unreachable                     // no host answered; Detail is the address
	Untrusted                       // the host's key was not accepted; Detail says why
	WrongVersion                    // Detail is the host's version
	WrongPassword                   // or none was given
	Full
	Banned
	Replaced // the same character joined again
	Kicked
	HostClosed
	TooSlow  // the client fell too far behind in reading
	Flooding // the client sent more than a host will hold
	Oversize
	Malformed
	BadProof // the client does not hold its character's key
	BadName
	TooManyGuesses // of the password, from this address or character
	BannedAddress  // a new character came from a banned player's network
	BadAddress     // Detail is what was typed
	BadPort        // Detail is the port as typed
	UnknownName    // Detail is the name, which has no address
	LookupFailed   // no name server answered; Detail is the name
	NoRoute        // this machine could not send to the host; Detail is the address and the cause
)

// Farewell is the last word on a connection. The zero Farewell means that the
// connection is still open.
type Farewell struct {
	Reason Reason
	Detail string
}

// Said reports whether the connection has ended.
func (f Farewell) Said() bool { return f.Reason != 0 }

// Accidental reports whether nobody meant the connection to end, so that it is
// right to try again.
func (f Farewell) Accidental() bool {
	return slices.Contains([]Reason{Dropped, Unreachable, TooSlow, UnknownName, LookupFailed, NoRoute}, f.Reason)
}

var reasonKeys = map[Reason]text.Key{
	Dropped:        "$farewell_dropped",
	Left:           "$farewell_left",
	Unreachable:    "$farewell_unreachable",
	Untrusted:      "$farewell_untrusted",
	WrongVersion:   "$farewell_version",
	WrongPassword:  "$farewell_password",
	Full:           "$farewell_full",
	Banned:         "$farewell_banned",
	Replaced:       "$farewell_replaced",
	Kicked:         "$farewell_kicked",
	HostClosed:     "$farewell_closed",
	TooSlow:        "$farewell_slow",
	Flooding:       "$farewell_flooding",
	Oversize:       "$farewell_oversize",
	Malformed:      "$farewell_malformed",
	BadProof:       "$farewell_proof",
	BadName:        "$farewell_name",
	TooManyGuesses: "$farewell_guesses",
	BannedAddress:  "$farewell_banned_address",
	BadAddress:     "$farewell_address",
	BadPort:        "$farewell_port",
	UnknownName:    "$farewell_unknown_name",
	LookupFailed:   "$farewell_lookup",
	NoRoute:        "$farewell_route",
}

// String returns one word for the reason, as a log shows it.
func (r Reason) String() string {
	_, word, _ := strings.Cut(string(Farewell{Reason: r}.Text().Key), "_")
	return word
}

// String returns the reason's word and any detail, as a log shows them.
func (f Farewell) String() string {
	if f.Detail == "" {
		return f.Reason.String()
	}
	return f.Reason.String() + ": " + f.Detail
}

// Text tells the player what happened and what to do about it.
func (f Farewell) Text() text.Message {
	key, known := reasonKeys[f.Reason]
	if !known {
		key = "$farewell_unknown"
	}
	return text.Say(key, text.Verbatim(f.Detail), text.Verbatim(Version()))
}

// remoteReason makes a Farewell of what the other end said, which may be anything.
func remoteReason(reason Reason, detail string) Farewell {
	if !text.Plain(detail, text.MaxChat) {
		detail = ""
	}
	return Farewell{max(reason, Dropped), detail}
}
