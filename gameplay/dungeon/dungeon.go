// Package dungeon makes a dungeon's floors from the rooms of a registry, and holds the
// rules of its stairs and locks.
//
// Every floor can be finished because of how it is made. Its plain rooms are joined in one
// open web. The key's room hangs on that with nothing in the way, and each lock shuts off
// one room that leads nowhere else. The registry has seen to it that no room has a part cut off.
package dungeon

import (
	"image"
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
)

// Floor is a new floor: its ground, and all that stands on it.
type Floor struct {
	terrain.Floor
	Terrain *terrain.Terrain
	Things  []entity.Thing
}

// Depth is the part of its dungeon that a floor is in.
type Depth uint8

// The depths.
const (
	Upper  Depth = iota
	Lower        // has the vaults' deep rooms
	Lowest       // also has the keeper, and no stairs down
)

// DepthOf returns the depth of a floor, counted from 1, in a dungeon of so many.
func DepthOf(floor, floors int) Depth {
	switch {
	case floor == floors:
		return Lowest
	case floor > floors/2:
		return Lower
	}
	return Upper
}

// Generate makes one floor of a dungeon on a layer.
func Generate(defs *content.Registry, kind *content.DungeonKind, layer terrain.Layer, depth Depth, random *rand.Rand) Floor {
	g := newGrid(kind, layer)
	web := planWeb(kind, depth, random)
	for i := range web.rooms {
		room := &web.rooms[i]
		g.carveRoom(room, defs.Room(pick(room.choices, random)), random.IntN(2) == 0, random.IntN(2) == 0)
	}
	for _, way := range web.ways {
		g.carveWay(web.rooms[way.from].tiles, web.rooms[way.to].tiles, way)
	}
	g.fillRock(image.Rect(0, 0, tilesAcross, tilesAcross))

	floor := Floor{Floor: terrain.Floor{Layer: layer}, Terrain: g.terrain(defs.BiomeNamed(kind.Biome).Number), Things: g.things}
	for i := range floor.Things {
		switch stairs := defs.KindOf(&floor.Things[i]).Stairs; {
		case stairs == nil:
		case stairs.Up:
			floor.Up = floor.Things[i].At
		default:
			floor.Down = floor.Things[i].At
		}
	}
	return floor
}

func pick[T any](choices []T, random *rand.Rand) T { return choices[random.IntN(len(choices))] }
