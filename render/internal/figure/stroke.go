package figure

import (
	"math"

	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// strokeProfile is a cut through a disc with a soft edge, which keeps a stroke smooth at any angle.
var strokeProfile = shadow.Column(0.5, 0, 1)

// Stroke draws a straight line of a width.
func Stroke(to *paint.Batch, from, end physics.Vec, width float64, material paint.Material) {
	aside := end.Sub(from).Unit().Perp().Scale(width / 2)
	to.DrawQuad(&strokeProfile, [4]physics.Vec{from.Sub(aside), end.Sub(aside), from.Add(aside), end.Add(aside)}, material)
}

// Arc is a band along a part of a circle.
type Arc struct {
	Centre physics.Vec
	// Radius is that of its outer edge.
	Radius   float64
	From, To float64
	Width    float64
	// Tapered makes it a crescent, widest near To.
	Tapered bool
}

// Circle returns a whole ring.
func Circle(centre physics.Vec, radius, width float64) Arc {
	return Arc{Centre: centre, Radius: radius, To: 2 * math.Pi, Width: width}
}

// Draw adds the arc to a batch.
func (a Arc) Draw(to *paint.Batch, material paint.Material) {
	const step = 0.13 // radians
	edge := func(t float64) (outer, inner physics.Vec) {
		heading, width := physics.Heading(a.From+(a.To-a.From)*t), a.Width
		if a.Tapered {
			width *= math.Sin(math.Pi * t * t)
		}
		return a.Centre.Add(heading.Scale(a.Radius)), a.Centre.Add(heading.Scale(a.Radius - width))
	}
	count := 4 + int(math.Abs(a.To-a.From)/step)
	outer, inner := edge(0)
	for i := range count {
		nextOuter, nextInner := edge(float64(i+1) / float64(count))
		to.DrawQuad(&strokeProfile, [4]physics.Vec{outer, nextOuter, inner, nextInner}, material)
		outer, inner = nextOuter, nextInner
	}
}
