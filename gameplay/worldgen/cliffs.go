package worldgen

import (
	"math"

	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Each block of the Mountains may hold one ridge: an open arc of cliffs that
// keeps a margin from the block's edges, so there is always a way around it.
const (
	blockSize   = terrain.ZoneSize / 2
	cliffMargin = largestWild + passage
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
// so that the ridges of one mountainside run together.
func (w *wilderness) ridge(block physics.Rect) []Placement {
	dice := w.noise.fork(cliffNoise).cell(int(block.Min.X), int(block.Min.Y))
	start := block.Min.Add(physics.V(lerp(0.2, 0.8, dice.roll()), lerp(0.2, 0.8, dice.roll())).Scale(blockSize))
	first := cliffAt(start, 1.25)
	if dice.roll() > ridgeChance || !w.holdsCliff(block, first) {
		return nil
	}
	course := math.Pi * w.noise.fork(ridgeNoise).smooth(start, 140)
	ridge := []Placement{first}
	for _, heading := range [...]float64{course, course + math.Pi} {
		last := first
		for range maxRidge / 2 {
			heading += lerp(-0.35, 0.35, dice.roll())
			next := cliffAt(last.At, last.Size*lerp(0.78, 1.05, dice.roll()))
			next.At = snapped(last.At.Add(physics.Heading(heading).Scale(last.outline(w.content).Radius + next.outline(w.content).Radius + cliffJoint)))
			if !w.holdsCliff(block, next) {
				break
			}
			ridge, last = append(ridge, next), next
		}
	}
	return ridge
}

func cliffAt(at physics.Vec, size float64) Placement {
	return Placement{Prefab: "Cliff", At: snapped(at), Size: rounded(size)}
}

func (w *wilderness) holdsCliff(block physics.Rect, cliff Placement) bool {
	room, cell := cliff.outline(w.content).Radius+cliffMargin, w.terrain.At(cliff.At)
	return cell.Biome == terrain.Mountains && inland(cell) > room && block.Grow(-room).Contains(cliff.At) && w.open(cliff.At, room)
}
