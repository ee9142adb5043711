package worldgen

import (
	"math"

	"hearthbond/physics"
)

// noise is a seeded source of values that depend only on where they are asked for.
type noise uint64

// fork returns an unrelated noise for each key.
func (n noise) fork(key uint64) noise {
	h := uint64(n) + (key+1)*0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return noise(h ^ h>>31)
}

// cell returns an unrelated noise for each point of a grid.
func (n noise) cell(x, y int) noise { return n.fork(uint64(uint32(x))<<32 | uint64(uint32(y))) }

// roll returns an evenly spread value in [0, 1), and moves n on to the next.
func (n *noise) roll() float64 {
	*n = n.fork(0)
	return float64(*n>>11) / (1 << 53)
}

// smooth returns gradient noise with hills about size metres apart. It lies
// within ±1, and mostly within ±0.5.
func (n noise) smooth(p physics.Vec, size float64) float64 {
	// Each noise has its own offset, or all would be zero at the origin.
	x, y := p.X/size+float64(float64(uint8(n))/256), p.Y/size+float64(float64(uint8(n>>8))/256)
	west, north := math.Floor(x), math.Floor(y)
	col, row, x, y := int(west), int(north), x-west, y-north
	return lerp(
		lerp(n.cell(col, row).slope(x, y), n.cell(col+1, row).slope(x-1, y), ease(x)),
		lerp(n.cell(col, row+1).slope(x, y-1), n.cell(col+1, row+1).slope(x-1, y-1), ease(x)),
		ease(y))
}

// rough returns smooth noise with finer and fainter octaves laid over it.
func (n noise) rough(p physics.Vec, size float64, octaves int) (sum float64) {
	for weight := 1.0; octaves > 0; octaves-- {
		sum += float64(weight * n.smooth(p, size))
		n, size, weight = n.fork(0), size*0.47, weight*0.5
	}
	return sum
}

// slope returns the height at x, y of a plane through the origin that n tilts.
func (n noise) slope(x, y float64) float64 {
	return float64(physics.V(float64(int16(n)), float64(int16(n>>16))).Dot(physics.V(x, y)) / -math.MinInt16)
}

func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }
func ease(t float64) float64       { return float64(t * t * (3 - 2*t)) }

// ramp rises smoothly from 0 to 1 as x goes from lo to hi.
func ramp(x, lo, hi float64) float64 { return ease(min(max((float64(x)-lo)/(hi-lo), 0), 1)) }
