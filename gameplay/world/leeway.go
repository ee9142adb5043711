package world

import (
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// clearance is a disc of open, dry ground, in which a creature's middle can go
// anywhere without a look at the land. Most strides stay within one, and the
// land of thousands of creatures is too large for the processor's cache.
//
// It changes no outcome, so it is not saved. The zero leeway holds nothing.
type clearance terrain.Area

func (l clearance) holds(p physics.Vec) bool { return l.At.DistSq(p) < l.Radius*l.Radius }

// leewayRadii are tried in turn, in metres.
var leewayRadii = [...]float64{2, 0.6}

// wellInland is a distance from the shore, in metres, that no leeway spans.
const wellInland = 8

// findLeeway gives a creature a new leeway once it nears the edge of the old.
func (w *World) findLeeway(b *beast) {
	const margin = 0.3
	if b.At.Dist(b.leeway.At) < b.leeway.Radius-margin {
		return
	}
	b.leeway = clearance{}
	if w.land.Terrain.At(b.At).Shore < wellInland*terrain.ShoreSteps {
		return
	}
	for _, radius := range leewayRadii {
		if !w.land.Space.Touches(physics.Circle(b.At, radius+b.kind.Radius+margin), physics.Solid) {
			b.leeway = clearance{b.At, radius}
			return
		}
	}
}

// forgetLeeway must follow whatever may make some ground solid or wet.
func (w *World) forgetLeeway(ground physics.Rect) {
	for id := range terrain.ZonesIn(ground.Grow(2*leewayRadii[0] + widestBody)) {
		for _, b := range w.zones[id].creatures {
			b.leeway = clearance{}
		}
	}
}
