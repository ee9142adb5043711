package render

import (
	"fmt"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// busyBase is a base at night with 8 players, 50 animals and 3 doors in sight,
// among 5,000 trees.
func busyBase() Frame {
	s, rng := landOf(contenttest.Biome("Meadows")), paint.Rand(1)
	s.Time = 0
	inSight := func() (x, y float64) { return rng.Range(-16, 16), rng.Range(-9, 9) }
	for range 5000 {
		s.put("Beech", rng.Range(-96, 96), rng.Range(-96, 96))
	}
	for prefab, n := range map[entity.Prefab]int{"woodwall": 60, "wood_floor": 40, "piece_chest_wood": 12, "fire_pit": 4, townportal.DoorPrefab: 3, townportal.FieldPrefab: 3} {
		rng = paint.Rand(len(prefab))
		for range n {
			x, y := inSight()
			s.put(prefab, x, y).Yaw = rng.Range(0, 6)
		}
	}
	for i := range 58 {
		x, y := inSight()
		a := s.spawn([]entity.Prefab{"Boar", "Wolf", "Hen", "Lox"}[i%4], x, y)
		if a.Speed = 3; i < 8 {
			a.Prefab, a.Name, a.Held = entity.Player, fmt.Sprint("Viking ", i), "Hammer"
		}
	}
	f := s.frame()
	f.Hover = s.lastID
	return f
}

func TestComposingAFrameAllocatesNothing(t *testing.T) {
	r, f := New(), busyBase()
	frame := func() {
		r.Cue(cue.Cue{Kind: cue.Travel}, f.Seconds)
		f.Seconds += 0.5
		r.buildDrawList(&f, physics.Around(physics.Vec{}, 16))
		r.list.Clear()
	}
	for range 10 {
		frame()
	}
	if n := testing.AllocsPerRun(20, frame); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}
