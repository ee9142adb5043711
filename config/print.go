package config

import (
	"fmt"
	"strings"
)

// Mask stands in for a secret that is set.
const Mask = "********"

// Show returns each value on a line of its own, as file.Section.Key = value, with secrets masked.
func (sc *Schema) Show(in Settings) string { return sc.show(in, false) }

// ShowSecrets is [Schema.Show] with nothing masked.
func (sc *Schema) ShowSecrets(in Settings) string { return sc.show(in, true) }

func (sc *Schema) show(in Settings, secrets bool) string {
	var b strings.Builder
	defaults := Defaults()
	for _, s := range sc.table {
		value := s.Value(in)
		if s.Secret && !secrets && s.Text(in) != "" {
			value = Mask
		}
		if in.shows(s) || defaults.shows(s) {
			fmt.Fprintf(&b, "%s = %s\n", s.Name(), value)
		}
	}
	return b.String()
}

// defaultFile returns a file as it is first written.
func (sc *Schema) defaultFile(file string) string {
	var b strings.Builder
	b.WriteString("# Hearthbond's settings. An edit applies as soon as it is saved, and\n# `hearthbond config check` finds mistakes.\n")
	defaults, section := Defaults(), ""
	for _, s := range sc.Table(defaults) {
		if s.File != file {
			continue
		}
		if s.Section != section {
			section = s.Section
			fmt.Fprintf(&b, "\n# The %s's copy of this section counts.\n[%s]\n", s.Owner, section)
		}
		fmt.Fprintf(&b, "\n%s%s = %s\n", commentOn(s), s.Key, s.Value(defaults))
	}
	return b.String()
}

func commentOn(s Setting) string {
	return fmt.Sprintf("# %s\n# Allowed: %s. Default: %s\n", s.Comment, s.Allowed, s.Value(Defaults()))
}
