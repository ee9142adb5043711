package world

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// graveSpot returns where a player's grave would stand. One at sea washes up on
// the land that they set out from, so that dying carries nothing across.
func (w *World) graveSpot(p *player) physics.Vec {
	if w.land.Terrain.At(p.Body.At).Wet() {
		return w.shoreSpot(p.LastLand, p.onFoot())
	}
	return p.Body.At
}

// bury moves a player's pack into a new grave.
func (w *World) bury(p *player, at physics.Vec) {
	grave := w.create(entity.Thing{Prefab: w.content.Game.Grave, At: at, Owner: p.ID, Label: p.Name, Fixed: true})
	copy(grave.Slots, p.Pack[:])
	clear(p.Pack[:])
	w.markGraves(p, at)
}

// markGraves leaves a player's map with one marker for each of their graves at a place.
func (w *World) markGraves(p *player, at physics.Vec) {
	marker, graves, marked := view.Marker{Kind: view.MarkGrave, At: at}, 0, 0
	for _, t := range w.zoneAt(at).things {
		if t.kind.Grave && t.Owner == p.ID && t.At == at {
			graves++
		}
	}
	for _, pin := range p.Journal.Pins {
		if pin == marker {
			marked++
		}
	}
	if marked != graves {
		w.unpin(p, func(pin view.Marker) bool { return pin == marker })
		p.Journal.Pins = append(p.Journal.Pins, slices.Repeat([]view.Marker{marker}, graves)...)
	}
}
