package figure

import (
	"cmp"
	"slices"
	"strings"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// aspect is the side of a creature that the player sees.
type aspect uint8

const (
	fromSide aspect = iota // it faces east, or is mirrored
	fromFront
	fromBehind
)

// prefixes begin the names of the parts of each aspect.
var prefixes = [...]string{fromSide: "", fromFront: "front-", fromBehind: "back-"}

// rig is the cut-out parts of one aspect of a creature, from far to near. Its
// lengths are those of the drawing, which is shown at scale.
type rig struct {
	parts  []*paint.Sprite
	aspect aspect
	scale  float64
	bounds physics.Rect
	// body is its trunk, and saddle where a rider sits.
	body   *paint.Sprite
	saddle physics.Vec
	// flies is set if it has a pair of wings, and shoots if it has a bow.
	flies, shoots bool
}

// rigOf returns an aspect of a creature, and whether it is drawn from a rig at all. Each star makes it larger.
func (d *DrawList) rigOf(animal *entity.Profile, seen aspect) (rig, bool) {
	const perStar = 0.06
	kind := d.Content.Creature(animal.Prefab)
	if kind == nil || !kind.Look.Plan.Jointed() {
		return rig{}, false
	}
	size, _ := quirks(kind, animal.ID)
	size += perStar * float64(min(animal.Stars, entity.MaxStars))
	return newRig(d.Atlas.Sprites(kind.Look.Drawing), seen, kind.Look.Scale*size), true
}

// newRig measures an aspect of a drawing, or its side if it lacks that one. With no saddle, a rider sits on top of the body.
func newRig(drawing []*paint.Sprite, seen aspect, scale float64) rig {
	r := rig{parts: partsOf(drawing, seen), aspect: seen, scale: scale}
	for _, part := range r.parts {
		r.bounds.Min = physics.V(min(r.bounds.Min.X, part.Bounds.Min.X), min(r.bounds.Min.Y, part.Bounds.Min.Y))
		r.bounds.Max = physics.V(max(r.bounds.Max.X, part.Bounds.Max.X), max(r.bounds.Max.Y, part.Bounds.Max.Y))
		switch joint := r.joint(part); {
		case joint == "saddle":
			r.saddle = part.Pivot
		case joint == "wing-near":
			r.flies = true
		case joint == "bow":
			r.shoots = true
		case joint == "body" || len(drawing) == 1:
			r.body, r.saddle = part, cmp.Or(r.saddle, physics.V(0, part.Bounds.Min.Y*0.9))
		}
	}
	if r.body == nil && seen != fromSide {
		return newRig(drawing, fromSide, scale)
	}
	return r
}

// partsOf returns the parts of one aspect, which lie together in a drawing.
func partsOf(drawing []*paint.Sprite, seen aspect) []*paint.Sprite {
	for len(drawing) > 0 && aspectOf(drawing[0]) != seen {
		drawing = drawing[1:]
	}
	if end := slices.IndexFunc(drawing, func(part *paint.Sprite) bool { return aspectOf(part) != seen }); end >= 0 {
		return drawing[:end]
	}
	return drawing
}

func aspectOf(part *paint.Sprite) aspect {
	switch {
	case strings.HasPrefix(part.Name, prefixes[fromFront]):
		return fromFront
	case strings.HasPrefix(part.Name, prefixes[fromBehind]):
		return fromBehind
	}
	return fromSide
}

// joint returns a part's name without that of its aspect.
func (r *rig) joint(part *paint.Sprite) string {
	return strings.TrimPrefix(part.Name, prefixes[r.aspect])
}

func (r *rig) height() float64 { return -r.bounds.Min.Y }

// length returns the width of its trunk as it is seen.
func (r *rig) length() float64 {
	if r.body == nil {
		return 0
	}
	return r.body.Size().X
}

// bob returns how far the stride lifts the body.
func (r *rig) bob(g Animation) float64 { return g.bounce() * 0.03 * min(r.height(), 2) }
