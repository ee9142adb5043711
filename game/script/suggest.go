package script

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// fewChoices is the most choices that an error lists in full.
const fewChoices = 8

// suggest returns the end of a sentence that leads from a wrong word to the
// right ones, or nothing if none is like it.
func suggest[T ~string](word T, choices []T) string {
	if len(choices) > 0 && len(choices) <= fewChoices {
		return fmt.Sprintf("; use one of %v", choices)
	}
	hint, nearest := "", len(word)/2+1
	for _, choice := range choices {
		if d := levenshtein.ComputeDistance(strings.ToLower(string(word)), strings.ToLower(string(choice))); d < nearest {
			hint, nearest = fmt.Sprintf("; did you mean %s?", choice), d
		}
	}
	return hint
}
