package script

import (
	"errors"
	"path/filepath"
	"slices"

	"hearthbond/config"
	"hearthbond/game/internal/packs"
	"hearthbond/gameplay/content"
)

func parsePack(w *words) statement {
	dir := filepath.FromSlash(w.word("DIR"))
	return func(s *scenario) error {
		if s.host != nil {
			return errors.New("a pack must be installed before the first world")
		}
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(s.dir, dir)
		}
		pack, err := packs.Read(dir)
		if err != nil {
			return err
		}
		return s.install(pack)
	}
}

// install adds packs to the host's, each in place of any that has its name.
func (s *scenario) install(added ...*content.Pack) error {
	all := slices.Concat(added, s.defs.Packs())
	slices.SortStableFunc(all, packs.Compare)
	defs, err := content.Load(slices.CompactFunc(all, func(a, b *content.Pack) bool { return packs.Compare(a, b) == 0 })...)
	if err != nil {
		return err
	}
	s.defs, s.schema = defs, config.NewSchema(defs)
	return s.reload()
}
