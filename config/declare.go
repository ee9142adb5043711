package config

import (
	"fmt"

	"hearthbond/config/internal/tomlfile"
)

// declare makes a row for a setting that is one field of Settings.
func declare[T any](key string, c codec[T], field func(*Settings) *T, comment string) Setting {
	get := func(s *Settings) T { return *field(s) }
	return declareWith(key, c, get, func(s *Settings, value T) { *field(s) = value }, comment)
}

// declareWith makes a row for a setting that is read and stored by functions.
func declareWith[T any](key string, c codec[T], get func(*Settings) T, put func(*Settings, T), comment string) Setting {
	s := c.about
	s.Key, s.Comment = key, comment
	s.write = func(in *Settings) string { return c.write(get(in)) }
	s.copy = func(to, from *Settings) { put(to, get(from)) }
	s.read = func(raw tomlfile.Value) (parsedValue, error) {
		value, err := c.read(raw)
		if err != nil {
			return parsedValue{}, fmt.Errorf("%w; allowed: %s", err, c.about.Allowed)
		}
		var read parsedValue
		if c.migrate != nil {
			if successor, retired := c.migrate(value); retired {
				read.warnings = []string{fmt.Sprintf("%s is no longer used, and becomes %s", c.write(value), c.write(successor))}
				value, read.retired = successor, true
			}
		}
		read.toml = c.write(value)
		if c.check != nil {
			value, read.warnings = c.check(value)
		}
		read.store = func(s *Settings) { put(s, value) }
		return read, nil
	}
	return s
}

// section places some rows in a file, under a heading.
func section(file, name string, owner Owner, settings ...Setting) []Setting {
	for i := range settings {
		settings[i].File, settings[i].Section, settings[i].Owner = file, name, owner
	}
	return settings
}

func (s Setting) asSticky() Setting {
	s.sticky = true
	return s
}

func (s Setting) asSecret() Setting {
	s.Secret = true
	return s
}
