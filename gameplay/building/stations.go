package building

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// ImproveRange is how near a station a piece must stand to raise its level, in metres.
const ImproveRange = 6

// Workshop is the things among which stations stand.
type Workshop struct {
	Content *content.Registry
	Space   *physics.Space
	// Thing finds the owner of one of the space's colliders.
	Thing func(entity.ID) *entity.Thing
}

func (w Workshop) touching(shape physics.Shape, mask physics.Layer) []*entity.Thing {
	var found []*entity.Thing
	for _, collider := range w.Space.Overlap(shape, mask, nil) {
		if t := w.Thing(entity.ID(collider.Owner)); t != nil {
			found = append(found, t)
		}
	}
	return found
}

// Level returns a station's level: 1, and one more for each kind of piece beside it that improves it.
func (w Workshop) Level(station *entity.Thing) int {
	var kinds []entity.Prefab
	for _, t := range w.touching(physics.Circle(station.At, ImproveRange), physics.Solid|physics.PieceNonsolid) {
		if improves := w.Content.KindOf(t).Improves; w.Content.KindOf(station).Serves(improves) && !slices.Contains(kinds, t.Prefab) {
			kinds = append(kinds, t.Prefab)
		}
	}
	return 1 + len(kinds)
}

// Serves says why none of some things is a station of a kind and a level, or nothing. No station is always served.
func (w Workshop) Serves(things []*entity.Thing, station entity.Prefab, level int) text.Message {
	if station == "" {
		return text.Message{}
	}
	why := text.Say("$msg_need_station", text.Name(station))
	for _, t := range things {
		switch {
		case !w.Content.KindOf(t).Serves(station):
		case level <= 1 || w.Level(t) >= level:
			return text.Message{}
		default:
			why = text.Say("$msg_need_level", text.Name(station), text.Number(level))
		}
	}
	return why
}
