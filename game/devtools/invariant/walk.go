package invariant

import (
	"image"
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

const (
	// walkStep is the side of a walk's grid, and walkRadius a little less than a player's, in metres.
	walkStep   = 0.5
	walkRadius = 0.35
	walkSide   = int(terrain.FloorSize / walkStep)
)

// walk is the ground of one floor that a player gets to, who has no animal and fetches no key.
type walk struct {
	space   *physics.Space
	corner  physics.Vec
	reached [walkSide][walkSide]bool
}

func walkFrom(w *world.World, start physics.Vec) *walk {
	found := &walk{space: w.Land().Space, corner: terrain.LayerOf(start).Bounds().Min}
	var tried [walkSide][walkSide]bool
	for pending := []image.Point{found.pointAt(start)}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !p.In(image.Rect(0, 0, walkSide, walkSide)) || tried[p.Y][p.X] {
			continue
		}
		tried[p.Y][p.X] = true
		if passable(w, found.placeOf(p)) {
			found.reached[p.Y][p.X] = true
			pending = append(pending, p.Add(image.Pt(1, 0)), p.Add(image.Pt(-1, 0)), p.Add(image.Pt(0, 1)), p.Add(image.Pt(0, -1)))
		}
	}
	return found
}

func passable(w *world.World, at physics.Vec) bool {
	for solid := range w.Land().Space.Overlapping(physics.Circle(at, walkRadius), physics.Solid) {
		thing, _ := w.Thing(entity.ID(solid.Owner))
		if lock := w.Content().KindOf(&thing).Lock; lock == nil || lock.OpensTo != content.ByHand && !thing.Lit {
			return false
		}
	}
	return true
}

func (w *walk) pointAt(at physics.Vec) image.Point {
	steps := at.Sub(w.corner).Scale(1 / walkStep)
	return image.Pt(int(math.Round(steps.X)), int(math.Round(steps.Y)))
}

func (w *walk) placeOf(p image.Point) physics.Vec {
	return w.corner.Add(physics.V(float64(p.X), float64(p.Y)).Scale(walkStep))
}

// comesTo reports whether the walk passes within reach of a place, with no wall between. A small animal may be in a nook that no player fits.
func (w *walk) comesTo(at physics.Vec) bool {
	const reach = 4 // steps
	middle := w.pointAt(at)
	for y := max(middle.Y-reach, 0); y <= min(middle.Y+reach, walkSide-1); y++ {
		for x := max(middle.X-reach, 0); x <= min(middle.X+reach, walkSide-1); x++ {
			if !w.reached[y][x] {
				continue
			}
			if _, hidden := w.space.Raycast(w.placeOf(image.Pt(x, y)), at, physics.Wall, 0); !hidden {
				return true
			}
		}
	}
	return false
}
