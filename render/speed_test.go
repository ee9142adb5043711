package render

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/dungeon"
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

// village is a hundred tiles of roof, in one piece.
func village() Frame {
	s := meadow()
	for i := range 100 {
		s.put("roof_thatch", float64(i%10*2-9), float64(i/10*2-9))
	}
	return s.frame()
}

// drownedHall is a whole floor, with the player at its stairs.
func drownedHall() Frame {
	s := meadow()
	floor := dungeon.Generate(s.Content, s.Content.Dungeon("DrownedHall"), 1, dungeon.Lower, rand.New(rand.NewPCG(1, 1)))
	s.Terrain = floor.Terrain
	for _, t := range floor.Things {
		thing := s.put(t.Prefab, t.At.X, t.At.Y)
		thing.Size, thing.Yaw = t.Size, t.Yaw
	}
	s.spawn(entity.Player, floor.Up.X, floor.Up.Y)
	f := s.frame()
	f.Camera.Centre = floor.Up
	return f
}

var busyFrames = map[string]func() Frame{"base": busyBase, "village": village, "dungeon": drownedHall}

// composer returns a function that fills the draw list with the next frame, and empties it.
func composer(f Frame) func() {
	r := New()
	return func() {
		r.Cue(cue.Cue{Kind: cue.Travel}, f.Seconds)
		f.Seconds += 0.5
		r.buildDrawList(&f, physics.Around(f.Camera.Centre, 16))
		r.list.Clear()
	}
}

func TestComposingAFrameAllocatesNothing(t *testing.T) {
	for name, frame := range busyFrames {
		compose := composer(frame())
		for range 10 {
			compose()
		}
		if n := testing.AllocsPerRun(20, compose); n > 0 {
			t.Errorf("a frame of the %s allocates %v times", name, n)
		}
	}
}

func BenchmarkComposingAFrame(b *testing.B) {
	for name, frame := range busyFrames {
		b.Run(name, func(b *testing.B) {
			compose := composer(frame())
			for b.Loop() {
				compose()
			}
		})
	}
}
