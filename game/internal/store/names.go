package store

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"hearthbond/gameplay/text"
)

// forbidden are the characters that some system does not allow in a file's name.
const forbidden = `/\:*?"<>|`

// device matches the names that Windows keeps for itself, with any extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// CheckName says why a name cannot be that of a world or a character, or
// returns nil. A name that passes is a file name on every system.
func CheckName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return text.WithMessage(errors.New("a name needs at least one letter"), text.Say("$fault_name_empty"))
	case utf8.RuneCountInString(name) > text.MaxName:
		return fmt.Errorf("a name has at most %d characters", text.MaxName)
	case !text.Plain(name, text.MaxName):
		return errors.New("a name is plain text on one line")
	case strings.ContainsAny(name, forbidden):
		return text.WithMessage(fmt.Errorf("a name has none of the characters %s", forbidden), text.Say("$fault_name_forbidden", text.Verbatim(forbidden)))
	case name != strings.Trim(strings.TrimSpace(name), "."):
		return text.WithMessage(errors.New("a name neither starts nor ends with a space or a dot"), text.Say("$fault_name_ends"))
	case device.MatchString(name):
		return text.WithMessage(errors.New("that name is reserved by Windows; choose another"), text.Say("$fault_name_reserved"))
	}
	return nil
}

// fold gives one spelling to names that some file system takes for the same.
func fold(name string) string { return norm.NFC.String(cases.Fold().String(norm.NFD.String(name))) }

// spelledAmong returns the one of the names that is name, in its own letter
// case if there is a choice. If none is, it returns name.
func spelledAmong(names []string, name string) (spelled string, found bool) {
	if slices.Contains(names, name) {
		return name, true
	}
	if i := slices.IndexFunc(names, func(other string) bool { return fold(other) == fold(name) }); i >= 0 {
		return names[i], true
	}
	return name, false
}
