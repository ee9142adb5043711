package terrain

import (
	"math"
	"slices"
)

// BiomeID names a kind of land, as a pack defines it.
type BiomeID string

// Biome is a kind of land, by its number in a [Palette]. In a running game that is
// the registry's, followed by the biomes whose packs have gone.
type Biome uint8

// Sea is the number of the open sea in every palette.
const Sea Biome = 0

// Palette names the biome that each number stands for.
type Palette []BiomeID

// UsedBy returns the part of the palette that some ground needs. The other entries are blank.
func (p Palette) UsedBy(ground *Ground) Palette {
	used, length := make(Palette, len(p)), 0
	for _, cell := range ground {
		if number := int(cell.Biome); number < len(p) {
			used[number], length = p[number], max(length, number+1)
		}
	}
	return used[:length]
}

// Import returns ground that was numbered by another palette, as this one numbers it.
// The palette gains the biomes that it lacks, so that none is lost. A number that
// stands for nothing becomes the sea.
func (p *Palette) Import(ground *Ground, from Palette) *Ground {
	if ground == nil {
		return nil
	}
	var numbers [math.MaxUint8 + 1]Biome
	for old, id := range from[:min(len(from), len(numbers))] {
		if id != "" && !slices.Contains(*p, id) && len(*p) < len(numbers) {
			*p = append(*p, id)
		}
		numbers[old] = Biome(max(slices.Index(*p, id), 0))
	}
	imported := *ground
	for i, cell := range imported {
		imported[i].Biome = numbers[cell.Biome]
	}
	return &imported
}
