package worldgen

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/physics"
)

const (
	// heartRadius is that of the dry ground in an isle's middle, which has room for the largest site.
	heartRadius = 34
	// An isle with the most bays has a fjord for each radiusPerFjord metres of its radius.
	radiusPerFjord = 45
)

// isleShape is the geography of one isle.
type isleShape struct {
	*content.Isle
	middle                                       physics.Vec
	coast, detail, pools, channels, fords, holms noise
	fjords                                       []inlet
}

func newIsleShape(isle *content.Isle, middle physics.Vec, random *rand.Rand) *isleShape {
	n := noise(random.Uint64())
	s := &isleShape{
		Isle: isle, middle: middle,
		coast: n.fork(1), detail: n.fork(2), pools: n.fork(3), channels: n.fork(4), fords: n.fork(5), holms: n.fork(6),
	}
	first, count := bearing(random), int(isle.Bays*isle.Radius/radiusPerFjord)
	for i := range count {
		axis := physics.Heading(first + 2*math.Pi*(float64(i)+between(random, 0, 0.5))/float64(count))
		s.fjords = append(s.fjords, inlet{head: axis.Scale(isle.Radius * between(random, 0.42, 0.7)), axis: axis, bends: noise(random.Uint64())})
	}
	return s
}

func (s *isleShape) relief(at physics.Vec) relief {
	p := at.Sub(s.middle)
	out := p.Len() / s.Radius
	if out > 1 {
		return relief{land: s.Radius - p.Len()}
	}
	// The coast is kept off the rim, so that it nowhere follows the circle.
	detail := s.detail.rough(p, 40, 3)
	rough := float64(s.Bays*0.7*s.coast.rough(p, 0.8*s.Radius, 3)) + float64(0.12*detail)
	coast := float64(s.Radius * (0.9 - out + rough - float64(0.4*ramp(out, 0.88, 1.04))))
	for _, fjord := range s.fjords {
		coast = min(coast, fjord.distance(p)+float64(20*detail))
	}
	return relief{land: min(s.Radius-p.Len(), max(min(coast, s.betweenWaters(p)), heartRadius-p.Len()))}
}

// betweenWaters returns roughly how far p is from the pools and channels. Holms have
// no pools, which leaves room for sites, and fords cross the channels.
func (s *isleShape) betweenWaters(p physics.Vec) float64 {
	dry := s.Radius
	if s.Pools > 0 {
		level := 0.55 - float64(0.6*s.Pools) + float64(0.6*ramp(s.holms.smooth(p, 65), 0.04, 0.24))
		dry = float64(24 * (level - s.pools.rough(p, 21, 2)))
	}
	if s.Channels > 0 {
		bank := float64(110*math.Abs(s.channels.rough(p, 130, 2))) - 1 - float64(5*s.Channels)
		dry = min(dry, bank+float64(16*ramp(s.fords.smooth(p, 42), 0, 0.25)))
	}
	return dry
}
