package script

import (
	"fmt"
	"math"

	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

func parsePlace(w *words) step {
	staging := world.Placement{Prefab: w.placeable(), At: w.point()}
	var label, by string
	for w.more() {
		switch oneOf(w, "option", "as", "by", "angle", "size") {
		case "as":
			label = w.word("LABEL")
		case "by":
			by = w.word("NAME")
		case "angle":
			staging.Yaw = w.degrees()
		case "size":
			if staging.Size = w.number("R"); staging.Size <= 0 {
				w.failf("R must be above 0")
			}
		}
	}
	return inWorld(func(s *stage, in *world.World) error {
		if staging.By = s.venue.players[by]; by != "" && staging.By == 0 {
			return fmt.Errorf("nobody named %q has joined this world", by)
		}
		id, err := in.Place(staging)
		s.label(label, id)
		return err
	})
}

func parseRemove(w *words) step {
	name := w.word("THING")
	return inWorld(func(s *stage, in *world.World) error {
		found, err := s.locate(name)
		if err != nil {
			return err
		}
		if found.ID == 0 {
			delete(s.marks, name)
			return nil
		}
		return in.Remove(found.ID)
	})
}

func parseWater(w *words) step {
	a, b := w.point(), w.point()
	for _, metres := range [...]float64{a.X, a.Y, b.X, b.Y} {
		if metres != math.Trunc(metres) {
			w.failf("the corners must be whole metres, and %v is not", metres)
		}
	}
	pond := physics.Rect{Min: physics.V(min(a.X, b.X), min(a.Y, b.Y)), Max: physics.V(max(a.X, b.X), max(a.Y, b.Y))}
	return inWorld(func(_ *stage, in *world.World) error { return in.Flood(pond) })
}
