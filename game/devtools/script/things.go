package script

import (
	"fmt"
	"math"
	"strings"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// thing is what a THING names, as the host sees it. A mark has no ID.
type thing struct {
	bot.Target
	yaw float64
}

// identify returns the ID that a name last had in this world, or zero.
func (s *scenario) identify(w *world.World, name string) entity.ID {
	if id, labelled := s.scope.labels[name]; labelled {
		return id
	}
	if id, joined := s.scope.players[name]; joined {
		return id
	}
	if caster, isDoor := strings.CutSuffix(name, ".door"); isDoor {
		door, _ := w.DoorOf(s.scope.casters[caster])
		return door.ID
	}
	if caster, isField := strings.CutSuffix(name, ".field"); isField {
		door, _ := w.DoorOf(s.scope.casters[caster])
		return door.Field
	}
	if name == "temple" {
		return w.Temple()
	}
	return 0
}

// locate finds a thing or a mark.
func (s *scenario) locate(name string) (thing, error) {
	w, err := s.world()
	if err != nil {
		return thing{}, err
	}
	id := s.identify(w, name)
	if at, marked := s.marks[name]; marked && id == 0 {
		return thing{Target: bot.Target{At: at}}, nil
	}
	if id == 0 {
		return thing{}, fmt.Errorf("there is no %q in this world", name)
	}
	at, yaw, stands := w.Locate(id)
	if !stands {
		return thing{}, fmt.Errorf("%q is gone", name)
	}
	return thing{bot.Target{ID: id, At: at}, yaw}, nil
}

// find is locate for where a mark will not do.
func (s *scenario) find(name string) (thing, error) {
	found, err := s.locate(name)
	if err == nil && found.ID == 0 {
		err = fmt.Errorf("%q is only a mark", name)
	}
	return found, err
}

// label gives a name to a thing, or with zero to nothing.
func (s *scenario) label(name string, id entity.ID) {
	if name != "" {
		s.scope.labels[name] = id
		delete(s.marks, name)
	}
}

func parseMark(w *words) statement {
	name, at := w.word("LABEL"), w.point()
	return func(s *scenario) error {
		if s.scope != nil {
			delete(s.scope.labels, name)
		}
		s.marks[name] = at
		return nil
	}
}

// parseFind labels what a file did not make itself, such as a grave or a newborn.
func parseFind(w *words) action {
	prefab, _, label := w.prefab(), oneOf(w, "word", "as"), w.word("LABEL")
	return func(p *player) error {
		view := p.View()
		found, nearest := entity.ID(0), math.Inf(1)
		consider := func(id entity.ID, kind entity.Prefab, at physics.Vec) {
			if d := at.Dist(view.Motion.Body.At); kind == prefab && (d < nearest || d == nearest && id < found) {
				found, nearest = id, d
			}
		}
		for _, t := range view.Things {
			consider(t.ID, t.Prefab, t.At)
		}
		for _, a := range view.Actors {
			consider(a.ID, a.Prefab, a.At)
		}
		p.scenario.label(label, found)
		return nil
	}
}
