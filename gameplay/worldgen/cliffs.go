package worldgen

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Each block of a biome with cliffs may hold one ridge: an open arc of cliffs that
// keeps a margin from the block's edges, so there is always a way around it.
const (
	blockSize   = terrain.ZoneSize / 2
	cliffMargin = content.MaxWildRadius + passage
	ridgeChance = 0.9
	maxRidge    = 9   // cliffs
	cliffJoint  = 0.1 // metres between neighbours: more than snapping can close
)

func (w *wilderness) cliffs() (cliffs []Placement) {
	for y := w.zone.Min.Y; y < w.zone.Max.Y; y += blockSize {
		for x := w.zone.Min.X; x < w.zone.Max.X; x += blockSize {
			cliffs = append(cliffs, w.ridge(physics.Rect{Min: physics.V(x, y), Max: physics.V(x+blockSize, y+blockSize)})...)
		}
	}
	return cliffs
}

// ridge grows both ways from a point in block. Its course follows a slow noise,
// so that the ridges of one slope run together.
func (w *wilderness) ridge(block physics.Rect) []Placement {
	random := w.noise.fork(cliffNoise).cell(int(block.Min.X), int(block.Min.Y))
	start := block.Min.Add(physics.V(lerp(0.2, 0.8, random.roll()), lerp(0.2, 0.8, random.roll())).Scale(blockSize))
	first := cliffAt(w.cliffsAt(snapped(start)), start, 1.25)
	if first.Prefab == "" || random.roll() > ridgeChance || !w.holdsCliff(block, first) {
		return nil
	}
	course := float64(math.Pi * w.noise.fork(ridgeNoise).smooth(start, 140))
	ridge := []Placement{first}
	for _, heading := range [...]float64{course, course + math.Pi} {
		last := first
		for range maxRidge / 2 {
			heading += lerp(-0.35, 0.35, random.roll())
			next := cliffAt(first.Prefab, last.At, last.Size*lerp(0.78, 1.05, random.roll()))
			next.At = snapped(last.At.Add(physics.Heading(heading).Scale(last.outline(w.content).Radius + next.outline(w.content).Radius + cliffJoint)))
			if !w.holdsCliff(block, next) {
				break
			}
			ridge, last = append(ridge, next), next
		}
	}
	return ridge
}

func cliffAt(prefab entity.Prefab, at physics.Vec, size float64) Placement {
	return Placement{Prefab: prefab, At: snapped(at), Size: rounded(size)}
}

// cliffsAt returns what the ridges at a place are made of, if there are any.
func (w *wilderness) cliffsAt(at physics.Vec) entity.Prefab {
	return w.content.Biome(w.terrain.At(at).Biome).Cliffs
}

func (w *wilderness) holdsCliff(block physics.Rect, cliff Placement) bool {
	room, cell := cliff.outline(w.content).Radius+cliffMargin, w.terrain.At(cliff.At)
	return w.cliffsAt(cliff.At) == cliff.Prefab && inland(cell) > room && block.Grow(-room).Contains(cliff.At) && w.open(cliff.At, room)
}
