package config

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// SystemLanguage is the value of [Player.Language] that leaves the choice to the system.
const SystemLanguage = "system"

// languages is a choice among some, and takes any other too: a host's pack may bring it.
func languages(offered []string) codec[string] {
	allowed := Quote(SystemLanguage) + `, or a language such as "en", "de" or "pt-BR"`
	c := textual(Choice, allowed, func(name string) string { return name }, func(text string) (string, error) {
		if strings.EqualFold(text, SystemLanguage) {
			return SystemLanguage, nil
		}
		tag, err := language.Parse(text)
		if err != nil {
			return "", fmt.Errorf("%s is not the code of a language", quoted(text))
		}
		return tag.String(), nil
	})
	c.about.Choices = slices.Concat([]string{SystemLanguage}, offered)
	return c
}
