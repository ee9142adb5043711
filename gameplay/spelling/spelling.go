// Package spelling finds the name that a mistyped word was meant to be, for
// the console, the settings files and scenarios.
package spelling

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestCompared is past the length of any name, and bounds the cost of a long word.
const longestCompared = 100

// Distance counts the characters that must be added, dropped or changed to make
// a name of a word. Letter case does not count.
func Distance(word, name string) int {
	if runes := []rune(word); len(runes) > longestCompared {
		word = string(runes[:longestCompared])
	}
	return levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(name))
}

// Nearest returns the first of the names that is least distant from a word.
// alike reports whether it is worth suggesting: at most half of the word is wrong.
func Nearest[Name ~string](word string, names []Name) (nearest Name, alike bool) {
	least := math.MaxInt
	for _, name := range names {
		if distance := Distance(word, string(name)); distance < least {
			nearest, least = name, distance
		}
	}
	return nearest, least <= (min(utf8.RuneCountInString(word), longestCompared)+1)/2
}
