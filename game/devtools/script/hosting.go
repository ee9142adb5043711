package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hearthbond/game/devtools/internal/harness"
	"hearthbond/game/internal/host"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
)

// scope is what the file's names mean in one world.
type scope struct {
	file   string
	labels map[string]entity.ID
	// players are the last of each name to join, and casters the last to open a door.
	players, casters map[string]entity.ID
}

func parseWorld(w *words) statement {
	name := w.word("W")
	var creation *host.Creation
	if w.more() {
		creation = &host.Creation{Flat: oneOf(w, "kind of world", "flat", "seed") == "flat"}
		if !creation.Flat {
			creation.Seed = w.integer("N")
		}
	}
	return func(s *scenario) error {
		if creation != nil {
			s.scopes[name] = newScope(s.freeFileName(name))
		}
		if s.scopes[name] == nil {
			return fmt.Errorf("there is no earlier world %q%s", name, suggest(name, slices.Sorted(maps.Keys(s.scopes))))
		}
		if err := s.closeWorld(); err != nil {
			return err
		}
		s.scope = s.scopes[name]
		return s.startHost(creation)
	}
}

func newScope(file string) *scope {
	return &scope{file, map[string]entity.ID{}, map[string]entity.ID{}, map[string]entity.ID{}}
}

// freeFileName returns a world's own name, or a numbered one if that is taken or no file name.
func (s *scenario) freeFileName(name string) string {
	// There are fewer worlds than numbers, so one of these is free.
	worlds, _ := s.folder.Worlds() // a folder that cannot be listed fails when the world is made
	for n := range len(worlds) + 1 {
		if _, err := s.folder.ReadWorld(name); errors.Is(err, store.ErrMissing) {
			break
		}
		name = fmt.Sprintf("World %d", n+1)
	}
	return name
}

func (s *scenario) startHost(creation *host.Creation) error {
	h, err := harness.OpenHost(host.Options{
		Content: s.defs, Folder: s.folder, World: s.scope.file, Create: creation,
		Settings: s.settings, Clock: s.clock.Now, Log: s.log.logger(),
	}, s.options.Net)
	if err != nil {
		return err
	}
	s.host = h
	if creation != nil {
		const noon = 12
		h.Editor().SkipTo(noon)
	}
	return nil
}

// closeWorld has everyone leave, and the host save and stop.
func (s *scenario) closeWorld() error {
	if s.host == nil {
		return nil
	}
	return s.stopHost((*host.Host).Close)
}

func (s *scenario) stopHost(stop func(*host.Host) error) error {
	err := stop(s.host.Host)
	s.host = nil
	for p := range s.connected() {
		p.disconnect()
	}
	return err
}

func parseRestart(w *words) statement { return reopen(w, (*host.Host).Close) }

func parseCrash(w *words) statement {
	return reopen(w, func(h *host.Host) error {
		h.Abandon()
		return nil
	})
}

// reopen stops the host one way or another, and starts it from its files.
func reopen(w *words, stop func(*host.Host) error) statement {
	var downtime time.Duration
	if w.accept("after") {
		downtime = w.duration()
	}
	return inWorld(func(s *scenario, _ *world.World) error {
		on := slices.Collect(s.connected())
		if err := s.stopHost(stop); err != nil {
			return err
		}
		s.clock.Jump(downtime)
		if err := s.reload(); err != nil {
			return err
		}
		if err := s.startHost(nil); err != nil {
			return err
		}
		for _, p := range on {
			if err := s.connect(p); err != nil {
				return err
			}
		}
		return nil
	})
}

func parseRecord(w *words) statement {
	file := w.word("FILE")
	return inWorld(func(s *scenario, _ *world.World) error { return s.host.Record(file) })
}
