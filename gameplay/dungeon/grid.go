package dungeon

import (
	"image"
	"iter"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Lengths, in tiles.
const (
	tilesAcross = terrain.FloorSize / content.TileSize
	// cellTiles leaves two tiles of rock between the largest rooms.
	cellTiles = content.MaxRoomTiles + 2
	margin    = (tilesAcross - cellsAcross*cellTiles) / 2
	// largestRock is the side of the largest block that stands for several tiles of rock.
	largestRock = 8
)

type tile uint8

const (
	rock tile = iota
	open
	water
)

// grid is a floor that is being cut out of solid rock.
type grid struct {
	kind   *content.DungeonKind
	bounds physics.Rect
	tiles  [tilesAcross][tilesAcross]tile
	things []entity.Thing
}

func newGrid(kind *content.DungeonKind, layer terrain.Layer) *grid {
	return &grid{kind: kind, bounds: layer.Bounds()}
}

func (g *grid) at(p image.Point) tile {
	if !p.In(image.Rect(0, 0, tilesAcross, tilesAcross)) {
		return rock
	}
	return g.tiles[p.Y][p.X]
}

// ground returns the ground that some tiles cover.
func (g *grid) ground(tiles image.Rectangle) physics.Rect {
	corner := func(p image.Point) physics.Vec {
		return g.bounds.Min.Add(physics.V(float64(p.X*content.TileSize), float64(p.Y*content.TileSize)))
	}
	return physics.Rect{Min: corner(tiles.Min), Max: corner(tiles.Max)}
}

// put stands a thing in the middle of some tiles.
func (g *grid) put(thing entity.Thing, tiles image.Rectangle) {
	ground := g.ground(tiles)
	thing.At, thing.Fixed = ground.Min.Lerp(ground.Max, 0.5), true
	g.things = append(g.things, thing)
}

func square(corner image.Point, side int) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

func each(tiles image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range tiles.Dx() * tiles.Dy() {
			if !yield(tiles.Min.Add(image.Pt(i%tiles.Dx(), i/tiles.Dx()))) {
				return
			}
		}
	}
}

// carveRoom cuts a plan out of the middle of a room's cell, mirrored or not on either axis.
func (g *grid) carveRoom(r *room, plan *content.Room, flipX, flipY bool) {
	size := plan.Size()
	corner := r.cell.Mul(cellTiles).Add(image.Pt(2*margin+cellTiles, 2*margin+cellTiles).Sub(size).Div(2))
	r.tiles = image.Rectangle{Min: corner, Max: corner.Add(size)}
	for p := range each(r.tiles) {
		from := p.Sub(corner)
		if flipX {
			from.X = size.X - 1 - from.X
		}
		if flipY {
			from.Y = size.Y - 1 - from.Y
		}
		switch letter := plan.At(from); letter {
		case content.RockTile:
		case content.WaterTile:
			g.tiles[p.Y][p.X] = water
		case content.OpenTile:
			g.tiles[p.Y][p.X] = open
		default:
			g.tiles[p.Y][p.X] = open
			g.put(entity.Thing{Prefab: g.kind.ThingFor(letter)}, square(p, 1))
		}
	}
}

// carveWay cuts a straight corridor between the middles of two rooms' facing sides.
func (g *grid) carveWay(from, to image.Rectangle, w way) {
	middle, width := from.Min.Add(from.Max).Div(2).Sub(image.Pt(1, 1)), 2
	if w.narrow {
		width = 1
	}
	// The corridor runs from mouth, which is the tiles beside the first room, to the second.
	var mouth, corridor image.Rectangle
	lock := entity.Thing{Prefab: w.lock}
	if begin, step, end := span(from.Min.X, from.Max.X, to.Min.X, to.Max.X); step != 0 {
		mouth, corridor = image.Rect(begin, middle.Y, begin+step, middle.Y+width), image.Rect(begin, middle.Y, end, middle.Y+width)
		if !w.narrow {
			lock.Yaw = math.Pi / 2
		}
	} else {
		begin, step, end = span(from.Min.Y, from.Max.Y, to.Min.Y, to.Max.Y)
		mouth, corridor = image.Rect(middle.X, begin, middle.X+width, begin+step), image.Rect(middle.X, begin, middle.X+width, end)
	}
	for p := range each(corridor) {
		g.tiles[p.Y][p.X] = open
	}
	if w.lock != "" {
		g.put(lock, mouth)
	}
}

// span returns the facing ends of two ranges and the way from the first to the second, which is 0 if they overlap.
func span(fromMin, fromMax, toMin, toMax int) (begin, step, end int) {
	switch {
	case fromMax < toMin:
		return fromMax, 1, toMin
	case toMax < fromMin:
		return fromMin, -1, toMax
	}
	return 0, 0, 0
}

// fillRock stands blocks on the rock of a square of tiles. Those that touch open ground are
// one tile each, so that they can be drawn as walls, and the others as large as can be.
func (g *grid) fillRock(tiles image.Rectangle) {
	switch side := tiles.Dx(); {
	case side == 1 && g.at(tiles.Min) != rock:
	case side == 1:
		g.put(entity.Thing{Prefab: g.kind.Rock}, tiles)
	case side <= largestRock && g.allRock(tiles.Inset(-1)):
		g.put(entity.Thing{Prefab: g.kind.Rock, Size: float64(side)}, tiles)
	default:
		for quarter := range each(square(image.Point{}, 2)) {
			g.fillRock(square(tiles.Min.Add(quarter.Mul(side/2)), side/2))
		}
	}
}

func (g *grid) allRock(tiles image.Rectangle) bool {
	for p := range each(tiles) {
		if g.at(p) != rock {
			return false
		}
	}
	return true
}
