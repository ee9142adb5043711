package commands

import (
	"strings"

	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
)

// setDifficulty sets the level that the last word names, in the respect that a word before it
// names or else in all, and answers with the difficulty in force.
func setDifficulty(s *store.Store, words []string) text.Message {
	set := s.Spec.Difficulty
	if len(words) > 0 {
		level, err := difficulty.Parse(words[len(words)-1])
		if err != nil {
			return text.Say("$help_difficulty")
		}
		switch respect := strings.ToLower(words[0]); {
		case len(words) == 1:
			set = difficulty.All(level)
		case respect == "damage":
			set.Damage = level
		case respect == "raids":
			set.Raids = level
		case respect == "death":
			set.Death = level
		default:
			return text.Say("$help_difficulty")
		}
	}
	if set != s.Spec.Difficulty {
		s.SetDifficulty(set)
		s.TellAll(view.Feed, set.Describe())
	}
	return set.Describe()
}
