package creature

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

// expectShare wants a count within four standard deviations of its chance, and so exactly none of what has no chance.
func expectShare(t *testing.T, what string, count, of int, chance float64) {
	t.Helper()
	if want := chance * float64(of); math.Abs(float64(count)-want) > 4*math.Sqrt(want*(1-chance)) {
		t.Errorf("%s: %d of %d, want about %.0f", what, count, of, want)
	}
}

func TestTenThousandBirthsMatchTheOddsThatAreShown(t *testing.T) {
	const births = 10_000
	coats := contenttest.Base().Coats("Boar_piggy")
	for name, pair := range map[string]Pair{
		"plain":           {{}, {}},
		"two carriers":    {{1, entity.Genes{"brown", "golden"}, true}, {2, entity.Genes{"striped", "golden"}, true}},
		"one not brushed": {{0, entity.Genes{"sooty", "spotted"}, true}, {2, entity.Genes{"spotted", "striped"}, false}},
		"the finest":      {{3, entity.Genes{"golden", "golden"}, true}, {2, entity.Genes{"golden", "no longer in any pack"}, true}},
	} {
		rng, byStars, byCoat := rand.New(rand.NewPCG(15, 1)), map[entity.Stars]int{}, map[entity.Coat]int{}
		for range births {
			stars, genes := pair.Inherit(rng)
			byStars[stars]++
			byCoat[coats.Shown(genes)]++
		}
		for stars, chance := range pair.StarOdds() {
			expectShare(t, fmt.Sprint(name, ", stars ", stars), byStars[entity.Stars(stars)], births, chance)
		}
		for i, chance := range pair.CoatOdds(coats) {
			expectShare(t, fmt.Sprint(name, ", ", coats[i].ID), byCoat[coats[i].ID], births, chance)
		}
	}
}

func TestOneYoungInFiveOfBrushedParentsHasAStarMore(t *testing.T) {
	if got := (Pair{{Stars: 1, Brushed: true}, {Stars: 2, Brushed: true}}).StarOdds(); got != [...]float64{0, 0.4, 0.5, 0.1} {
		t.Errorf("brushed: %v", got)
	}
	if got := (Pair{{Stars: 1, Brushed: true}, {Stars: 2}}).StarOdds(); got != [...]float64{0, 0.5, 0.5, 0} {
		t.Errorf("one not brushed: %v", got)
	}
}

func TestTheWildHaveFewStarsAndNeverShowTheRarestCoat(t *testing.T) {
	const wild = 10_000
	defs, rng := contenttest.Base(), rand.New(rand.NewPCG(15, 2))
	for _, prefab := range defs.Creatures() {
		kind, coats := defs.Creature(prefab), defs.Coats(prefab)
		if kind.Young() == "" {
			continue
		}
		byStars, rarest, carriers := map[entity.Stars]int{}, coats[len(coats)-1], 0
		for range wild {
			byStars[WildStars(kind, rng)]++
			if genes := WildGenes(coats, rng); coats.Shown(genes) == rarest.ID {
				t.Fatalf("a wild %s is %s", prefab, rarest.ID)
			} else if slices.Contains(genes[:], rarest.ID) {
				carriers++
			}
		}
		if len(coats) < 4 || carriers == 0 {
			t.Errorf("%s has %d coats, and %d carry the last", prefab, len(coats), carriers)
		}
		for stars, chance := range []float64{0.88, 0.1, 0.02, 0} {
			expectShare(t, fmt.Sprint(prefab, ", stars ", stars), byStars[entity.Stars(stars)], wild, chance)
		}
	}
}
