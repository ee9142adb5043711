package overlay

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/physics"
)

// symbol is a small white shape with a dark edge. Each meaning has its own
// shape, so that colour is never the only cue.
type symbol int

const (
	dot symbol = iota
	cross
	diamond
	triangle
	ring
	square
	house
	arch
	paw
	plus
	stroke // a slice of a line
	solid
	symbolCount
)

// symbolSize is the side of a symbol's picture, in pixels.
const symbolSize = 24

// distance returns how far a point of the square from -1 to 1 lies outside the symbol.
func (s symbol) distance(p physics.Vec) float64 {
	x, y := math.Abs(p.X), math.Abs(p.Y)
	switch s {
	case dot:
		return p.Len() - 0.68
	case cross:
		return max(math.Abs(x-y)/math.Sqrt2-0.2, (x+y)/math.Sqrt2-0.85)
	case diamond:
		return (x + y - 0.78) / math.Sqrt2
	case triangle:
		return max(p.Y-0.6, x*0.88-p.Y*0.47-0.36)
	case ring:
		return math.Abs(p.Len()-0.52) - 0.18
	case square:
		return max(x, y) - 0.42
	case house:
		return max(p.Y-0.65, x-0.62, (x-p.Y-0.75)/math.Sqrt2)
	case arch:
		return max(p.Y-0.7, math.Abs(physics.V(x, min(p.Y+0.1, 0)).Len()-0.45)-0.19)
	case paw:
		toe := min(physics.V(x-0.55, p.Y+0.1).Len(), physics.V(x-0.23, p.Y+0.52).Len()) - 0.2
		return min(toe, physics.V(x, p.Y-0.33).Len()-0.38)
	case plus:
		return max(min(x, y)-0.22, max(x, y)-0.72)
	case stroke:
		return y - 0.5
	default:
		return -1
	}
}

func (s symbol) source() physics.Rect {
	cell := physics.Rect{Min: physics.V(float64(s)*symbolSize, 0), Max: physics.V(float64(s+1)*symbolSize, symbolSize)}
	// These two are stretched, so they keep away from their neighbours' pixels.
	switch s {
	case stroke:
		cell.Min.X, cell.Max.X = cell.Min.X+2, cell.Max.X-2
	case solid:
		cell = cell.Grow(-2)
	}
	return cell
}

var symbolAtlas = sync.OnceValue(func() *ebiten.Image {
	const edge, soft = 0.3, 0.2
	sheet := image.NewRGBA(image.Rect(0, 0, int(symbolCount)*symbolSize, symbolSize))
	cover := func(distance float64) float64 { return min(max(0.5-distance/soft, 0), 1) }
	for y := range symbolSize {
		for x := range sheet.Rect.Dx() {
			distance := symbol(x / symbolSize).distance(physics.V(float64(x%symbolSize)+0.5, float64(y)+0.5).Scale(2.0 / symbolSize).Sub(physics.V(1, 1)))
			white := cover(distance)
			level := uint8(255 * white)
			sheet.SetRGBA(x, y, color.RGBA{level, level, level, uint8(255 * max(white, 0.55*cover(distance-edge)))})
		}
	}
	return ebiten.NewImageFromImage(sheet)
})
