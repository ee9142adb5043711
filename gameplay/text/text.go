// Package text holds what players are told, as message keys, and the limits on
// what they may write.
package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key names a message in the text table, as in "$msg_noteleport".
type Key string

// Message is a message and the words for its blanks. The words are never read as
// keys or blanks themselves, so a player's text stays text.
type Message struct {
	Key  Key      `cbor:"1,keyasint"`
	Args []string `cbor:"2,keyasint,omitempty"`
}

// Say makes a Message.
func Say(key Key, args ...string) Message { return Message{Key: key, Args: args} }

// Empty reports whether there is nothing to say. A check that returns a Message
// returns an empty one when it has no objection.
func (t Message) Empty() bool { return t.Key == "" }

// The longest texts that a player may write, in characters.
const (
	MaxName    = 24
	MaxTag     = 10
	MaxChat    = 200
	MaxConsole = 200
)

// Plain reports whether s is at most limit characters of valid text on one
// line, with nothing that could steer a terminal or turn the text around it.
func Plain(s string, limit int) bool {
	return utf8.ValidString(s) && utf8.RuneCountInString(s) <= limit &&
		!strings.ContainsFunc(s, func(r rune) bool {
			return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
		})
}

// MayWrite says why a player's text is refused, or nothing if it is [Plain].
func MayWrite(s string, limit int) Message {
	if !Plain(s, limit) {
		return Say("$msg_text_too_long", strconv.Itoa(limit))
	}
	return Message{}
}
