package render

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
)

// haunt is a spot that people often walk to.
type haunt struct {
	id core.ID
	at physics.Vec
}

// addTrails joins each haunt to the nearest older one, so that building
// something new adds a trail and moves none.
func (r *Renderer) addTrails(area physics.Rect) {
	slices.SortFunc(r.haunts, func(a, b haunt) int { return cmp.Compare(a.id, b.id) })
	area = area.Grow(figure.LongestTrail)
	for i, h := range r.haunts {
		if i == 0 || !area.Contains(h.at) {
			continue
		}
		nearest := slices.MinFunc(r.haunts[:i], func(a, b haunt) int { return cmp.Compare(a.at.DistSq(h.at), b.at.DistSq(h.at)) })
		if nearest.at.Dist(h.at) < figure.LongestTrail {
			r.stage.Trail(h.at, nearest.at)
		}
	}
}
