package worldgen

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// habitat is the character of one spot. Its measures run from 0 to 1.
type habitat struct {
	wooded float64 // from a glade to the heart of a grove
	stony  float64 // 1 in a rock field
	second float64 // 1 in the second stand
	beach  float64 // 1 at the waterline
}

func (w *wilderness) habitatAt(at physics.Vec, cell terrain.Cell, biome *content.BiomeKind) habitat {
	h := habitat{
		stony:  ramp(w.noise.fork(stoneNoise).smooth(at, 45), 0.2, 0.38),
		second: ramp(w.noise.fork(standNoise).smooth(at, 34), 0, 0.3),
		beach:  1 - ramp(inland(cell), 3, 8),
	}
	grove := w.noise.fork(groveNoise).rough(at, 42, 2) + biome.Wooded
	h.wooded = ramp(grove, -0.07, 0.2) * (1 - h.stony) * (1 - h.beach)
	return h
}

// chance returns the chance that a spot in the habitat proposes a wild thing.
func (h habitat) chance(wild *content.Wild) float64 {
	open := 1 - h.wooded
	added := float64(wild.Glades*open) + float64(wild.Groves*h.wooded) + float64(wild.Edges*4*h.wooded*open) + float64(wild.Rocks*h.stony) + float64(wild.Beaches*h.beach)
	inStand := [...]float64{content.BothStands: 1, content.FirstStand: 1 - h.second, content.SecondStand: h.second}
	return wild.Chance + float64(added*inStand[wild.Stand])
}

// pick returns what grows at a place, without its position, or nothing.
func (w *wilderness) pick(at physics.Vec, random *noise) Placement {
	cell := w.terrain.At(at)
	if cell.Wet() {
		return Placement{}
	}
	biome := w.content.Biome(cell.Biome)
	h, roll := w.habitatAt(at, cell, biome), random.roll()
	for i := range biome.Wilds {
		wild := &biome.Wilds[i]
		if roll -= h.chance(wild); roll >= 0 {
			continue
		}
		p := Placement{Prefab: wild.Thing}
		if wild.Variety > 0 {
			p.Size = rounded(1 + float64(wild.Variety*(2*float64(random.roll())-1)))
		}
		return p
	}
	return Placement{}
}
