package wire

import (
	"slices"
	"strings"

	"hearthbond/gameplay/text"
)

// DisconnectCode is the cause of a disconnection. The numbers are the same in every
// version of the protocol, so that any two builds can part in words.
type DisconnectCode uint8

// The reasons.
const (
	Dropped       DisconnectCode = iota + 1 // the link broke, or the other end died; Detail may say how
	Left                                    // the player went of their own accord
	Unreachable                             // no host answered; Detail is the address
	Untrusted                               // the host's key was not accepted; Detail says why
	WrongVersion                            // Detail is the host's version
	WrongPassword                           // or none was given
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
	OtherContent   // the two builds differ in the game's own content
	BadPacks       // the client refuses the host's packs; Detail says why
	OtherHost      // a machine answered that lacks the invite's key; Detail is its address
	Restarting     // the host has closed, and means to be back
	NotAtRelay     // neither the host nor its relay answered; Detail is the relay's address
)

// DisconnectReason says why a connection ended. The zero value means that the
// connection is still open.
type DisconnectReason struct {
	Code   DisconnectCode
	Detail string
}

// IsSet reports whether the connection has ended.
func (r DisconnectReason) IsSet() bool { return r.Code != 0 }

// Accidental reports whether nobody meant the connection to end for good, so that it is
// right to try again.
func (r DisconnectReason) Accidental() bool {
	return slices.Contains([]DisconnectCode{Dropped, Restarting, Unreachable, TooSlow, UnknownName, LookupFailed, NoRoute, NotAtRelay}, r.Code)
}

var disconnectKeys = map[DisconnectCode]text.Key{
	Dropped:        "$disconnect_dropped",
	Left:           "$disconnect_left",
	Unreachable:    "$disconnect_unreachable",
	Untrusted:      "$disconnect_untrusted",
	WrongVersion:   "$disconnect_version",
	WrongPassword:  "$disconnect_password",
	Full:           "$disconnect_full",
	Banned:         "$disconnect_banned",
	Replaced:       "$disconnect_replaced",
	Kicked:         "$disconnect_kicked",
	HostClosed:     "$disconnect_closed",
	TooSlow:        "$disconnect_slow",
	Flooding:       "$disconnect_flooding",
	Oversize:       "$disconnect_oversize",
	Malformed:      "$disconnect_malformed",
	BadProof:       "$disconnect_proof",
	BadName:        "$disconnect_name",
	TooManyGuesses: "$disconnect_guesses",
	BannedAddress:  "$disconnect_banned_address",
	BadAddress:     "$disconnect_address",
	BadPort:        "$disconnect_port",
	UnknownName:    "$disconnect_unknown_name",
	LookupFailed:   "$disconnect_lookup",
	NoRoute:        "$disconnect_route",
	OtherContent:   "$disconnect_content",
	BadPacks:       "$disconnect_packs",
	Restarting:     "$disconnect_restarting",
	NotAtRelay:     "$disconnect_relay",
	OtherHost:      "$disconnect_other_host",
}

// String returns one word for the reason, as a log shows it.
func (c DisconnectCode) String() string {
	_, word, _ := strings.Cut(string(DisconnectReason{Code: c}.Text().Key), "_")
	return word
}

// String returns the reason's word and any detail, as a log shows them.
func (r DisconnectReason) String() string {
	if r.Detail == "" {
		return r.Code.String()
	}
	return r.Code.String() + ": " + r.Detail
}

// Text tells the player what happened and what to do about it.
func (r DisconnectReason) Text() text.Message {
	key, known := disconnectKeys[r.Code]
	if !known {
		key = "$disconnect_unknown"
	}
	return text.Say(key, text.Verbatim(r.Detail), text.Verbatim(Version()))
}

// remoteReason makes a DisconnectReason of what the other end said, which may be anything.
func remoteReason(code DisconnectCode, detail string) DisconnectReason {
	if !text.Plain(detail, text.MaxChat) {
		detail = ""
	}
	return DisconnectReason{max(code, Dropped), detail}
}
