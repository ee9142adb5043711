package script

import (
	"fmt"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/config"
)

func parseConfig(w *words) statement {
	name, value := w.word("FILE.Section.Key"), w.rest("VALUE")
	if _, err := config.NewSchema(w.defs).Find(name); err != nil {
		w.failf("%w", err)
	}
	if toml.Unmarshal([]byte("value = "+value), new(struct{})) != nil {
		w.failf(`%s is not a TOML value, such as 10, true or "Free"`, value)
	}
	return func(s *scenario) error {
		// A host plays on with its last good values after a bad edit, and so does a scenario.
		if _, err := s.schema.With(s.settings, name, value); err != nil {
			fmt.Fprintf(s.options.Warnings, "%s: changes nothing: %v\n", s.line, err)
			return nil
		}
		if err := s.schema.Set(s.folder.ConfigDir(), s.settings, name, value); err != nil {
			return err
		}
		return s.reload()
	}
}

// reload reads the settings files, as a host does when it starts or they change.
func (s *scenario) reload() error {
	settings, _, err := s.schema.Load(s.folder.ConfigDir())
	if err != nil {
		return err
	}
	s.settings = settings
	if s.host != nil {
		s.host.Apply(settings)
	}
	return nil
}
