package content

import (
	"image"
	"slices"
	"strings"
)

// MaxRoomTiles is the most tiles along either side of a room.
const MaxRoomTiles = 10

// The letters that mean the same in every room. Any other is a thing on open ground.
const (
	OpenTile      = '.'
	RockTile      = '#'
	WaterTile     = '~'
	groundLetters = ".#~"
)

// RoomID names a room, as a pack defines it.
type RoomID string

// Room is a plan that dungeons are put together from. Corridors meet it at the two middle
// tiles of any side, and it may be mirrored.
type Room struct {
	Definition
	// Tiles has a letter for each, in rows from the north.
	Tiles []string `toml:"tiles" required:"true"`
}

// Room returns the room with an identifier, or nil.
func (r *Registry) Room(id RoomID) *Room { return r.rooms.byID[id] }

// Size returns the tiles across and down.
func (r *Room) Size() image.Point { return image.Pt(len(r.Tiles[0]), len(r.Tiles)) }

// At returns the letter of a tile. Outside the room there is rock.
func (r *Room) At(tile image.Point) byte {
	if !tile.In(image.Rectangle{Max: r.Size()}) {
		return RockTile
	}
	return r.Tiles[tile.Y][tile.X]
}

func (r *Room) check(c checker) {
	c.require(r.wellShaped(), "tiles", "its rows must be of one length, and it must be 4, 6, 8 or %d tiles each way", MaxRoomTiles)
	if r.wellShaped() {
		c.require(!slices.ContainsFunc(r.doorways(), func(tile image.Point) bool { return r.At(tile) != OpenTile }), "tiles",
			"the two middle tiles of each side must be %q, for the corridors", string(OpenTile))
	}
}

func (r *Room) wellShaped() bool {
	fits := func(tiles int) bool { return tiles >= 4 && tiles <= MaxRoomTiles && tiles%2 == 0 }
	return fits(len(r.Tiles)) && fits(len(r.Tiles[0])) && !slices.ContainsFunc(r.Tiles, func(row string) bool { return len(row) != len(r.Tiles[0]) })
}

func (r *Room) doorways() []image.Point {
	last, mid := r.Size().Sub(image.Pt(1, 1)), r.Size().Div(2)
	return []image.Point{
		{mid.X - 1, 0}, {mid.X, 0}, {mid.X - 1, last.Y}, {mid.X, last.Y},
		{0, mid.Y - 1}, {0, mid.Y}, {last.X, mid.Y - 1}, {last.X, mid.Y},
	}
}

// joined reports whether a walk from one doorway, over dry tiles that hold nothing solid,
// comes onto or beside every tile that is neither rock nor water.
func (r *Room) joined(solid func(letter byte) bool) bool {
	met := map[image.Point]bool{}
	for pending := r.doorways()[:1]; len(pending) > 0; pending = pending[1:] {
		tile := pending[0]
		if letter := r.At(tile); !met[tile] && letter != RockTile && letter != WaterTile {
			met[tile] = true
			if !solid(letter) {
				pending = append(pending, tile.Add(image.Pt(1, 0)), tile.Add(image.Pt(-1, 0)), tile.Add(image.Pt(0, 1)), tile.Add(image.Pt(0, -1)))
			}
		}
	}
	all := strings.Join(r.Tiles, "")
	return len(met) == len(all)-strings.Count(all, string(RockTile))-strings.Count(all, string(WaterTile))
}
