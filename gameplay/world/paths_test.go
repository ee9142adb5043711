package world

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Each of these searches spends a whole tick's budget, and there are more of them than
// ticks between two tries.
func TestEveryCreatureGetsItsTurnAtThePathBudget(t *testing.T) {
	s := flatFixture(t)
	middle := physics.V(100, 100)
	p := s.join("Astrid", middle.X, middle.Y)
	s.enclose("woodwall", middle, 3, p)
	var pack []*store.Creature
	for i := range 90 {
		at := middle.Add(physics.Heading(float64(i)).Scale(12 + float64(i%5)))
		wolf := s.store.EditCreature(s.place("Wolf", at.X, at.Y, p))
		wolf.Taming.Order = entity.Follow
		pack = append(pack, wolf)
	}
	s.run(6 * clock.Second)
	for i, wolf := range pack {
		if wolf.RetryAt == 0 {
			t.Errorf("wolf %d has had no search", i)
		}
	}
}
