package world

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// readEveryStone returns the texts of all that has lore, oldest first.
func (s *fixture) readEveryStone() (texts []text.Key) {
	p := s.join("Astrid", 0, 3)
	for _, stone := range s.store.WithLore() {
		bodies.Teleport(s.store, p, stone.At().Add(physics.V(0, 1.2)))
		s.do(p, intent.Use{Target: stone.ID()})
		for _, key := range s.said {
			if strings.Contains(string(key), "lore_") {
				texts = append(texts, key)
			}
		}
	}
	return texts
}

func TestAWorldsRunestonesHardlyRepeatAndKeepTheirTexts(t *testing.T) {
	for seed := range int64(2) {
		s := newFixture(t, worldsave.Spec{Seed: seed})
		texts := s.readEveryStone()
		if different := len(slices.Compact(slices.Sorted(slices.Values(texts)))); different < 30 || len(texts)-different > 1 {
			t.Errorf("seed %d has %d different texts: %v", seed, different, texts)
		}
		s.commit()
		if again := s.reopened().readEveryStone(); !slices.Equal(again, texts) {
			t.Errorf("seed %d: opened again, the stones say %v, and not %v", seed, again, texts)
		}
	}
}
