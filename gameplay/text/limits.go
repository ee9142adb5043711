package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The longest texts that a player may write, in characters.
const (
	MaxName    = 24
	MaxTag     = 10
	MaxSign    = 60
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
		return Say("$msg_text_too_long", Count(limit))
	}
	return Message{}
}
