package creature

import (
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// The chances that a wild animal has stars.
const (
	wildOneStar  = 1.0 / 10
	wildTwoStars = 1.0 / 50
)

// WildStars draws the stars of a creature that is born in the wild. Only one that can be tamed has any.
func WildStars(kind *content.CreatureKind, rng *rand.Rand) entity.Stars {
	switch roll := rng.Float64(); {
	case kind.Tameable == nil:
		return 0
	case roll < wildTwoStars:
		return 2
	case roll < wildTwoStars+wildOneStar:
		return 1
	}
	return 0
}

// WildGenes draws the genes of a creature that is born in the wild. It may carry a
// coat that only breeding brings out, but then the common one hides it.
func WildGenes(coats content.Coats, rng *rand.Rand) entity.Genes {
	if len(coats) == 0 {
		return entity.Genes{}
	}
	genes := entity.Genes{wildGene(coats, rng), wildGene(coats, rng)}
	if shown := coats.Find(coats.Shown(genes)); shown.Bred {
		return entity.Genes{coats[0].ID, shown.ID}
	}
	return genes
}

func wildGene(coats content.Coats, rng *rand.Rand) entity.Coat {
	total := 0
	for _, coat := range coats {
		total += coat.Share
	}
	i := 0
	for roll := rng.IntN(total); roll >= coats[i].Share; i++ {
		roll -= coats[i].Share
	}
	return coats[i].ID
}
