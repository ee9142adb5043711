package world

import (
	"errors"
	"fmt"
	"math"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Placement asks for a thing or creature exactly somewhere, for free.
type Placement struct {
	Prefab    entity.Prefab
	At        physics.Vec
	Yaw, Size float64
	// By is a piece's builder or an animal's owner.
	By entity.ID
}

// mostSize bounds Staging.Size.
const mostSize = 32

// Place sets the stage with a thing, a creature or one loose item.
func (w *World) Place(s Placement) (entity.ID, error) {
	switch {
	case !terrain.Inside(s.At):
		return 0, fmt.Errorf("%v %v is outside the world", s.At.X, s.At.Y)
	case !(s.Size >= 0 && s.Size <= mostSize):
		return 0, fmt.Errorf("a size must be from 0 to %d", mostSize)
	case s.By != 0 && w.players[s.By] == nil:
		return 0, errors.New("its builder or owner has never joined this world")
	}
	w.Wake(s.At)
	if w.content.Creature(s.Prefab) != nil {
		return w.placeCreature(s)
	}
	look := entity.Thing{Prefab: s.Prefab, At: s.At, Yaw: s.Yaw, Size: s.Size}
	kind, isStone := bond.StoneKind(s.Prefab)
	switch stone, lined := w.rules.Bond.Stone(w.content, kind); {
	case isStone && lined:
		look = building.Ghost(stone, s.At, s.Yaw)
	case w.content.IsItem(entity.Item(s.Prefab)):
		return w.create(entity.Thing{Prefab: w.content.Game.LooseItem, At: s.At, Owner: s.By, Stack: entity.Stack{Item: entity.Item(s.Prefab), Count: 1}}).ID, nil
	case !w.content.Placeable(s.Prefab):
		return 0, fmt.Errorf("%q is not a prefab that can be placed", s.Prefab)
	}
	look.Builder = s.By
	return w.create(look).ID, nil
}

func (w *World) placeCreature(s Placement) (entity.ID, error) {
	kind := w.content.Creature(s.Prefab)
	if s.By != 0 && kind.Tameable == nil && !kind.Vehicle() {
		return 0, fmt.Errorf("%q cannot be tamed", s.Prefab)
	}
	b := w.spawn(s.Prefab, s.At)
	b.Facing = s.Yaw
	if s.By != 0 && kind.Tameable != nil {
		w.adopt(b, s.By)
	}
	return b.ID, nil
}

// Remove destroys a thing or creature, with all that it holds. Either end of
// a town portal takes the other with it.
func (w *World) Remove(id entity.ID) error {
	switch t, b := w.things[id], w.creatures[id]; {
	case b != nil:
		w.despawn(b)
	case t == nil:
		return errors.New("it is neither a thing nor a creature")
	case t.derived():
		caster := w.players[t.Owner]
		w.setCaster(caster, caster.Caster.Closed())
	default:
		w.destroy(t)
	}
	return nil
}

// Flood makes a rectangle with whole-metre corners open water.
func (w *World) Flood(area physics.Rect) error {
	for _, edge := range [...]float64{area.Min.X, area.Min.Y, area.Max.X, area.Max.Y} {
		if edge != math.Trunc(edge) || math.Abs(edge) > terrain.Extent {
			return fmt.Errorf("the corners of water must be whole metres within %d of the middle", terrain.Extent)
		}
	}
	if area.Min.X >= area.Max.X || area.Min.Y >= area.Max.Y {
		return errors.New("the water covers no ground")
	}
	lake := physics.Box(area.Min.Lerp(area.Max, 0.5), area.Max.Sub(area.Min).Scale(0.5), 0)
	for id := range terrain.ZonesIn(area.Grow(math.MaxInt8 / terrain.ShoreSteps)) {
		if w.land.Terrain[id] == nil {
			continue
		}
		ground := *w.land.Terrain[id]
		for i := range ground {
			middle := id.Rect().Min.Add(physics.V(float64(i%terrain.ZoneSize)+0.5, float64(i/terrain.ZoneSize)+0.5))
			shore := min(lake.Distance(middle)*terrain.ShoreSteps, float64(ground[i].Shore))
			ground[i].Shore = int8(max(shore, math.MinInt8))
		}
		w.setGround(id, &ground)
	}
	return nil
}

// SkipTo moves the sun on to an hour of the day, unless it is there.
func (w *World) SkipTo(hour float64) { w.head.Time = w.head.Time.Next(hour) }
