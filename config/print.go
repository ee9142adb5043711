package config

import (
	"fmt"
	"strings"
)

// Show returns each value on a line of its own, as file.Section.Key = value.
func Show(in Settings) string {
	var b strings.Builder
	defaults := Defaults()
	for _, s := range table {
		if in.shows(s) || defaults.shows(s) {
			fmt.Fprintf(&b, "%s = %s\n", s.Name(), s.Value(in))
		}
	}
	return b.String()
}

// defaultFile returns a file as it is first written.
func defaultFile(file string) []byte {
	var b strings.Builder
	b.WriteString("# Hearthbond's settings. An edit applies as soon as it is saved, and\n# `hearthbond config check` finds mistakes.\n")
	defaults, section := Defaults(), ""
	for _, s := range Table(defaults) {
		if s.File != file {
			continue
		}
		if s.Section != section {
			section = s.Section
			fmt.Fprintf(&b, "\n# The %s's copy of this section counts.\n[%s]\n", s.Owner, section)
		}
		fmt.Fprintf(&b, "\n%s%s = %s\n", commentOn(s), s.Key, s.Value(defaults))
	}
	return []byte(b.String())
}

func commentOn(s Setting) string {
	return fmt.Sprintf("# %s\n# Allowed: %s. Default: %s\n", s.Comment, s.Allowed, s.Value(Defaults()))
}
