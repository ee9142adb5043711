// Package navigate answers where a body can walk: [Finder] plans a path over a
// live world, and [Flood] maps what can be reached in a [Patch], a small copy
// of one.
//
// Every answer depends on the ground alone, never on the order in which things
// were listed or inserted.
package navigate

import (
	"cmp"
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Patch is a self-contained copy of a piece of a world. All that lies outside
// its Area counts as water.
type Patch struct {
	// Area has whole-metre corners.
	Area   physics.Rect      `cbor:"1,keyasint"`
	Things []entity.Thing    `cbor:"2,keyasint,omitempty"`
	Bodies []entity.Presence `cbor:"3,keyasint,omitempty"`
	// Land has a bit for each cell, in rows from the north-west, set if it is dry.
	Land []byte `cbor:"4,keyasint,omitempty"`
}

// NewPatch copies the ground under area, and those things and bodies that touch
// it, sorted by ID. A portal counts as wide as its disc.
func NewPatch(defs *content.Registry, terrain *terrain.Terrain, area physics.Rect, things []entity.Thing, bodies []entity.Presence) Patch {
	p := Patch{Area: physics.Rect{
		Min: physics.V(math.Floor(area.Min.X), math.Floor(area.Min.Y)),
		Max: physics.V(math.Ceil(area.Max.X), math.Ceil(area.Max.Y)),
	}}
	for i := range things {
		if defs.Outline(&things[i]).Bounds().Grow(content.PortalDisc).Overlaps(p.Area) {
			p.Things = append(p.Things, things[i])
		}
	}
	for _, body := range bodies {
		if p.Area.Distance(body.At) <= body.Radius {
			p.Bodies = append(p.Bodies, body)
		}
	}
	slices.SortFunc(p.Things, func(a, b entity.Thing) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(p.Bodies, func(a, b entity.Presence) int { return cmp.Compare(a.ID, b.ID) })

	west, north, cols, rows := p.cells()
	p.Land = make([]byte, (cols*rows+7)/8)
	for row := range rows {
		for col := range cols {
			if i := row*cols + col; !terrain.Cell(west+col, north+row).Wet() {
				p.Land[i/8] |= 1 << (i % 8)
			}
		}
	}
	return p
}

func (p *Patch) cells() (west, north, cols, rows int) {
	west, north = int(p.Area.Min.X), int(p.Area.Min.Y)
	return west, north, max(int(p.Area.Max.X)-west, 0), max(int(p.Area.Max.Y)-north, 0)
}

// Wet reports whether the cell under at is water.
func (p *Patch) Wet(at physics.Vec) bool {
	west, north, cols, rows := p.cells()
	col, row := int(math.Floor(at.X))-west, int(math.Floor(at.Y))-north
	i := row*cols + col
	if col < 0 || col >= cols || row < 0 || row >= rows || i/8 >= len(p.Land) {
		return true
	}
	return p.Land[i/8]&(1<<(i%8)) == 0
}

// Dry reports whether a disc touches no water.
func (p *Patch) Dry(centre physics.Vec, radius float64) bool {
	for y := math.Floor(centre.Y - radius); y <= centre.Y+radius; y++ {
		for x := math.Floor(centre.X - radius); x <= centre.X+radius; x++ {
			cell := physics.Rect{Min: physics.V(x, y), Max: physics.V(x+1, y+1)}
			if p.Wet(cell.Min) && cell.Distance(centre) < radius {
				return false
			}
		}
	}
	return !p.Wet(centre)
}

// Water returns the wet cells of the Area, joined into strips one cell high.
func (p *Patch) Water() []physics.Shape {
	var strips []physics.Shape
	for y := p.Area.Min.Y; y < p.Area.Max.Y; y++ {
		for x := p.Area.Min.X; x < p.Area.Max.X; x++ {
			start := x
			for x < p.Area.Max.X && p.Wet(physics.V(x, y)) {
				x++
			}
			if x > start {
				strips = append(strips, physics.Box(physics.V((start+x)/2, y+0.5), physics.V((x-start)/2, 0.5), 0))
			}
		}
	}
	return strips
}

// Colliders returns the colliders of all the things, on every layer.
func (p *Patch) Colliders(defs *content.Registry) []physics.Collider {
	colliders := make([]physics.Collider, 0, len(p.Things))
	for i := range p.Things {
		colliders = defs.Colliders(colliders, &p.Things[i])
	}
	return colliders
}
