package render

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
)

// trailEnd is a spot that people often walk to.
type trailEnd struct {
	id entity.ID
	at physics.Vec
}

// addTrails joins each trail end to the nearest older one, so that building
// something new adds a trail and moves none.
func (r *Renderer) addTrails(area physics.Rect) {
	slices.SortFunc(r.trailEnds, func(a, b trailEnd) int { return cmp.Compare(a.id, b.id) })
	area = area.Grow(figure.MaxTrailLength)
	for i, h := range r.trailEnds {
		if i == 0 || !area.Contains(h.at) {
			continue
		}
		nearest := slices.MinFunc(r.trailEnds[:i], func(a, b trailEnd) int { return cmp.Compare(a.at.DistSq(h.at), b.at.DistSq(h.at)) })
		if nearest.at.Dist(h.at) < figure.MaxTrailLength {
			r.list.Trail(h.at, nearest.at)
		}
	}
}
