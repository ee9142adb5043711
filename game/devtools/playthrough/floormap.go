package playthrough

import (
	"image"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// floorMap has the walking distance from a player to each tile of their floor. A wall or a
// lock that they could walk up to has one too.
type floorMap struct {
	corner physics.Vec
	steps  map[image.Point]int
}

func newFloorMap(v *view.View) floorMap {
	bounds := terrain.LayerOf(v.Motion.Body.At).Bounds()
	m := floorMap{corner: bounds.Min}
	start := m.tileOf(v.Motion.Body.At)
	m.steps = map[image.Point]int{start: 0}
	for open := []image.Point{start}; len(open) > 0; open = open[1:] {
		for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			tile := open[0].Add(side)
			middle := m.corner.Add(physics.V(float64(tile.X)+0.5, float64(tile.Y)+0.5).Scale(content.TileSize))
			if _, met := m.steps[tile]; met || !bounds.Contains(middle) || v.Terrain[terrain.ZoneOf(middle)] == nil {
				continue
			}
			if m.steps[tile] = m.steps[open[0]] + 1; !v.Space.Touches(physics.Circle(middle, content.PlayerRadius), physics.Wall) {
				open = append(open, tile)
			}
		}
	}
	return m
}

func (m floorMap) tileOf(at physics.Vec) image.Point {
	at = at.Sub(m.corner)
	return image.Pt(int(at.X), int(at.Y)).Div(content.TileSize)
}

// distance is in tiles, and infinite for a place that is shut off.
func (m floorMap) distance(to physics.Vec) float64 {
	if steps, met := m.steps[m.tileOf(to)]; met {
		return float64(steps)
	}
	return math.Inf(1)
}

// nearer reports whether one thing is a shorter walk than another. Of equals the older is.
func (m floorMap) nearer(a, b *entity.Thing) bool {
	return m.distance(a.At) < m.distance(b.At) || m.distance(a.At) == m.distance(b.At) && a.ID < b.ID
}
