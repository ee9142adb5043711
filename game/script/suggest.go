package script

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	// fewChoices is the most choices that an error lists in full.
	fewChoices = 8
	// longestSlip is past the length of any name, and bounds the cost of comparing.
	longestSlip = 100
)

// suggest returns the end of a sentence that leads from a wrong word to the
// right ones, or nothing if none is like it.
func suggest[T ~string](word T, choices []T) string {
	if len(choices) > 0 && len(choices) <= fewChoices {
		return fmt.Sprintf("; use one of %v", choices)
	}
	if len(word) > longestSlip {
		return ""
	}
	hint, nearest := "", len(word)/2+1
	for _, choice := range choices {
		if d := levenshtein.ComputeDistance(strings.ToLower(string(word)), strings.ToLower(string(choice))); d < nearest {
			hint, nearest = fmt.Sprintf("; did you mean %s?", choice), d
		}
	}
	return hint
}
