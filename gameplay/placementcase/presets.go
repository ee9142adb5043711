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
	s := Meadow(defs)
	p.build(s)
	return s
}

// Presets lists the named hard cases: those on the surface, and then those below it.
func Presets() []Preset {
	return append([]Preset{
		{"open-grass", "$place_case_grass", func(s *Case) { s.putBed(physics.V(-4.5, 2)) }},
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
		{"wood-portal", "$place_case_portal", func(s *Case) { s.putNear(s.Props().Portal, physics.V(0.6, -1.6), 0) }},
		{"mounted", "$place_case_mounted", func(s *Case) { s.Ride(s.Props().Mount); s.putBed(physics.V(-4.5, 1)) }},
		{"yaw-180", "$place_case_yaw", func(s *Case) { s.Rules.YawOffset = 180 }},
	}, undergroundPresets()...)
}

func (s *Case) putNear(prefab entity.Prefab, offset physics.Vec, yaw float64) entity.ID {
	return s.Put(entity.Thing{Prefab: prefab, At: s.Caster.At.Add(offset), Yaw: yaw})
}

func (s *Case) putBed(offset physics.Vec) { s.Home = s.putNear(s.Props().Bed, offset, 0) }

// PutHut walls in the square that reaches half from middle, a whole number of
// metres. The easternmost piece of its south wall is a door.
func (s *Case) PutHut(middle physics.Vec, half, yaw float64, open bool) {
	for side := range 4 {
		turn := yaw + float64(float64(side)*math.Pi/2)
		for along := half - 1; along > -half; along -= 2 {
			piece := entity.Thing{Prefab: s.Props().Wall, At: middle.Add(physics.V(along, half).Rotate(turn)), Yaw: turn}
			if side == 0 && along == half-1 {
				piece.Prefab, piece.Open = s.Props().Door, open
			}
			s.Put(piece)
		}
	}
}

// water floods the cells that are wet, by their offset from the caster, who
// faces south.
func water(wet func(offset physics.Vec) bool) func(*Case) {
	return func(s *Case) {
		s.Facing = math.Pi / 2
		s.Flood(physics.Around(s.Caster.At, 24), func(middle physics.Vec) bool { return wet(middle.Sub(s.Caster.At)) })
	}
}

func hut(open bool) func(*Case) {
	return func(s *Case) {
		s.PutHut(s.Caster.At.Add(physics.V(-0.5, 0)), 2, 0, open)
		s.putBed(physics.V(-1.75, -0.8))
	}
}

// lane stands the caster between two walls that are too close for a door, and reach half to the east and west.
func lane(half float64) func(*Case) {
	return func(s *Case) {
		for x := 1 - half; x < half; x += 2 {
			s.putNear(s.Props().Wall, physics.V(x, -0.9), 0)
			s.putNear(s.Props().Wall, physics.V(x, 0.9), 0)
		}
	}
}

func denseForest(s *Case) {
	const spacing = 2.1
	trees, rng := s.Props().Trees, rand.New(rand.NewPCG(3, 0))
	for row := -5.0; row <= 5; row++ {
		for col := -5.0; col <= 5; col++ {
			at := physics.V(col+float64(math.Mod(row, 2)/2), row).Scale(spacing).Add(physics.V(float64(rng.Float64())-0.5, float64(rng.Float64())-0.5).Scale(0.8))
			if at.Len() > 1 && at.Dist(physics.V(3.6, -2.4)) > 1.75 {
				s.putNear(trees[rng.IntN(len(trees))], at, 0)
			}
		}
	}
}

func startingStones(s *Case) {
	temple := physics.V(0, -2)
	s.Home = s.putNear(s.Props().StartingStone, temple, 0)
	for i := range 7 {
		s.putNear(s.Props().StandingStone, temple.Add(physics.Heading(float64(i)*2*math.Pi/7).Scale(4.5)), 0)
	}
}

func cliff(s *Case) {
	for x := -4.0; x <= 4; x++ {
		s.putNear(s.Props().Cliff, physics.V(3*x, -2.7+float64(0.35*x*x)), 0)
	}
	s.Put(entity.Thing{Prefab: s.Props().Rock, At: s.Caster.At.Add(physics.V(0.4, 2)), Size: 0.8})
}

// crowd packs a herd round the caster as seeds are packed in a sunflower.
func crowd(s *Case) {
	first, last := s.Props().Animals[0], s.Props().Animals[len(s.Props().Animals)-1]
	kinds := []entity.Prefab{first, last, first, entity.Player, last}
	for i := 1; i <= 44; i++ {
		offset := physics.Heading(float64(i) * math.Pi * (3 - math.Sqrt(5))).Scale(1.05 * math.Sqrt(float64(i)))
		s.PutBody(kinds[i%len(kinds)], s.Caster.At.Add(offset))
	}
}
