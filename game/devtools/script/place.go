package script

import (
	"fmt"
	"math"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

func parsePlace(w *words) statement {
	placement := world.Placement{Prefab: w.placeable(), At: w.point()}
	var label, by string
	for w.more() {
		switch oneOf(w, "option", "as", "by", "angle", "size", "stars", "genes") {
		case "as":
			label = w.word("LABEL")
		case "by":
			by = w.word("NAME")
		case "angle":
			placement.Yaw = w.degrees()
		case "stars":
			stars := w.integer("N")
			if stars < 0 || stars > int64(entity.MaxStars) {
				w.failf("N must be from 0 to %d", entity.MaxStars)
			}
			placement.Stars = entity.Stars(stars)
		case "genes":
			placement.Genes = entity.Genes{entity.Coat(w.word("COAT")), entity.Coat(w.word("a second COAT"))}
		case "size":
			if placement.Size = w.number("R"); placement.Size <= 0 {
				w.failf("R must be above 0")
			}
		}
	}
	return inWorld(func(s *scenario, _ *world.World) error {
		if placement.By = s.scope.players[by]; by != "" && placement.By == 0 {
			return fmt.Errorf("nobody named %q has joined this world", by)
		}
		id, err := s.host.Editor().Place(placement)
		s.label(label, id)
		return err
	})
}

func parseRemove(w *words) statement {
	name := w.word("THING")
	return inWorld(func(s *scenario, _ *world.World) error {
		found, err := s.locate(name)
		if err != nil {
			return err
		}
		if found.ID == 0 {
			delete(s.marks, name)
			return nil
		}
		return s.host.Editor().Remove(found.ID)
	})
}

func parseFloor(w *words) statement {
	layer, biome := w.integer("N"), oneOf(w, "biome", w.defs.Biomes()[terrain.Sea+1:]...)
	if layer < 1 || layer >= terrain.LayerCount {
		w.failf("N must be from 1 to %d", terrain.LayerCount-1)
	}
	floor := world.Floor{Layer: terrain.Layer(layer), Biome: biome}
	return inWorld(func(s *scenario, _ *world.World) error { return s.host.Editor().LayFloor(floor) })
}

func parseWater(w *words) statement {
	a, b := w.point(), w.point()
	for _, metres := range [...]float64{a.X, a.Y, b.X, b.Y} {
		if metres != math.Trunc(metres) {
			w.failf("the corners must be whole metres, and %v is not", metres)
		}
	}
	area := physics.Rect{Min: physics.V(min(a.X, b.X), min(a.Y, b.Y)), Max: physics.V(max(a.X, b.X), max(a.Y, b.Y))}
	return inWorld(func(s *scenario, _ *world.World) error { return s.host.Editor().Flood(area) })
}
