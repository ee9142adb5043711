package overlay

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/physics"
	"hearthbond/scenes/internal/ui"
)

// lineBatch collects lines and symbols, in pixels, and draws them in one call.
type lineBatch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	// weight is the number of pixels in a line of width one.
	weight float64
}

// quad adds the rectangle that reaches along and across from middle, filled
// with a symbol.
func (b *lineBatch) quad(middle, along, across physics.Vec, s symbol, colour ui.Colour) {
	first, src := uint32(len(b.vertices)), s.source()
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
	opacity := float32(colour.Opacity)
	channel := func(shift uint32) float32 { return float32(colour.RGB>>shift&0xff) / 0xff }
	for i := range 4 {
		x, y := float64(i%2), float64(i/2)
		at := middle.Add(along.Scale(2*x - 1)).Add(across.Scale(2*y - 1))
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y),
			SrcX: float32(src.Min.X + x*(src.Max.X-src.Min.X)), SrcY: float32(src.Min.Y + y*(src.Max.Y-src.Min.Y)),
			ColorR: channel(16), ColorG: channel(8), ColorB: channel(0), ColorA: opacity,
		})
	}
}

func (b *lineBatch) symbol(at physics.Vec, size float64, s symbol, colour ui.Colour) {
	b.quad(at, physics.V(size/2, 0), physics.V(0, size/2), s, colour)
}

// line has a dark edge, so that it shows on any ground.
func (b *lineBatch) line(from, to physics.Vec, width float64, colour ui.Colour) {
	along := to.Sub(from).Scale(0.5)
	b.quad(from.Add(along), along, along.Unit().Perp().Scale(width*b.weight), stroke, colour)
}

// circle draws every dash-th piece of a circle, so all of it for 1.
func (b *lineBatch) circle(centre physics.Vec, radius, width float64, dash int, colour ui.Colour) {
	pieces := 2 * int(min(max(radius/(3*b.weight), 8), 64))
	turn, arm := physics.Heading(2*math.Pi/float64(pieces)), physics.V(radius, 0)
	for i := range pieces {
		next := physics.V(arm.X*turn.X-arm.Y*turn.Y, arm.X*turn.Y+arm.Y*turn.X)
		if i%dash == 0 {
			b.line(centre.Add(arm), centre.Add(next), width, colour)
		}
		arm = next
	}
}

// fill covers a disc with level strips, which is smooth enough for a faint tint.
func (b *lineBatch) fill(centre physics.Vec, radius float64, colour ui.Colour) {
	const strip = 2 // pixels
	for y := math.Ceil(centre.Y-radius) + strip/2; y < centre.Y+radius; y += strip {
		half := math.Sqrt(radius*radius - (y-centre.Y)*(y-centre.Y))
		b.quad(physics.V(centre.X, y), physics.V(half, 0), physics.V(0, strip/2), solid, colour)
	}
}

func (b *lineBatch) outline(shape physics.Shape, width float64, colour ui.Colour) {
	if shape.Half == (physics.Vec{}) {
		b.circle(shape.Center, shape.Radius, width, 1, colour)
		return
	}
	along, across := shape.Axis.Scale(shape.Half.X), shape.Axis.Perp().Scale(shape.Half.Y)
	for _, side := range [...][2]physics.Vec{{along, across}, {along, across.Scale(-1)}, {across, along}, {across, along.Scale(-1)}} {
		middle := shape.Center.Add(side[1])
		b.line(middle.Sub(side[0]), middle.Add(side[0]), width, colour)
	}
}

func (b *lineBatch) arrow(from, to physics.Vec, width float64, colour ui.Colour) {
	forward := to.Sub(from).Unit().Scale(3.5 * width * b.weight)
	b.line(from, to.Sub(forward), width, colour)
	b.quad(to.Sub(forward.Scale(0.7)), forward.Perp(), forward.Scale(-1), triangle, colour)
}

func (b *lineBatch) clear() { b.vertices, b.indices = b.vertices[:0], b.indices[:0] }

func (b *lineBatch) flush(dst *ebiten.Image) {
	dst.DrawTriangles32(b.vertices, b.indices, symbolAtlas(), &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	b.clear()
}
