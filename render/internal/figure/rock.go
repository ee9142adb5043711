package figure

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

const (
	// tileSize is the side of the squares that blocks and roofs are made of.
	tileSize = 2
	// rockSide is the number of tiles across a Rock: all of a floor.
	rockSide = terrain.FloorSize / tileSize
)

type rockTile uint8

const (
	unreached rockTile = iota
	reached
	blocked
)

// Rock is where the blocks near the camera stand. Below ground it also knows what ground
// they seal off from every player. That passes for rock, which keeps a secret passage secret.
// The zero Rock has no blocks.
type Rock struct {
	corner physics.Vec
	tiles  [rockSide * rockSide]rockTile
	// filler is the largest block, whose look sealed ground takes. With none, nothing is sealed.
	filler entity.Thing
	queue  []physics.Vec
}

// Survey takes in the blocks round a point, and the ground that is open to the players and the town doors there.
func (r *Rock) Survey(v *view.View, centre physics.Vec, players []physics.Vec) {
	layer := terrain.LayerOf(centre)
	r.corner, r.filler = layer.Bounds().Min, entity.Thing{}
	if layer == terrain.Surface {
		r.corner = physics.Around(tileMiddle(centre), tileSize*(rockSide-1)/2).Min
	}
	clear(r.tiles[:])
	for _, t := range v.Things {
		if look := v.Content.KindOf(t).Look; look != nil && look.Plan == content.PlanBlock && !t.Open {
			r.add(t, v.Content.Outline(t).Bounds())
		}
	}
	if layer == terrain.Surface || !r.flood(players...) {
		r.filler = entity.Thing{}
		return
	}
	for _, door := range v.Globals.Doors {
		r.flood(door.At)
	}
}

func (r *Rock) add(block *entity.Thing, bounds physics.Rect) {
	eachTile(bounds, func(middle physics.Vec) {
		if tile := r.at(middle); tile != nil {
			*tile = blocked
		}
	})
	if block.Scale() > r.filler.Scale() || r.filler.ID == 0 || block.Scale() == r.filler.Scale() && block.ID < r.filler.ID {
		r.filler = *block
	}
}

// flood marks all the open ground that joins some points, and reports whether there is any.
func (r *Rock) flood(from ...physics.Vec) (found bool) {
	r.queue = append(r.queue[:0], from...)
	for len(r.queue) > 0 {
		p := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		if tile := r.at(p); tile != nil && *tile == unreached {
			*tile, found = reached, true
			for _, step := range sides {
				r.queue = append(r.queue, p.Add(step.Scale(tileSize)))
			}
		}
	}
	return found
}

// at returns the tile under a point, or nil beyond the survey.
func (r *Rock) at(p physics.Vec) *rockTile {
	p = p.Sub(r.corner).Scale(1.0 / tileSize)
	if p.X >= 0 && p.X < rockSide && p.Y >= 0 && p.Y < rockSide {
		return &r.tiles[int(p.Y)*rockSide+int(p.X)]
	}
	return nil
}

// Seals reports whether a point has no block on it, and yet is not to be seen.
func (r *Rock) Seals(p physics.Vec) bool {
	if r.filler.ID == 0 {
		return false
	}
	tile := r.at(p)
	return tile == nil || *tile == unreached
}

// solid reports whether a point is drawn as rock.
func (r *Rock) solid(p physics.Vec) bool {
	tile := r.at(p)
	return tile != nil && *tile == blocked || r.Seals(p)
}

// sides are the ways to a tile's four neighbours.
var sides = [...]physics.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// tileMiddle returns the middle of the tile of the world's grid that holds a point.
func tileMiddle(p physics.Vec) physics.Vec {
	return physics.V(math.Floor(p.X/tileSize)+0.5, math.Floor(p.Y/tileSize)+0.5).Scale(tileSize)
}

// eachTile visits the middles of the tiles that best fill a rectangle. There is at least one.
func eachTile(r physics.Rect, visit func(middle physics.Vec)) {
	size, middle := r.Max.Sub(r.Min), r.Min.Lerp(r.Max, 0.5)
	across, down := max(math.Round(size.X/tileSize), 1), max(math.Round(size.Y/tileSize), 1)
	for y := (1 - down) / 2; y < down/2; y++ {
		for x := (1 - across) / 2; x < across/2; x++ {
			visit(middle.Add(physics.V(x, y).Scale(tileSize)))
		}
	}
}
