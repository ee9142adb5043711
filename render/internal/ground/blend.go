package ground

import (
	"math"
	"slices"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// blendRadius is how far a biome's colour spreads past its cells, in metres.
	blendRadius = 3
	// channels is the number of biomes that the land shader blends at once.
	channels = 4
)

// blend is the land biomes that meet at a place, and the weight of each. Should
// more meet than there are channels, it keeps the heaviest.
type blend struct {
	count   int
	biomes  [channels]terrain.Biome
	weights [channels]float32
}

// index returns the channel of a biome, or -1.
func (b *blend) index(biome terrain.Biome) int { return slices.Index(b.biomes[:b.count], biome) }

func (b *blend) add(biome terrain.Biome, weight float32) {
	i := b.index(biome)
	switch {
	case i >= 0:
		b.weights[i] += weight
	case b.count < channels:
		b.biomes[b.count], b.weights[b.count] = biome, weight
		b.count++
	default:
		if i = slices.Index(b.weights[:], slices.Min(b.weights[:])); weight > b.weights[i] {
			b.biomes[i], b.weights[i] = biome, weight
		}
	}
}

func (b *blend) addAll(other *blend) {
	for i, biome := range other.biomes[:other.count] {
		b.add(biome, other.weights[i])
	}
}

// sameBiomes reports whether two blends have the same biomes, in any order.
func (b *blend) sameBiomes(other *blend) bool {
	lacking := func(biome terrain.Biome) bool { return b.index(biome) < 0 }
	return b.count == other.count && !slices.ContainsFunc(other.biomes[:other.count], lacking)
}

// shares returns the fraction of b that is in each channel of another blend.
func (b *blend) shares(order *blend) (shares [channels]float32) {
	var total float32
	for i, biome := range b.biomes[:b.count] {
		if channel := order.index(biome); channel >= 0 {
			shares[channel] = b.weights[i]
			total += b.weights[i]
		}
	}
	for i := range shares {
		shares[i] /= max(total, math.SmallestNonzeroFloat32)
	}
	return shares
}

// blendAt returns the land biomes around p. Where there is none it has the fallback.
func blendAt(ground *terrain.Terrain, p physics.Vec, fallback terrain.Biome) (b blend) {
	// Neighbouring cells are nearly always alike, so each run of them is added at once.
	run, runWeight := terrain.Sea, 0.0
	endRun := func() {
		if run != terrain.Sea {
			b.add(run, float32(runWeight))
		}
	}
	left, top := int(math.Round(p.X))-blendRadius, int(math.Round(p.Y))-blendRadius
	for y := top; y < top+2*blendRadius; y++ {
		across := blendRadius - math.Abs(float64(y)+0.5-p.Y)
		for x := left; x < left+2*blendRadius; x++ {
			if biome := ground.Cell(x, y).Biome; biome != run {
				endRun()
				run, runWeight = biome, 0
			}
			runWeight += across * (blendRadius - math.Abs(float64(x)+0.5-p.X))
		}
	}
	if endRun(); b.count == 0 {
		b.add(fallback, 1)
	}
	return b
}
