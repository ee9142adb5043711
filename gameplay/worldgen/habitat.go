package worldgen

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// habitat is the character of one spot. Its measures run from 0 to 1.
type habitat struct {
	biome  terrain.Biome
	wooded float64 // from a glade to the heart of a grove
	stony  float64 // 1 in a rock field
	second float64 // 1 where the biome's second tree and its berries prevail
	beach  float64 // 1 at the waterline
}

func (w *wilderness) habitatAt(at physics.Vec) habitat {
	cell := w.terrain.At(at)
	if cell.Wet() {
		return habitat{biome: terrain.Ocean}
	}
	h := habitat{
		biome:  cell.Biome,
		stony:  ramp(w.noise.fork(stoneNoise).smooth(at, 45), 0.2, 0.38),
		second: ramp(w.noise.fork(kindNoise).smooth(at, 34), 0, 0.3),
		beach:  1 - ramp(inland(cell), 3, 8),
	}
	grove := w.noise.fork(groveNoise).rough(at, 42, 2)
	if cell.Biome == terrain.BlackForest {
		grove += 0.32
	}
	h.wooded = ramp(grove, -0.07, 0.2) * (1 - h.stony) * (1 - h.beach)
	return h
}

// odds is the chance that a patch proposes a prefab, in sizes that stray from 1 by up to variety.
type odds struct {
	prefab          entity.Prefab
	chance, variety float64
}

// flora lists what a habitat holds. The rarest come first, so that a full wood cannot crowd them out.
type flora [9]odds

func (h habitat) flora() flora {
	open := 1 - h.wooded
	edge := 4 * h.wooded * open
	switch h.biome {
	case terrain.Meadows:
		return flora{
			{"LooseFlint", 0.002 + 0.16*h.beach, 0},
			{"RaspberryBush", 0.004 + (0.012+0.06*edge)*h.second, 0},
			{"WildMushroom", 0.002 + 0.025*h.wooded, 0},
			{"Branch", 0.028 + 0.04*h.wooded, 0},
			{"LooseStone", 0.022 + 0.12*h.stony, 0},
			{"Rock", 0.009 + 0.2*h.stony, 0.45},
			{"Birch", (0.03 + 0.5*h.wooded) * h.second, 0.15},
			{"Beech", (0.035 + 0.5*h.wooded) * (1 - h.second), 0.2},
		}
	case terrain.BlackForest:
		return flora{
			{"CopperVein", 0.002 + 0.02*h.stony, 0.1},
			{"LooseFlint", 0.08 * h.beach, 0},
			{"RaspberryBush", 0.02 * open * h.second, 0},
			{"WildMushroom", 0.008 + 0.02*edge, 0},
			{"Branch", 0.014, 0},
			{"LooseStone", 0.006 + 0.07*h.stony, 0},
			{"Rock", 0.01 + 0.18*h.stony, 0.45},
			{"Fir", (0.03 + 0.7*h.wooded) * h.second, 0.2},
			{"Pine", (0.03 + 0.7*h.wooded) * (1 - h.second), 0.2},
		}
	case terrain.Mountains:
		return flora{
			{"SilverVein", 0.003 + 0.02*h.stony, 0.1},
			{"Branch", 0.02 * h.wooded, 0},
			{"LooseStone", 0.015 + 0.08*h.stony, 0},
			{"Rock", 0.025 + 0.2*h.stony, 0.45},
			{"Fir", 0.015 + 0.3*h.wooded, 0.2},
		}
	case terrain.Plains:
		return flora{
			{"ScrapPile", 0.0004 + 0.004*h.stony, 0},
			{"LooseFlint", 0.06 * h.beach, 0},
			{"CloudberryBush", 0.006 + 0.07*h.second*open, 0},
			{"Branch", 0.004 + 0.02*h.wooded, 0},
			{"LooseStone", 0.006 + 0.05*h.stony, 0},
			{"Rock", 0.005 + 0.1*h.stony, 0.45},
			{"Birch", 0.003 + 0.07*h.wooded, 0.15},
		}
	default:
		return flora{}
	}
}

// pick returns what grows here, without its position, or nothing.
func (h habitat) pick(dice *noise) Placement {
	roll := dice.roll()
	for _, o := range h.flora() {
		if roll -= o.chance; roll >= 0 {
			continue
		}
		p := Placement{Prefab: o.prefab}
		if o.variety > 0 {
			p.Size = rounded(1 + o.variety*(2*dice.roll()-1))
		}
		return p
	}
	return Placement{}
}
