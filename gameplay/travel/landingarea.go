package travel

import (
	"iter"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// The layers under which a landing area files what stands on it.
const (
	ownLayer      physics.Layer = 1 << iota // the destination itself
	wallLayer                               // walls, fences, and shut doors and gates
	obstacleLayer                           // all else that is solid
	crowdLayer                              // what a landing keeps apart from if it can

	othersLayers = wallLayer | obstacleLayer
	solidLayers  = ownLayer | othersLayers
)

// The room that a landing leaves, in metres.
const (
	wideClearance   = 0.15 // to solids and water, where there is room
	narrowClearance = 0.01 // and where there is not
	// To an opening, likewise.
	wideMargin   = 0.7
	narrowMargin = 0.1
)

// landingArea is the ground round a destination, as one landing meets it.
type landingArea struct {
	content *content.Registry
	Landing
	patch    *navigate.Patch
	space    *physics.Space
	openings []physics.Shape
	region   *navigate.Region // flooded on first use, which few landings come to
}

func newLandingArea(defs *content.Registry, p *navigate.Patch, l Landing) *landingArea {
	a := &landingArea{content: defs, Landing: l, patch: p, space: physics.NewSpace()}
	var colliders []physics.Collider
	for i := range p.Things {
		thing := &p.Things[i]
		layer := obstacleLayer
		kind := defs.KindOf(thing)
		switch {
		case l.Of != 0 && thing.ID == l.Of:
			layer = ownLayer
		case kind.Barrier():
			layer = wallLayer
		}
		if kind.Portal() {
			a.openings = append(a.openings, Opening(thing, l.Radius))
		}
		colliders = defs.Colliders(colliders[:0], thing)
		for _, collider := range colliders {
			if collider.Layer&physics.Solid != 0 {
				a.space.Insert(physics.Collider{Shape: collider.Shape, Layer: layer})
			}
		}
	}
	return a
}

func (a *landingArea) keepApart(from physics.Vec, radius float64) {
	a.space.Insert(physics.Collider{Shape: physics.Circle(from, radius), Layer: crowdLayer})
}

// ideal reports whether a spot is roomy, and a straight walk from the destination.
func (a *landingArea) ideal(at physics.Vec) bool {
	return a.apart(at) && a.fits(at, wideClearance, wideMargin) && a.straight(at, othersLayers) && a.dryWay(at)
}

// pushClear moves the body off what it brushes at a spot, which finds room
// between the rings, and reports whether it then fits.
func (a *landingArea) pushClear(at physics.Vec) (physics.Vec, bool) {
	if a.space.Touches(physics.Circle(at, max(a.Radius-spotSpacing/2, narrowClearance)), solidLayers) {
		return at, false
	}
	at = a.space.Slide(at, a.Radius+2*narrowClearance, physics.Vec{}, solidLayers)
	return at, a.fits(at, narrowClearance, narrowMargin)
}

func (a *landingArea) fits(at physics.Vec, room, margin float64) bool {
	for _, opening := range a.openings {
		if opening.Distance(at) < margin {
			return false
		}
	}
	return !a.space.Touches(physics.Circle(at, a.Radius+room), solidLayers) && a.patch.Dry(at, a.Radius+room)
}

func (a *landingArea) apart(at physics.Vec) bool {
	return !a.space.Touches(physics.Circle(at, a.Radius+narrowClearance), crowdLayer)
}

// straight reports whether a player could go straight from the destination to
// a spot, past all that is in the given layers.
func (a *landingArea) straight(at physics.Vec, past physics.Layer) bool {
	_, hit := a.space.Sweep(a.At, content.PlayerRadius, at, past)
	return !hit
}

func (a *landingArea) dryWay(at physics.Vec) bool {
	for gone := spotSpacing; gone < at.Dist(a.At); gone += spotSpacing {
		if a.patch.Wet(a.At.Add(at.Sub(a.At).Limit(gone))) {
			return false
		}
	}
	return true
}

// inSight reports whether no wall hides a spot from the destination.
func (a *landingArea) inSight(at physics.Vec) bool {
	_, hidden := a.space.Raycast(a.At, at, wallLayer, 0)
	return !hidden
}

// walkable reports whether a player could walk from the destination to a spot.
func (a *landingArea) walkable(at physics.Vec) bool {
	if a.region == nil {
		a.region = navigate.Flood(a.content, a.patch, navigate.Walker{
			From: a.At, Radius: content.PlayerRadius, Range: farthest, Swims: a.patch.Wet(a.At), Through: a.Of,
		})
	}
	return a.region.Has(at)
}

func (a *landingArea) near() float64 {
	switch {
	case a.kind == byStep:
		return a.reach()
	case a.Of == 0:
		return nearOwner
	}
	return nearThing
}

// spots yields places going outward from the destination, and on each ring
// from the front to arc on either side of it.
func (a *landingArea) spots(within, arc float64) iter.Seq[physics.Vec] {
	const rounding = 1e-6
	front := math.Pi / 2 // south, where the camera sees it
	if a.Front != (physics.Vec{}) {
		front = a.Front.Angle()
	}
	return func(yield func(physics.Vec) bool) {
		for ring := 0.0; ring*ringSpacing <= within+rounding; ring++ {
			distance := max(float64(ring*ringSpacing)-rounding, 0)
			angles, _ := navigate.Ring(distance, spotSpacing, front)
			for angle := range angles {
				if math.Abs(angle-front) > arc+rounding {
					break
				}
				if !yield(a.At.Add(physics.Heading(angle).Scale(distance))) {
					return
				}
			}
		}
	}
}
