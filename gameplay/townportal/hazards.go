package townportal

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// The layers under which hazards are filed.
const (
	solidHazard physics.Layer = 1 << iota
	wallHazard                // as solid, and hides what is behind it too
	waterHazard
	crowdHazard
	anyHazard = solidHazard | wallHazard | waterHazard | crowdHazard
)

// hazards is an index of all that a door's disc may not touch.
type hazards struct {
	space    *physics.Space
	wet      bool
	gathered []physics.Collider
}

func hazardsOf(defs *content.Registry, p *navigate.Patch) *hazards {
	h := &hazards{space: physics.NewSpace()}
	add := func(shape physics.Shape, as physics.Layer) { h.space.Insert(physics.Collider{Shape: shape, Layer: as}) }
	for _, collider := range p.Colliders(defs) {
		if collider.Layer == physics.Wall {
			add(collider.Shape, wallHazard)
		} else if collider.Layer&physics.Solid != 0 {
			add(collider.Shape, solidHazard)
		}
	}
	for _, strip := range p.Water() {
		add(strip, waterHazard)
		h.wet = true
	}
	for _, body := range p.Bodies {
		add(physics.Circle(body.At, body.Radius), crowdHazard)
	}
	for i := range p.Things {
		switch thing := &p.Things[i]; {
		case defs.KindOf(thing).Portal():
			add(physics.Circle(thing.At, content.PortalDisc), crowdHazard)
		case defs.KindOf(thing).Stairs != nil: // they may be walked on, but a door on them would send home whoever came to take them
			add(defs.Outline(thing), solidHazard)
		}
	}
	return h
}

// room is how far a disc sinks into each kind of hazard, as a negative length,
// or zero where it touches none.
type room struct{ solid, water, crowd float64 }

func (r room) least() float64 { return min(r.solid, r.water, r.crowd) }

func (r room) verdict(walkable bool) Verdict {
	switch {
	case r.solid < -rounding:
		return SpotSolid
	case r.water < -rounding:
		return SpotWet
	case !walkable:
		return SpotUnreachable
	case r.crowd < -rounding:
		return SpotOccupied
	default:
		return SpotClear
	}
}

func (h *hazards) roomAt(spot physics.Vec) room {
	h.gather(spot, content.PortalDisc)
	return h.roomAmongGathered(spot)
}

// wallBetween reports whether a disc meets a wall on its straight way between two places.
func (h *hazards) wallBetween(from, to physics.Vec, radius float64) bool {
	_, hit := h.space.Sweep(from, radius, to, wallHazard)
	return hit
}

// gather picks out the hazards within radius of a place.
func (h *hazards) gather(at physics.Vec, radius float64) {
	h.gathered = h.space.Overlap(physics.Circle(at, radius), anyHazard, h.gathered[:0])
}

func (h *hazards) roomAmongGathered(spot physics.Vec) (r room) {
	for i := range h.gathered {
		hazard := &h.gathered[i]
		spare := hazard.Shape.Distance(spot) - content.PortalDisc
		switch hazard.Layer {
		case solidHazard, wallHazard:
			r.solid = min(r.solid, spare)
		case waterHazard:
			r.water = min(r.water, spare)
		default:
			r.crowd = min(r.crowd, spare)
		}
	}
	return r
}
