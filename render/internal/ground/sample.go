package ground

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// shoreAt returns the metres from p to the waterline, negative in water. A
// quadratic spline through the cells hides their corners.
func shoreAt(ground *terrain.Terrain, p physics.Vec) float64 {
	x, y := math.Floor(p.X), math.Floor(p.Y)
	var sum float64
	for row, wy := range spline(p.Y - y) {
		for col, wx := range spline(p.X - x) {
			sum += wx * wy * float64(ground.Cell(int(x)+col-1, int(y)+row-1).Shore)
		}
	}
	return sum / terrain.ShoreSteps
}

func spline(t float64) [3]float64 {
	return [3]float64{(1 - t) * (1 - t) / 2, 0.5 + t*(1-t), t * t / 2}
}

// pathAt returns the metres from p to the middle of the nearest path worn by
// game, with a sign for its side, and how far that path reaches to each side.
// Paths follow a contour of one slow field, and peter out with another.
func pathAt(p physics.Vec) (offset, width float64) {
	const step, gentlest = 0.1, 0.01
	field := func(x, y float64) float64 {
		return math.Sin(0.061*x+1.7*math.Sin(0.043*y)) + math.Sin(0.083*y+1.3*math.Sin(0.057*x)+2)
	}
	here := field(p.X, p.Y)
	slope := math.Hypot(field(p.X+step, p.Y)-here, field(p.X, p.Y+step)-here) / step
	meander := 1.1 * math.Sin(0.31*p.X+0.13*p.Y) * math.Cos(0.27*p.Y-0.11*p.X)
	return here/max(slope, gentlest) + meander, min(0.4+1.2*math.Sin(0.05*p.X-0.037*p.Y+2*math.Sin(0.021*p.X)), 0.7)
}
