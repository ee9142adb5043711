package figure

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Viewer is the player for whom roofs fade.
type Viewer struct {
	At physics.Vec
	// Building fades every roof.
	Building bool
}

// Roofs is the tiles of roof in the picture, and how far each has faded. The zero Roofs has none.
type Roofs struct {
	tiles, previous []roofTile // from west to east
	queue           []int
	seconds         float64
}

type roofTile struct {
	shape physics.Shape
	// target is what its opacity is on the way to.
	opacity, target float64
}

// The opacities of a roof.
const (
	roofOverViewer = 0
	roofInTheWay   = 0.3
)

// Survey takes in the roofs among some things. Each fades as a whole, while the viewer is under it or behind it.
func (r *Roofs) Survey(defs *content.Registry, things []*entity.Thing, viewer Viewer, seconds float64) {
	const fadeTime = 0.3
	r.previous, r.tiles = r.tiles, r.previous[:0]
	usual := 1.0
	if viewer.Building {
		usual = roofInTheWay
	}
	for _, t := range things {
		if look := defs.KindOf(t).Look; look != nil && look.Plan == content.PlanRoof {
			r.tiles = append(r.tiles, roofTile{shape: physics.Box(t.At, physics.V(tileSize/2, tileSize/2), t.Yaw), target: usual})
		}
	}
	slices.SortFunc(r.tiles, func(a, b roofTile) int { return cmp.Compare(a.shape.Center.X, b.shape.Center.X) })
	r.fadeJoined(r.over(viewer.At.Add(physics.V(0, eaveHeight))), roofInTheWay)
	if !viewer.Building {
		r.fadeJoined(r.over(viewer.At), roofOverViewer)
	}
	step := math.Abs(seconds-r.seconds) / fadeTime
	r.seconds = seconds
	for i := range r.tiles {
		tile := &r.tiles[i]
		tile.opacity = tile.target
		if was := tileAt(r.previous, tile.shape.Center); was >= 0 {
			tile.opacity = min(max(tile.target, r.previous[was].opacity-step), r.previous[was].opacity+step)
		}
	}
}

// fadeJoined lowers the target of a tile, which is -1 for none, and of all that are joined to it.
func (r *Roofs) fadeJoined(first int, target float64) {
	r.queue = append(r.queue[:0], first)
	for len(r.queue) > 0 {
		i := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		if i < 0 || r.tiles[i].target <= target {
			continue
		}
		r.tiles[i].target = target
		shape := r.tiles[i].shape
		for _, step := range [...]physics.Vec{shape.Axis, shape.Axis.Perp()} {
			step = step.Scale(tileSize)
			r.queue = append(r.queue, tileAt(r.tiles, shape.Center.Add(step)), tileAt(r.tiles, shape.Center.Sub(step)))
		}
	}
}

// Reveals reports whether there is a roof over a point that has faded, so that the player sees in.
func (r *Roofs) Reveals(p physics.Vec) bool {
	i := r.over(p)
	return i >= 0 && r.tiles[i].opacity < 1
}

// Hides reports whether there is a roof over a point that cannot be seen through.
func (r *Roofs) Hides(p physics.Vec) bool {
	i := r.over(p)
	return i >= 0 && r.tiles[i].opacity == 1
}

// over returns the index of a tile that is over a point, or -1.
func (r *Roofs) over(p physics.Vec) int {
	return searchTiles(r.tiles, p.X, tileSize, func(s physics.Shape) bool { return s.Distance(p) <= 0 })
}

// tileAt returns the index of the tile whose middle is at a point, or -1.
func tileAt(tiles []roofTile, p physics.Vec) int {
	const slack = 0.2
	return searchTiles(tiles, p.X, slack, func(s physics.Shape) bool { return math.Abs(s.Center.Y-p.Y) < slack })
}

// searchTiles returns the index of the first tile within reach of an x that passes a test, or -1.
func searchTiles(tiles []roofTile, x, reach float64, passes func(physics.Shape) bool) int {
	i, _ := slices.BinarySearchFunc(tiles, x-reach, func(t roofTile, x float64) int { return cmp.Compare(t.shape.Center.X, x) })
	for ; i < len(tiles) && tiles[i].shape.Center.X < x+reach; i++ {
		if passes(tiles[i].shape) {
			return i
		}
	}
	return -1
}
