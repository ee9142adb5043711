package placementcase

import (
	"math"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// rockTiles is how far the rock reaches from the caster of a plan.
const rockTiles = 12

// Underground reports whether the caster is on a floor below the surface.
func (c *Case) Underground() bool { return terrain.LayerOf(c.Caster.At) != terrain.Surface }

// Dungeon returns the kind of dungeon whose rock stands in the case, or else the lab's own.
func (c *Case) Dungeon() *content.DungeonKind {
	for _, id := range c.Content.Dungeons() {
		kind := c.Content.Dungeon(id)
		if slices.ContainsFunc(c.Things, func(t entity.Thing) bool { return t.Prefab == kind.Rock }) {
			return kind
		}
	}
	return c.Content.Dungeon(c.Props().Dungeon)
}

// TileMiddle returns the middle of the dungeon's tile that holds a place.
func TileMiddle(at physics.Vec) physics.Vec {
	return physics.V(math.Floor(at.X/content.TileSize)+0.5, math.Floor(at.Y/content.TileSize)+0.5).Scale(content.TileSize)
}

// carved cuts a plan out of solid rock. Each letter is a tile:
//
//	@ the caster   . open ground   # rock   ~ water   P a pillar   L a light
//	< stairs       G= a shut gate, along the south edge of both tiles
func carved(rows ...string) func(*Case) {
	return func(c *Case) {
		c.Caster.At = TileMiddle((terrain.Surface + 1).Bounds().Min.Add(physics.V(terrain.FloorSize/2, terrain.FloorSize/2)))
		c.layBareGround()
		casterRow := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "@") })
		casterColumn := strings.Index(rows[casterRow], "@")
		for y := -rockTiles; y <= rockTiles; y++ {
			for x := -rockTiles; x <= rockTiles; x++ {
				letter := byte(content.RockTile)
				if row, column := casterRow+y, casterColumn+x; row >= 0 && row < len(rows) && column >= 0 && column < len(rows[row]) {
					letter = rows[row][column]
				}
				c.putTile(letter, physics.V(float64(x), float64(y)).Scale(content.TileSize))
			}
		}
	}
}

func (c *Case) putTile(letter byte, offset physics.Vec) {
	const half = content.TileSize / 2
	switch letter {
	case content.RockTile:
		c.putNear(c.Dungeon().Rock, offset, 0)
	case content.WaterTile:
		c.Flood(physics.Around(c.Caster.At.Add(offset), half), func(physics.Vec) bool { return true })
	case 'P':
		c.putNear(c.Props().Pillar, offset, 0)
	case 'L':
		c.putNear(c.Props().Light, offset, 0)
	case '<':
		c.putNear(c.Props().Stairs, offset, 0)
	case 'G':
		c.putNear(c.Dungeon().Gate, offset.Add(physics.V(half, half/2.0)), 0)
	}
}

// undergroundPresets lists the named cases below ground. The caster faces north in each.
func undergroundPresets() []Preset {
	return []Preset{
		{"corridor", "$place_case_corridor", carved(
			"##..##",
			"##.L##",
			"##..##",
			"##..##",
			"##@.##",
			"##..##",
			"L....L",
			"......",
		)},
		{"hidden-passage", "$place_case_passage", carved(
			"...#.####",
			"...#.####",
			"..L#.#L..",
			"...#.#...",
			"...#@#...",
			"...#.#...",
			"..L#.#L..",
			"####.####",
			"####.####",
		)},
		{"shut-gate", "$place_case_gate", carved(
			"......",
			"L....L",
			"......",
			"##G=##",
			"##@P##",
			"##.###",
			"L....L",
			"......",
		)},
		{"pool", "$place_case_pool", carved(
			"L.....L",
			".~~~~~.",
			".~~~~~.",
			".~~~~~.",
			"~~~@...",
			"####...",
			"####..L",
		)},
		{"pillars", "$place_case_pillars", carved(
			"L.P.P.L",
			".P...P.",
			"P.PP..P",
			"..P@P..",
			"P..PP.P",
			".P.P.P.",
			"L.P.P.L",
		)},
		{"stairs", "$place_case_stairs", carved(
			"#L.L#",
			"#.<.#",
			"#.@.#",
			"#...#",
			"##..#",
			"##.L#",
		)},
	}
}
