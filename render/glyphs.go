package render

import (
	"math"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// landGlyphs is what the maps draw on each biome, and on what share of the spots.
var landGlyphs = map[core.Biome]struct {
	sprite *paint.Sprite
	chance float64
}{
	core.Ocean:       {paint.Must("map/land/ocean"), 0.2},
	core.Meadows:     {paint.Must("map/land/meadows"), 0.55},
	core.BlackForest: {paint.Must("map/land/forest"), 0.95},
	core.Mountains:   {paint.Must("map/land/mountains"), 0.5},
	core.Plains:      {paint.Must("map/land/plains"), 0.7},
}

// decorate strews the explored land with little trees, peaks and waves. They keep
// their size at any zoom, and their places until the zoom has doubled.
func (r *Renderer) decorate(view *core.View, s *sheet) {
	if view.Chart == nil {
		return
	}
	spacing := math.Exp2(math.Ceil(math.Log2(s.markerSize * 0.9 / s.lens.Scale)))
	r.stage.Air.Depth(glyphDepth)
	area := seen(s.lens, s.within)
	for y := math.Floor(area.Min.Y/spacing) * spacing; y < area.Max.Y; y += spacing {
		for x := math.Floor(area.Min.X/spacing) * spacing; x < area.Max.X; x += spacing {
			dice := paint.DiceAt(physics.V(x, y))
			at := physics.V(x+spacing*dice.Between(0.2, 0.8), y+spacing*dice.Between(0.2, 0.8))
			biome, known := charted(view, at, s.markerSize*0.3/s.lens.Scale)
			pixel := s.lens.Pixel(at)
			if glyph := landGlyphs[biome]; known && dice.Roll() < glyph.chance && s.pin(at).DistSq(pixel) < 1 {
				r.stage.Air.Draw(glyph.sprite, paint.Upright(pixel).Scale(s.markerSize*1.4), paint.Plain)
			}
		}
	}
}

// charted returns the biome at a place, and whether all within margin of it is explored and the same.
func charted(view *core.View, at physics.Vec, margin float64) (biome core.Biome, known bool) {
	for i, corner := range [...]physics.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		p := at.Add(corner.Scale(margin))
		if !core.Bounds().Grow(-1).Contains(p) || !view.Journal.Explored.Has(p) {
			return biome, false
		}
		here := view.Chart[int(p.Y+core.Extent)/core.ChartScale*core.ChartSize+int(p.X+core.Extent)/core.ChartScale]
		if i > 0 && here != biome {
			return biome, false
		}
		biome = here
	}
	return biome, landGlyphs[biome].sprite != nil
}
