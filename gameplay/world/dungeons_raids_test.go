package world

import (
	"reflect"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/raids"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// stairsAt returns the stairs that stand at a place.
func (s *fixture) stairsAt(at physics.Vec) entity.ID {
	return s.store.FirstThing(physics.Circle(at, 0.1), store.AnyLayer, func(t *store.Thing) bool { return t.Kind().Stairs != nil }).ID()
}

func TestTakingKnownStairsChangesNothingThatEveryPlayerIsTold(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 5)
	s.do(p, standBeforeEntrance(s, p, "Stairs_barrow", 0))
	told := s.Globals()
	s.do(p, intent.Use{Target: s.stairsAt(s.Dungeons()[0].Floors[0].Up)})
	if now := s.Globals(); terrain.LayerOf(p.Body.At) != terrain.Surface || !reflect.DeepEqual(now, told) {
		t.Errorf("the player was told %v, and the dungeons %+v are now %+v", s.said, told.Dungeons, now.Dungeons)
	}
}

func TestARaiderThatWasLuredFarOffGoesWithItsRaid(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 100, 101.5)
	p.God = true
	s.do(p, intent.Use{Target: s.place("bed", 100, 100, p)})
	raids.Begin(s.store, s.Content().Raid(s.Content().Raids()[0]), p)
	s.run(clock.Minute + 2*clock.Second)
	all := slices.Collect(s.Holders())
	raider := all[slices.IndexFunc(all, s.Raider)]
	s.store.MoveCreature(s.store.EditCreature(raider), physics.V(400, 400))
	bodies.Teleport(s.store, p, physics.V(0, 5))
	if s.run(2 * clock.Second); s.Raid().Kind != "" || s.Raider(raider) {
		t.Errorf("the raid is %+v, and the raider is there: %v", s.Raid(), s.Raider(raider))
	}
}
