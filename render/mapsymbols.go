package render

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// addMapSymbols scatters over the explored land little trees, peaks and waves. They keep
// their size at any zoom, and their places until the zoom has doubled.
func (r *Renderer) addMapSymbols(view *view.View, s *mapLayout) {
	if view.Overview == nil {
		return
	}
	spacing := math.Exp2(math.Ceil(math.Log2(s.markerSize * 0.9 / s.proj.Scale)))
	r.list.Unlit.SetDepth(symbolDepth)
	area := s.proj.Area(s.bounds)
	for y := math.Floor(area.Min.Y/spacing) * spacing; y < area.Max.Y; y += spacing {
		for x := math.Floor(area.Min.X/spacing) * spacing; x < area.Max.X; x += spacing {
			rng := paint.RandAt(physics.V(x, y))
			at := physics.V(x+spacing*rng.Range(0.2, 0.8), y+spacing*rng.Range(0.2, 0.8))
			biome, known := exploredBiome(view, at, s.markerSize*0.3/s.proj.Scale)
			pixel := s.proj.Pixel(at)
			if look := &view.Content.Biome(biome).Map; known && rng.Float() < look.Chance && s.shows(at) {
				r.list.Unlit.Draw(r.list.Atlas.Sprite(look.Symbol), paint.Upright(pixel).Scale(s.markerSize*1.4), paint.Plain)
			}
		}
	}
}

// exploredBiome returns the biome at a place, and whether all within margin of it is explored and the same.
func exploredBiome(view *view.View, at physics.Vec, margin float64) (biome terrain.Biome, known bool) {
	for i, corner := range [...]physics.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		p := at.Add(corner.Scale(margin))
		if !terrain.Surface.Bounds().Grow(-1).Contains(p) || !view.Journal.Explored.Has(p) {
			return biome, false
		}
		here := view.Overview[int(p.Y+terrain.Extent)/terrain.OverviewScale*terrain.OverviewSize+int(p.X+terrain.Extent)/terrain.OverviewScale]
		if i > 0 && here != biome {
			return biome, false
		}
		biome = here
	}
	return biome, true
}
