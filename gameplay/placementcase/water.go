package placementcase

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// shoreReach is the distance from the waterline at which a case's ground
// stops telling one depth from another, in metres.
const shoreReach = 6

// Meadow returns a caster in the middle of bare Meadows, at a place that is
// just as bare in a scenario's flat world.
func Meadow(defs *content.Registry) *Case {
	return meadowAt(defs, physics.V(96, 96))
}

func meadowAt(defs *content.Registry, middle physics.Vec) *Case {
	c := New(defs, nil, middle)
	c.layBareGround()
	return c
}

// layBareGround replaces the terrain with dry land far round the caster: Meadows,
// or below ground the floor that goes with the case's rock.
func (c *Case) layBareGround() {
	biome := c.Content.Game.Island.Home
	if c.Underground() {
		biome = c.Dungeon().Biome
	}
	dry := new(terrain.Ground)
	for i := range dry {
		dry[i] = terrain.Cell{Biome: c.Content.BiomeNamed(biome).Number, Shore: shoreReach * terrain.ShoreSteps}
	}
	c.Terrain = new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(c.Caster.At, 2*terrain.ZoneSize)) {
		c.Terrain[zone] = dry
	}
}

// Flood makes water of the cells in area whose middles are wet, and land of
// the rest of them. It replaces the terrain, and changes none that was in use.
func (c *Case) Flood(area physics.Rect, wet func(middle physics.Vec) bool) {
	before, after := c.Terrain, *c.Terrain
	isWet := func(middle physics.Vec) bool {
		if area.Contains(middle) {
			return wet(middle)
		}
		return before.At(middle).Wet()
	}
	affected := area.Grow(shoreReach)
	for zone := range terrain.ZonesIn(affected) {
		if before[zone] == nil {
			continue
		}
		ground := *before[zone]
		for i := range ground {
			if middle := zone.Middle(i); affected.Contains(middle) {
				ground[i].Shore = shoreAt(middle, isWet)
			}
		}
		after[zone] = &ground
	}
	c.Terrain = &after
}

func shoreAt(middle physics.Vec, wet func(physics.Vec) bool) int8 {
	here, nearest := wet(middle), float64(shoreReach)
	for y := -shoreReach; y <= shoreReach; y++ {
		for x := -shoreReach; x <= shoreReach; x++ {
			if step := physics.V(float64(x), float64(y)); step.Len()-0.5 < nearest && wet(middle.Add(step)) != here {
				nearest = step.Len() - 0.5
			}
		}
	}
	if here {
		nearest = -nearest
	}
	return int8(math.Round(nearest * terrain.ShoreSteps))
}
