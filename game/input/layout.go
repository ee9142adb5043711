package input

import (
	"slices"
	"strings"
	"unicode"

	"hearthbond/config"
)

// KeyboardLayout has what the keys type, each under the name of its place. Nil is the US layout.
//
// A binding names a place, so that W A S D lie together on any keyboard. A
// shortcut, which is a key with Alt, Ctrl or Meta, names a letter, as in any other program.
type KeyboardLayout map[config.Key]string

var shortcutKeys = []config.Key{config.LeftAlt, config.RightAlt, config.LeftControl, config.RightControl, config.LeftMeta, config.RightMeta}

func isShortcut(held []config.Key) bool {
	return slices.ContainsFunc(held, func(k config.Key) bool { return slices.Contains(shortcutKeys, k) })
}

// label returns what is printed on a key, or nothing if its place names it well
// enough. A keyboard for another alphabet has the US letters printed too, and any has the digits.
func (l KeyboardLayout) label(place config.Key) string {
	typed := l[place]
	if strings.HasPrefix(string(place), "Digit") || strings.ContainsFunc(typed, func(r rune) bool {
		return !unicode.IsGraphic(r) || unicode.IsMark(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r)
	}) {
		return ""
	}
	return strings.ToUpper(typed)
}

// letterAt returns the letter from A to Z that a key types, or nothing.
func (l KeyboardLayout) letterAt(place config.Key) config.Key {
	if label := l.label(place); len(label) == 1 && label >= "A" && label <= "Z" {
		return config.Key(label)
	}
	return ""
}

// placeOfLetter returns the first key that types a letter, or nothing.
func (l KeyboardLayout) placeOfLetter(letter config.Key) config.Key {
	if len(l) > 0 {
		for _, place := range config.Keys() {
			if l.letterAt(place) == letter {
				return place
			}
		}
	}
	return ""
}

// shortcutName returns the name that a key has in a shortcut. One that types no
// letter, in a place whose letter has moved, has the name that was left over.
func (l KeyboardLayout) shortcutName(place config.Key) config.Key {
	return permuteKey(place, l.letterAt, l.placeOfLetter)
}

// shortcutPlace is the inverse of shortcutName.
func (l KeyboardLayout) shortcutPlace(name config.Key) config.Key {
	return permuteKey(name, l.placeOfLetter, l.letterAt)
}

// permuteKey maps a key forward. One that forward does not map goes to where the chain back from it ends.
func permuteKey(key config.Key, forward, back func(config.Key) config.Key) config.Key {
	if mapped := forward(key); mapped != "" {
		return mapped
	}
	for range 'Z' - 'A' + 1 {
		if earlier := back(key); earlier != "" {
			key = earlier
		}
	}
	return key
}

// placeOf returns the key that a chord presses.
func (l KeyboardLayout) placeOf(chord config.KeyChord) config.Key {
	if chord.Press != "" && isShortcut(chord.Held) {
		return l.shortcutPlace(chord.Press)
	}
	return chord.Press
}
