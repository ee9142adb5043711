package worldgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// The least room between things, in metres. A player or a cart fits through a
// passage, so solids that keep one between them can never shut a way.
const (
	passage   = 1.3
	handWidth = 0.3
)

// site is a clearing that is being built on. Its methods take offsets from its middle.
type site struct {
	terrain.Area
	island *Island
	random *rand.Rand
	taken  []physics.Shape
}

// put adds a thing where it is told to.
func (s *site) put(p Placement) {
	p.At = snapped(s.At.Add(p.At))
	s.island.Things = append(s.island.Things, p)
	s.taken = append(s.taken, p.outline(s.island.content))
}

func (s *site) place(prefab entity.Prefab, offset physics.Vec) {
	s.put(Placement{Prefab: prefab, At: offset})
}

// reserve keeps scattered things off a disc.
func (s *site) reserve(offset physics.Vec, radius float64) {
	s.taken = append(s.taken, physics.Circle(s.At.Add(offset), radius))
}

func (s *site) den(prefab entity.Prefab, offset physics.Vec, count int) {
	s.island.Dens = append(s.island.Dens, Den{Prefab: prefab, At: snapped(s.At.Add(offset)), Count: count})
	s.reserve(offset, 1.5)
}

func (s *site) forbidBuilding(radius float64) {
	s.island.Landmarks.NoBuild = append(s.island.Landmarks.NoBuild, terrain.Area{At: s.At, Radius: radius})
}

// ring stands stones of about the given size in a circle, with a gap due east.
func (s *site) ring(stones int, radius, size float64) {
	for i := range stones {
		at := physics.Heading(2 * math.Pi * (float64(i) + 0.5) / float64(stones)).Scale(radius)
		s.put(Placement{Prefab: "StandingStone", At: at, Size: rounded(size * between(s.random, 0.9, 1.1))})
	}
}

// scatter adds up to count round things on free ground within reach of offset.
func (s *site) scatter(prefab entity.Prefab, count int, offset physics.Vec, reach float64) {
	for tries := 40 * count; count > 0 && tries > 0; tries-- {
		spot := physics.Heading(bearing(s.random)).Scale(reach * math.Sqrt(s.random.Float64()))
		if p := (Placement{Prefab: prefab, At: snapped(offset.Add(spot))}); s.fits(p) {
			s.put(p)
			count--
		}
	}
}

// strew scatters things over the whole clearing.
func (s *site) strew(prefab entity.Prefab, count int) {
	s.scatter(prefab, count, physics.Vec{}, s.Radius)
}

func (s *site) fits(p Placement) bool {
	room := p.outline(s.island.content).Radius + handWidth
	if p.solid(s.island.content) {
		room = p.outline(s.island.content).Radius + passage
	}
	at := s.At.Add(p.At)
	return p.At.Len()+room <= s.Radius &&
		!slices.ContainsFunc(s.taken, func(other physics.Shape) bool { return other.Distance(at) < room })
}

// eitherWay returns -1 or 1, to mirror a layout.
func (s *site) eitherWay() float64 { return float64(2*s.random.IntN(2) - 1) }
