package paint

import (
	"math"

	"hearthbond/physics"
)

// Dice is a stream of numbers that look random and depend on the seed alone, so
// that the variety in a picture needs no memory and is the same for every player.
type Dice uint64

// DiceAt returns the dice of a place.
func DiceAt(p physics.Vec) Dice {
	d := Dice(math.Float64bits(p.X))
	return Dice(d.next() ^ math.Float64bits(p.Y))
}

// next is SplitMix64.
func (d *Dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Roll returns a number from 0 up to 1.
func (d *Dice) Roll() float64 { return float64(d.next()>>11) / (1 << 53) }

// Between returns a number from lo up to hi.
func (d *Dice) Between(lo, hi float64) float64 { return lo + (hi-lo)*d.Roll() }

// Pick returns one of the sprites.
func (d *Dice) Pick(sprites []*Sprite) *Sprite { return sprites[d.next()%uint64(len(sprites))] }
