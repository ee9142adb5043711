package creature

import (
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// brushedStar is the chance of one star more, for the young of two parents that were brushed.
const brushedStar = 1.0 / 5

// Parent is what an animal hands down.
type Parent struct {
	Stars   entity.Stars
	Genes   entity.Genes
	Brushed bool
}

// Pair is two animals that breed.
type Pair [2]Parent

// Inherit draws the stars and the genes of a young one.
func (p Pair) Inherit(rng *rand.Rand) (entity.Stars, entity.Genes) {
	stars, genes := p[rng.IntN(2)].Stars, entity.Genes{p[0].Genes[rng.IntN(2)], p[1].Genes[rng.IntN(2)]}
	if rng.Float64() < p.betterChance() {
		stars = min(stars+1, entity.MaxStars)
	}
	return stars, genes
}

func (p Pair) betterChance() float64 {
	if p[0].Brushed && p[1].Brushed {
		return brushedStar
	}
	return 0
}

// StarOdds returns the chance that Inherit gives each number of stars.
func (p Pair) StarOdds() (odds [entity.MaxStars + 1]float64) {
	for _, parent := range p {
		odds[min(parent.Stars, entity.MaxStars)] += float64((1 - p.betterChance()) / 2)
		odds[min(min(parent.Stars, entity.MaxStars)+1, entity.MaxStars)] += float64(p.betterChance() / 2)
	}
	return odds
}

// CoatOdds returns the chance that the young one shows each of its kind's coats.
func (p Pair) CoatOdds(coats content.Coats) []float64 {
	if len(coats) == 0 {
		return nil
	}
	odds := make([]float64, len(coats))
	for _, first := range p[0].Genes {
		for _, second := range p[1].Genes {
			odds[coats.Index(coats.Shown(entity.Genes{first, second}))] += 0.25
		}
	}
	return odds
}
