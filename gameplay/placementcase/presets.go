package placementcase

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// Preset is a hard case with a name.
type Preset struct {
	// Name suits a file, and Title a caption.
	Name  string
	Title text.Key
	build func(*Case)
}

// Case returns a fresh copy of the case.
func (p Preset) Case(defs *content.Registry) *Case {
	c := Meadow(defs)
	p.build(c)
	return c
}

// Presets lists the named hard cases: those on the surface, and then those below it.
func Presets() []Preset {
	return append([]Preset{
		{"open-grass", "$place_case_grass", func(c *Case) { c.putBed(physics.V(-4.5, 2)) }},
		{"dense-forest", "$place_case_forest", denseForest},
		{"shore", "$place_case_shore", water(func(p physics.Vec) bool { return p.Y > 0.8+physics.Sin(p.X/3) })},
		{"spit-of-land", "$place_case_spit", water(func(p physics.Vec) bool { return p.Y > 2 || math.Abs(p.X) > 1+max(-p.Y-2, 0) })},
		{"open-water", "$place_case_water", water(func(physics.Vec) bool { return true })},
		{"starting-stones", "$place_case_stones", startingStones},
		{"closed-hut", "$place_case_hut_shut", hut(false)},
		{"open-hut", "$place_case_hut_open", hut(true)},
		{"between-walls", "$place_case_walls", lane(3)},
		{"long-lane", "$place_case_lane", lane(5)},
		{"cliff", "$place_case_cliff", cliff},
		{"crowd", "$place_case_crowd", crowd},
		{"wood-portal", "$place_case_portal", func(c *Case) { c.putNear(c.Props().Portal, physics.V(0.6, -1.6), 0) }},
		{"mounted", "$place_case_mounted", func(c *Case) { c.Ride(c.Props().Mount); c.putBed(physics.V(-4.5, 1)) }},
		{"yaw-180", "$place_case_yaw", func(c *Case) { c.Rules.YawOffset = 180 }},
	}, undergroundPresets()...)
}

func (c *Case) putNear(prefab entity.Prefab, offset physics.Vec, yaw float64) entity.ID {
	return c.Put(entity.Thing{Prefab: prefab, At: c.Caster.At.Add(offset), Yaw: yaw})
}

func (c *Case) putBed(offset physics.Vec) { c.Home = c.putNear(c.Props().Bed, offset, 0) }

// PutHut walls in the square that reaches half from middle, a whole number of
// metres. The easternmost piece of its south wall is a door.
func (c *Case) PutHut(middle physics.Vec, half, yaw float64, open bool) {
	for side := range 4 {
		turn := yaw + float64(float64(side)*math.Pi/2)
		for along := half - 1; along > -half; along -= 2 {
			piece := entity.Thing{Prefab: c.Props().Wall, At: middle.Add(physics.V(along, half).Rotate(turn)), Yaw: turn}
			if side == 0 && along == half-1 {
				piece.Prefab, piece.Open = c.Props().Door, open
			}
			c.Put(piece)
		}
	}
}

// water floods the cells that are wet, by their offset from the caster, who
// faces south.
func water(wet func(offset physics.Vec) bool) func(*Case) {
	return func(c *Case) {
		c.Facing = math.Pi / 2
		c.Flood(physics.Around(c.Caster.At, 24), func(middle physics.Vec) bool { return wet(middle.Sub(c.Caster.At)) })
	}
}

func hut(open bool) func(*Case) {
	return func(c *Case) {
		c.PutHut(c.Caster.At.Add(physics.V(-0.5, 0)), 2, 0, open)
		c.putBed(physics.V(-1.75, -0.8))
	}
}

// lane stands the caster between two walls that are too close for a door, and reach half to the east and west.
func lane(half float64) func(*Case) {
	return func(c *Case) {
		for x := 1 - half; x < half; x += 2 {
			c.putNear(c.Props().Wall, physics.V(x, -0.9), 0)
			c.putNear(c.Props().Wall, physics.V(x, 0.9), 0)
		}
	}
}

func denseForest(c *Case) {
	const spacing = 2.1
	trees, rng := c.Props().Trees, rand.New(rand.NewPCG(3, 0))
	for row := -5.0; row <= 5; row++ {
		for col := -5.0; col <= 5; col++ {
			at := physics.V(col+float64(math.Mod(row, 2)/2), row).Scale(spacing).Add(physics.V(float64(rng.Float64())-0.5, float64(rng.Float64())-0.5).Scale(0.8))
			if at.Len() > 1 && at.Dist(physics.V(3.6, -2.4)) > 1.75 {
				c.putNear(trees[rng.IntN(len(trees))], at, 0)
			}
		}
	}
}

func startingStones(c *Case) {
	temple := physics.V(0, -2)
	c.Home = c.putNear(c.Props().StartingStone, temple, 0)
	for i := range 7 {
		c.putNear(c.Props().StandingStone, temple.Add(physics.Heading(float64(i)*2*math.Pi/7).Scale(4.5)), 0)
	}
}

func cliff(c *Case) {
	for x := -4.0; x <= 4; x++ {
		c.putNear(c.Props().Cliff, physics.V(3*x, -2.7+float64(0.35*x*x)), 0)
	}
	c.Put(entity.Thing{Prefab: c.Props().Rock, At: c.Caster.At.Add(physics.V(0.4, 2)), Size: 0.8})
}

// crowd packs a herd round the caster as seeds are packed in a sunflower.
func crowd(c *Case) {
	first, last := c.Props().Animals[0], c.Props().Animals[len(c.Props().Animals)-1]
	kinds := []entity.Prefab{first, last, first, entity.Player, last}
	for i := 1; i <= 44; i++ {
		offset := physics.Heading(float64(i) * math.Pi * (3 - math.Sqrt(5))).Scale(1.05 * math.Sqrt(float64(i)))
		c.PutBody(kinds[i%len(kinds)], c.Caster.At.Add(offset))
	}
}
