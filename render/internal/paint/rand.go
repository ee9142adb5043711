package paint

import (
	"math"

	"hearthbond/physics"
)

// Rand is a stream of numbers that look random and depend on the seed alone, so
// that the variety in a picture needs no memory and is the same for every player.
type Rand uint64

// RandAt returns the generator for a position.
func RandAt(p physics.Vec) Rand {
	r := Rand(math.Float64bits(p.X))
	return Rand(r.next() ^ math.Float64bits(p.Y))
}

// next is SplitMix64.
func (r *Rand) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float returns a number from 0 up to 1.
func (r *Rand) Float() float64 { return float64(r.next()>>11) / (1 << 53) }

// Range returns a number from lo up to hi.
func (r *Rand) Range(lo, hi float64) float64 { return lo + (hi-lo)*r.Float() }

// Pick returns one of the sprites.
func (r *Rand) Pick(sprites []*Sprite) *Sprite { return sprites[r.intN(len(sprites))] }

func (r *Rand) intN(n int) int { return int(r.next() % uint64(n)) }
