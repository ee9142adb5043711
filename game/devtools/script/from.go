package script

import (
	"path/filepath"
	"time"

	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/packs"
)

// startFrom fills the data folder from another, and takes its packs. Its worlds can then be opened
// by name, and the clock starts at the last save, so that doors still stand.
func (s *scenario) startFrom(dir string) error {
	if err := harness.CopyDataFolder(dir, s.folder.Dir()); err != nil {
		return err
	}
	installed, err := packs.ReadAll(filepath.Join(dir, filepath.Base(s.folder.PacksDir())))
	if err != nil {
		return err
	}
	if err := s.install(installed...); err != nil {
		return err
	}
	worlds, err := s.folder.Worlds()
	if err != nil {
		return err
	}
	var saved time.Time
	for _, w := range worlds {
		s.scopes[w.Name] = newScope(w.Name)
		if w.Saved.After(saved) {
			saved = w.Saved
		}
	}
	if !saved.IsZero() {
		s.clock.Jump(saved.Sub(s.clock.Now()))
	}
	return s.reload()
}
