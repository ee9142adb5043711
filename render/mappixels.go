package render

import (
	"cmp"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const (
	// fogSize has one more row and column than the explored squares, for their corners.
	fogSize      = 2*terrain.Extent/terrain.ExploredScale + 1
	biomeNumbers = math.MaxUint8 + 1
)

// landPixels turns an overview into smooth fields, whose contours the shader draws
// sharply at any zoom: land, nearness to land, and the share that the commonest biome
// around has of the land. The fourth channel is that biome's number.
func landPixels(overview *terrain.Overview) []byte {
	const pixel, row = 4, 4 * terrain.OverviewSize
	pixels := make([]byte, pixel*len(overview))
	for i, biome := range overview {
		if biome != terrain.Sea {
			pixels[pixel*i], pixels[pixel*i+1] = 0xff, 0xff
		}
		commonest, share := commonestAround(overview, i%terrain.OverviewSize, i/terrain.OverviewSize)
		pixels[pixel*i+2], pixels[pixel*i+3] = share, byte(commonest)
	}
	spare := make([]byte, len(pixels))
	for channel, radius := range [...]int{1, 5} {
		blur(spare[channel:], pixels[channel:], pixel, row, radius)
		blur(pixels[channel:], spare[channel:], row, pixel, radius)
	}
	return pixels
}

// commonestAround returns the land biome that most of nine squares have, and its share
// of their land. That is never less than half of 255, so that the square shows it.
func commonestAround(overview *terrain.Overview, col, row int) (commonest terrain.Biome, share byte) {
	var counts [biomeNumbers]uint8
	land := 0
	for y := max(row-1, 0); y <= min(row+1, terrain.OverviewSize-1); y++ {
		for x := max(col-1, 0); x <= min(col+1, terrain.OverviewSize-1); x++ {
			if biome := overview[y*terrain.OverviewSize+x]; biome != terrain.Sea {
				land++
				if counts[biome]++; counts[biome] > counts[commonest] {
					commonest = biome
				}
			}
		}
	}
	return commonest, byte(max(0xff*int(counts[commonest])/max(land, 1), 0x88))
}

// blur averages each value of an overview-sized grid with those within radius along
// one axis. The strides are to the next value on that axis and to the next line.
func blur(dst, src []byte, along, across, radius int) {
	for line := range terrain.OverviewSize {
		value := func(i int) int { return int(src[line*across+min(max(i, 0), terrain.OverviewSize-1)*along]) }
		sum := 0
		for i := -radius; i <= radius; i++ {
			sum += value(i)
		}
		for i := range terrain.OverviewSize {
			dst[line*across+i*along] = byte(sum / (2*radius + 1))
			sum += value(i+radius+1) - value(i-radius)
		}
	}
}

// colourPixels has the colour of each number that a biome can have, and under that the colour of its shore.
func colourPixels(defs *content.Registry) []byte {
	const sand = 0xdcca96
	var land, shores []byte
	for number := range biomeNumbers {
		kind, shore := defs.Biome(terrain.Biome(number)), entity.Tint(sand)
		if kind.Ground != nil {
			shore = cmp.Or(kind.Ground.Shore, shore)
		}
		land, shores = appendPixel(land, mapColour(kind)), appendPixel(shores, shore)
	}
	return append(land, shores...)
}

func appendPixel(pixels []byte, colour entity.Tint) []byte {
	r, g, b := colour.RGB()
	return append(pixels, r, g, b, 0xff)
}

func mapColour(kind *content.BiomeKind) entity.Tint {
	if kind.Ground == nil {
		return kind.Map.Colour
	}
	return cmp.Or(kind.Map.Colour, kind.Ground.Colour)
}

// fogPixels has a pixel for each corner of the explored squares. Its channels say which
// of the four squares round it have been seen, so that the shader reads them at once.
func fogPixels(explored *terrain.Explored) []byte {
	pixels := make([]byte, 4*fogSize*fogSize)
	for i := range pixels {
		corner, channel := i/4, i%4
		square := physics.V(float64(corner%fogSize+channel%2)-0.5, float64(corner/fogSize+channel/2)-0.5)
		if explored.Has(square.Scale(terrain.ExploredScale).Add(terrain.Surface.Bounds().Min)) {
			pixels[i] = 0xff
		}
	}
	return pixels
}
