package worldgen

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// The least room between things, in metres. A player or a cart fits through a
// passage, so solids that keep one between them can never shut a way.
const (
	passage   = 1.3
	smallGap  = 0.3 // beside what is not solid
	denRadius = 1.5 // that scattered things keep off
)

// site is a clearing that is being built on. Its methods take offsets from its middle.
type site struct {
	*builder
	terrain.Area
	east  float64 // -1 while the layout is mirrored, and otherwise 1
	taken []physics.Shape
}

// follow carries out one step of a layout.
func (s *site) follow(step *content.LayoutStep) {
	at := physics.V(s.east*step.At[0], step.At[1])
	switch {
	case step.Put != "":
		p := Placement{Prefab: step.Put, At: at, Size: step.Size, Label: step.Label, Fixed: step.Fixed}
		if step.Yaw != 0 {
			p.Yaw = s.east * step.Yaw / 180 * math.Pi
		}
		s.put(p)
	case step.Ring != "":
		s.ring(step, at)
	case step.Scatter != "":
		s.scatter(step, at)
	case step.Den != "":
		s.den(step.Den, at, content.DrawCount(step.Count, s.random), step.Stars)
	case step.House != nil:
		newHouse(s, step.House).build(at)
	case step.Mirror:
		s.east = s.randomSign()
	default:
		s.reserve(at, step.Clear)
	}
}

// put adds a thing where it is told to.
func (s *site) put(p Placement) {
	p.At = snapped(s.At.Add(p.At))
	s.Things = append(s.Things, p)
	s.taken = append(s.taken, p.outline(s.content))
}

// reserve keeps scattered things off a disc.
func (s *site) reserve(offset physics.Vec, radius float64) {
	s.taken = append(s.taken, physics.Circle(s.At.Add(offset), radius))
}

func (s *site) den(prefab entity.Prefab, offset physics.Vec, count, stars int) {
	if count > 0 {
		s.Dens = append(s.Dens, Den{Prefab: prefab, At: snapped(s.At.Add(offset)), Count: count, Stars: entity.Stars(stars)})
		s.reserve(offset, denRadius)
	}
}

func (s *site) ring(step *content.LayoutStep, middle physics.Vec) {
	least, most := step.Count[0], step.Count[1]
	count := least + step.Step*content.DrawCount(content.Span[int]{0, (most - least) / step.Step}, s.random)
	radius := content.DrawNumber(step.Radius, s.random)
	turn, first := 0.0, 0.5 // half a place on, so that the gap is due east
	if step.Turned {
		turn, first = bearing(s.random), 0
	}
	for i := range count {
		angle := turn + 2*math.Pi*(float64(i)+first)/float64(count)
		p := Placement{Prefab: step.Ring, At: middle.Add(physics.Heading(angle).Scale(radius))}
		if step.Size > 0 {
			p.Size = rounded(step.Size * between(s.random, 0.9, 1.1))
		}
		s.put(p)
	}
}

func (s *site) scatter(step *content.LayoutStep, middle physics.Vec) {
	const triesEach = 40
	count, reach := content.DrawCount(step.Count, s.random), content.DrawNumber(step.Radius, s.random)
	if reach == 0 {
		reach = s.Radius
	}
	for tries := triesEach * count; count > 0 && tries > 0; tries-- {
		spot := physics.Heading(bearing(s.random)).Scale(reach * math.Sqrt(s.random.Float64()))
		if p := (Placement{Prefab: step.Scatter, At: snapped(middle.Add(spot))}); s.fits(p) {
			s.put(p)
			count--
		}
	}
}

func (s *site) fits(p Placement) bool {
	room := p.outline(s.content).Radius + smallGap
	if p.solid(s.content) {
		room = p.outline(s.content).Radius + passage
	}
	at := s.At.Add(p.At)
	return p.At.Len()+room <= s.Radius &&
		!slices.ContainsFunc(s.taken, func(other physics.Shape) bool { return other.Distance(at) < room })
}

// randomSign returns -1 or 1.
func (s *site) randomSign() float64 { return float64(2*s.random.IntN(2) - 1) }
